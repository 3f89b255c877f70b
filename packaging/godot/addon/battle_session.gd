@tool
class_name BattleSession
extends RefCounted
## A battle with no picture, for a game that draws its own.
##
## Start it, call [method advance] until it awaits something, show the events that it emits, and
## [method submit] the player's choices. A call that fails gives an [enum Error] or an empty result,
## and [member error_message] says why.
## [codeblock]
## var battle := BattleSession.new()
## battle.event_happened.connect(func(event: Dictionary) -> void: print(event["line"]))
## battle.start(preload("res://game.battlepack"), "slimes")
## while battle.advance() != BattleSession.Awaiting.NOTHING:
##     if battle.is_awaiting_choice():
##         battle.submit(battle.suggest()) # Your menu goes here.
## [/codeblock]

## Something has happened. The [param event] has a [code]type[/code] such as [code]"damage"[/code],
## an [code]actor[/code] and a [code]target[/code] (indexes of [method get_battlers], or -1), a
## [code]key[/code], an [code]amount[/code], a [code]value[/code], a [code]line[/code] for a log,
## and the rest under [code]details[/code].
signal event_happened(event: Dictionary)
## A "Signal the game" step has run.
signal signaled(signal_name: String, value: float)
## The party has won. It comes just before [signal finished]. See [method get_spoils].
signal spoils_won(spoils: Dictionary)
## The battle is over, and [param party] is what leaves it.
signal finished(outcome: Outcome, party: Dictionary)

enum Awaiting {
	TIME,  ## Advance again.
	COMMAND,  ## Submit a choice from [method get_options].
	ANSWER,  ## Call [method answer]. [method get_info] has the question.
	NOTHING,  ## The battle is over, or has not started.
}
enum Outcome { UNDECIDED, VICTORY, DEFEAT, ESCAPE, ABORT, STALEMATE }
enum Bot { NONE, SENSIBLE, FIRST_ATTACK, RANDOM, WRITTEN }
enum Verb { USE, MOVE, END_TURN, ESCAPE, GIVE_WAY, ANSWER, OPEN_MENU }
enum Presence { FIGHTING, HIDDEN, RESERVE, GONE }
enum Press { MISS, GOOD, PERFECT }
enum Turns { OWN, ROUNDS, ATB, CTB, CHARGE }

## For [method advance], when there is no clock to keep up with.
const ANY_FRAMES: int = 1048576
const _Handle := preload("handle.gd")

## Why the last call failed, or empty if it did not.
var error_message: String:
	get:
		return _handle.message

var _handle: _Handle = _Handle.new()
var _awaiting: Awaiting = Awaiting.NOTHING
var _has_finished: bool = false


## Starts a battle against the [param troop] with that key. [param setup] may have:
## [br]- [code]party[/code]: a party from [BattlePack] or an earlier battle;
## [br]- [code]party_key[/code] and [code]level[/code]: else, a party of the pack, and its level;
## [br]- [code]seed[/code]: 0 or more, for the same luck every time;
## [br]- [code]language[/code]: as for [method BattlePack.set_language];
## [br]- [code]turns[/code] and [code]max_turns[/code]: a [enum Turns], and the turn limit;
## [br]- [code]bot[/code]: the key of the bot that [constant WRITTEN] follows.
func start(pack: BattlePack, troop: String, setup: Dictionary = {}) -> Error:
	if _prepare(pack, setup) != OK:
		return _handle.error
	return _begin(["start", pack._handle, BattlePack._setup_for(troop, setup)])


## Goes on from the text that [method save] gave.
func restore(pack: BattlePack, text: String, language: String = "") -> Error:
	if _prepare(pack, {"language": language}) != OK:
		return _handle.error
	return _begin(["restore", pack._handle, text])


## The battle so far, as text. It is refused by a pack whose rules would now play it differently.
func save() -> String:
	return _handle.ask(["save"], "")


## A replay file's text, which Battlewright's editor opens.
func get_replay() -> String:
	return _handle.ask(["replay"], "")


## Runs until an action has finished, a choice is needed, or [param frames] have passed, at 60 a
## second. It emits the events, and gives what the battle then awaits.
func advance(frames: int = ANY_FRAMES) -> Awaiting:
	_awaiting = _handle.ask(["advance", frames], Awaiting.NOTHING)
	if _handle.error != OK:
		return _awaiting
	var ends := _awaiting == Awaiting.NOTHING and not _has_finished
	_has_finished = _has_finished or ends
	var result := get_result() if ends else {}
	var spoils := get_spoils() if ends else {}
	var party := get_party() if ends else {}
	for event in _handle.ask_dictionaries(["events"]):
		event_happened.emit(event)
		if event["type"] == "signal":
			signaled.emit(event["key"], event["value"])
	if ends and result["outcome"] == Outcome.VICTORY:
		spoils_won.emit(spoils)
	if ends:
		finished.emit(result["outcome"], party)
	return _awaiting


## Whether the last [method advance] stopped for a command or an answer that has not been given.
func is_awaiting_choice() -> bool:
	return _awaiting == Awaiting.COMMAND or _awaiting == Awaiting.ANSWER


## The deciding hero's menu, or an option's [code]submenu[/code]. Each option has a
## [code]label[/code], a [code]description[/code], [code]prices[/code], a [code]choice[/code] for
## [method submit], [code]why_blocked[/code] unless it may be chosen, and, if it
## [code]needs_aim[/code], the [code]targets[/code] or [code]cells[/code] to pick from.
func get_options(submenu: int = -1) -> Array[Dictionary]:
	return _handle.ask_dictionaries(["options", submenu])


## Makes a [param choice], aimed at a [param target] or a [param cell] if one is given. If the rules
## do not allow it, it gives [constant ERR_UNAUTHORIZED], and [member error_message] is for players.
func submit(choice: Dictionary, target: int = -1, cell: int = -1) -> Error:
	_handle.ask_quietly(["submit", _aimed(choice, target, cell)])
	if _handle.error == OK:
		_awaiting = Awaiting.TIME
	elif _handle.error != ERR_UNAUTHORIZED:
		_handle.fail(_handle.error, _handle.message)
	return _handle.error


## Answers a question with an index of its [code]answers[/code], a number, or a [enum Press].
func answer(number: int) -> Error:
	var choice := {"verb": Verb.ANSWER, "answer": number}
	choice.merge({"actor": -1, "action": -1, "menu": -1, "target": -1, "cell": -1})
	return submit(choice)


## What a [param bot] would choose or answer now.
func suggest(bot: Bot = Bot.SENSIBLE) -> Dictionary:
	return _handle.ask(["suggest", bot], {})


## Makes each timed press a question with [code]is_press[/code]. Else it takes the fixed result.
func ask_presses(asks: bool = true) -> Error:
	return _handle.perform(["ask_presses", asks])


## On a field: the cells that a move to [param cell] would cross, or that an area would cover.
func get_footprint(choice: Dictionary, cell: int) -> PackedInt32Array:
	return _handle.ask(["footprint", _aimed(choice, -1, cell)], [])


## The [code]turn[/code], who is [code]deciding[/code], the [code]question[/code] and its
## [code]answers[/code], the field's [code]columns[/code] and [code]rows[/code], and more.
func get_info() -> Dictionary:
	return _handle.ask(["info"], {})


## Heroes first. Each has a [code]key[/code], a [code]name[/code], [code]life[/code],
## [code]most_life[/code], [code]fallen[/code], [code]presence[/code], [code]cell[/code],
## [code]gauge[/code], [code]sprite[/code], and [code]pools[/code], [code]stats[/code] and
## [code]states[/code] by key.
func get_battlers() -> Array[Dictionary]:
	return _handle.ask_dictionaries(["battlers"])


## The coming order of turns. Each place has a [code]battler[/code].
func get_forecast() -> Array[Dictionary]:
	return _handle.ask_dictionaries(["forecast"])


## A variable that the battle uses. [param battler] says whose, if each has its own.
func get_variable(key: String, battler: int = -1) -> float:
	return _handle.ask(["variable", key, battler], 0.0)


## The party as it leaves the battle, or as it would now.
func get_party() -> Dictionary:
	return _handle.ask(["party"], {})


## Once it is over: the [code]outcome[/code], [code]story_loss[/code], [code]turns[/code],
## [code]actions[/code], the [code]spoils[/code] as events, and a [code]hash[/code] of every event.
func get_result() -> Dictionary:
	return _handle.ask(["result"], {})


## Once it is over: the [code]money[/code]; the counts of [code]items[/code] and
## [code]equipment[/code] by key; the [code]experience[/code], new [code]levels[/code] and new
## [code]skills[/code] by hero; and the [code]recruits[/code]. The party already has them all.
func get_spoils() -> Dictionary:
	var items: Dictionary = {}
	var equipment: Dictionary = {}
	var skills: Dictionary = {}
	var recruits: Array[String] = []
	var spoils := {"money": 0, "items": items, "equipment": equipment, "experience": {}}
	spoils.merge({"levels": {}, "skills": skills, "recruits": recruits})
	for event: Dictionary in get_result().get("spoils", []):
		var details: Dictionary = event["details"]
		var key: String = event["key"]
		var hero: String = details.get("target", "")
		var amount: int = event["amount"]
		var value: int = event["value"]
		match event["type"]:
			"money_changed":
				spoils["money"] += amount
			"items_changed":
				items[key] = items.get(key, 0) + amount
			"equipment_won":
				equipment[key] = equipment.get(key, 0) + 1
			"experience":
				spoils["experience"][hero] = amount
			"level_up":
				spoils["levels"][hero] = value
			"learnt":
				skills[hero] = skills.get(hero, []) + [key]
			"recruited":
				recruits.append(key)
	return spoils


func _prepare(pack: BattlePack, setup: Dictionary) -> Error:
	if pack == null:
		return _handle.fail(ERR_INVALID_PARAMETER, "A battle needs a pack.")
	return pack._prepare(_handle, setup)


func _begin(call_and_arguments: Array) -> Error:
	if _handle.perform(call_and_arguments) == OK:
		_awaiting = Awaiting.TIME
		_has_finished = false
	return _handle.error


func _aimed(choice: Dictionary, target: int, cell: int) -> Dictionary:
	var aimed := choice.duplicate()
	if target >= 0:
		aimed["target"] = target
	if cell >= 0:
		aimed["cell"] = cell
	return aimed
