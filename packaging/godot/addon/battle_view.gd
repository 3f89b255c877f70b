@tool
@icon("view.svg")
class_name BattleView
extends Control
## Plays a Battlewright battle, with its own skin, sequences and sound.
##
## Choose a [member pack] and a [member troop], and run the scene. To meet fights on a map, turn
## [member autostart] off:
## [codeblock]
## battle_view.start("slimes")
## await battle_view.finished
## print(battle_view.party["money"])
## [/codeblock]
## It is played with the [code]ui_[/code] actions, R to run, I to inspect, a gamepad, the mouse or
## touch. To change a key, add an action to the Input Map: [code]battle_up[/code],
## [code]battle_down[/code], [code]battle_left[/code], [code]battle_right[/code],
## [code]battle_confirm[/code], [code]battle_back[/code], [code]battle_run[/code] or
## [code]battle_inspect[/code].

## The player has left the battle's last screen, and the view has hidden itself. [param party] is
## what leaves the battle. If the battle could not start, [param outcome] is
## [constant BattleSession.UNDECIDED], so that nothing waits for ever.
signal finished(outcome: BattleSession.Outcome, party: Dictionary)
## The party has won. It comes just before [signal finished]. See [method BattleSession.get_spoils].
signal spoils_won(spoils: Dictionary)
## The player has reached a "Signal the game" step.
signal signaled(signal_name: String, value: float)
## The player has been shown an event. See [signal BattleSession.event_happened].
signal event_happened(event: Dictionary)
## The battle could not start, as when the pack is damaged or has no such troop.
signal failed(message: String)

enum Sequences { NORMAL, FAST, OFF }

const _Assets := preload("stage_assets.gd")
const _Audio := preload("stage_audio.gd")
const _Handle := preload("handle.gd")
const _Keys := preload("stage_keys.gd")
const _Painter := preload("stage_painter.gd")
const _Pointer := preload("stage_pointer.gd")
const _FRAMES_PER_SECOND: float = 60.0
# After a stall the battle goes on from where it was, so that nothing is missed.
const _LONGEST_TICK_SECONDS: float = 0.25
const _PREVIEW_FRAMES: int = 90

## The game that was exported from Battlewright.
@export var pack: BattlePack:
	set(value):
		if pack:
			pack.changed.disconnect(_refresh_preview)
		pack = value
		if pack:
			pack.changed.connect(_refresh_preview)
		_refresh_preview()
## The key of the troop to fight. Empty is the pack's first.
@export var troop: String = "":
	set(value):
		troop = value
		_refresh_preview()
## Starts the battle with the scene. Otherwise the view stays hidden until [method start].
@export var autostart: bool = true
## Covers the whole window, wherever the camera is. Otherwise the battle fits this node's rectangle.
@export var fill_window: bool = true
## A tag such as [code]"pl"[/code]. Empty follows Godot's locale.
@export var language: String = "":
	set(value):
		language = value
		_refresh_preview()
## From 0 up, the same choices give the same battle every time. -1 is new luck for each battle.
@export var battle_seed: int = -1

@export_group("Player's options")
## How attacks are shown.
@export var sequences: Sequences = Sequences.NORMAL
## Without this, each timed press takes the game's fixed result.
@export var timed_presses: bool = true
## Stops shakes and the camera, and dims flashes.
@export var reduced_motion: bool = false
## Lets a bot choose for the party.
@export var auto_play: BattleSession.Bot = BattleSession.Bot.NONE

@export_group("Audio")
## The audio bus for the battle's music.
@export var music_bus: StringName = &"Master"
## The audio bus for its sounds.
@export var sound_bus: StringName = &"Master"

## The party that goes into the next battle; see [BattlePack]. Empty is the troop's test party.
## Each battle replaces it with what comes out. A defeat leaves it as it was, to try again, unless
## the story goes on after that defeat.
var party: Dictionary = {}
## Why the last battle could not start, or empty.
var error_message: String = ""

var _stage: _Handle
var _assets: _Assets
var _ended: BattleSession
var _bot: BattleSession.Bot = BattleSession.Bot.NONE
var _awaits_press: bool = false
var _focused_before: WeakRef = weakref(null)
var _picture: Rect2 = Rect2()
var _keys: _Keys = _Keys.new()
var _pointer: _Pointer = _Pointer.new()
var _painter: _Painter = _Painter.new()
var _audio: _Audio = _Audio.new()


func _init() -> void:
	focus_mode = Control.FOCUS_ALL
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	add_child(_painter, false, Node.INTERNAL_MODE_BACK)
	add_child(_audio, false, Node.INTERNAL_MODE_BACK)


func _ready() -> void:
	if Engine.is_editor_hint():
		_refresh_preview()
	elif not is_playing():
		hide()
		if autostart:
			# Later, so that the nodes above can first set the party and connect the signals.
			_start_unless_playing.call_deferred()


func _process(delta: float) -> void:
	if not is_playing() or Engine.is_editor_hint():
		return
	for key in _keys.repeats(delta):
		_stage.ask(["press", key])
	_apply_options()
	_stage.ask(["tick", minf(delta, _LONGEST_TICK_SECONDS) * _FRAMES_PER_SECOND])
	_paint()
	_report()


func _draw() -> void:
	if _picture.has_area():
		draw_rect(Rect2(Vector2.ZERO, _room()), Color.BLACK)
		draw_texture_rect(_painter.get_texture(), _picture, false)


func _gui_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if not mouse:
		_unhandled_input(event)
	elif is_playing() and _picture.has_area():
		var in_pixels := (mouse.position - _picture.position) / _picture.size * _painter.picture_size
		var stage_call := _pointer.call_for(mouse, in_pixels / _painter.density, _awaits_press)
		if not stage_call.is_empty():
			_stage.ask(stage_call)
		accept_event()


func _unhandled_input(event: InputEvent) -> void:
	var key := _keys.key_of(event) if is_playing() and is_visible_in_tree() else _Keys.NONE
	if key == _Keys.NONE:
		return
	get_viewport().set_input_as_handled()
	if _keys.presses(event, key):
		_pointer.by_touch = false
		_stage.ask(["press", key])


func _validate_property(property: Dictionary) -> void:
	var choices := PackedStringArray()
	if property["name"] == "troop" and pack and pack.error == OK:
		choices = pack.get_keys("troops")
	elif property["name"] in ["music_bus", "sound_bus"]:
		choices = range(AudioServer.bus_count).map(AudioServer.get_bus_name)
	if not choices.is_empty():
		property["hint"] = PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(choices)


func _get_configuration_warnings() -> PackedStringArray:
	if not pack:
		return ["Choose a pack: a .battlepack file that Battlewright exported."]
	return [] if error_message.is_empty() else [error_message]


## Shows the view and starts a battle against [param troop_key], or else [member troop]. A battle
## that is being played is given up. On failure, [signal failed] and [signal finished] follow.
func start(troop_key: String = "") -> Error:
	var battle := BattleSession.new()
	var setup := {"party": party, "seed": battle_seed, "language": language}
	return _play(battle, battle.start(pack, troop if troop_key.is_empty() else troop_key, setup))


## Goes on with a battle from the text that [method BattleSession.save] gave for
## [method get_battle].
func restore(text: String) -> Error:
	var battle := BattleSession.new()
	return _play(battle, battle.restore(pack, text, language))


## Gives up the battle and hides the view. It leaves [member party] as it was, and emits nothing.
func stop() -> void:
	var had_focus := has_focus()
	_stage = null
	_audio.set_music({}, _assets, music_bus)
	hide()
	var before: Control = _focused_before.get_ref()
	if had_focus and before and before.is_visible_in_tree():
		before.grab_focus()


## Whether a battle is on the screen.
func is_playing() -> bool:
	return _stage != null


## A copy of the battle that is being played, or of the last one, for its battlers, result, save or
## replay. It may be an action ahead of the screen. Null before the first.
func get_battle() -> BattleSession:
	if not is_playing():
		return _ended
	var battle := BattleSession.new()
	battle._begin(["copy_from_stage", _stage])
	return battle


## Sets a variable or a switch in [member party], for the battles to come. Its lifetime in
## Battlewright must be the whole game. It cannot be set during a battle.
func set_variable(key: String, value: float) -> Error:
	if is_playing() or not pack:
		push_error("Battlewright: Set a variable between battles, once the view has a pack.")
		return ERR_UNAVAILABLE
	var variable := pack.get_record("variables", key)
	if variable.is_empty():
		return pack._handle.error
	if variable["lifetime"] != "game":
		push_error("Battlewright: “%s” starts afresh in each battle. Make it last the game." % key)
		return ERR_INVALID_PARAMETER
	if party.is_empty():
		party = pack.new_party("", troop)
	party.get_or_add("variables", {})[key] = value
	return OK


## A variable's value in the battle that is being played, else in [member party], else at the end
## of the last battle, else at the start of the game. A switch is 0 or 1.
func get_variable(key: String) -> float:
	var carried: Dictionary = party.get("variables", {})
	if get_battle() and (is_playing() or not carried.has(key)):
		var value: Variant = get_battle()._handle.ask_quietly(["variable", key, -1])
		if value != null:
			return value
	if carried.has(key) or not pack:
		return carried.get(key, 0.0)
	var variable := pack.get_record("variables", key)
	if variable.get("holds") == "switch":
		return 1.0 if variable["starts_on"] else 0.0
	return variable.get("start", 0.0)


func _start_unless_playing() -> void:
	if not is_playing():
		start()


func _play(battle: BattleSession, started: Error) -> Error:
	var error := _open_stage(battle) if started == OK else started
	error_message = battle.error_message
	if error != OK:
		stop()
		failed.emit.call_deferred(error_message)
		finished.emit.call_deferred(BattleSession.Outcome.UNDECIDED, party)
		return error
	_picture = Rect2()
	show()
	if is_inside_tree() and not has_focus():
		# Otherwise the button that started the battle would take its keys.
		_focused_before = weakref(get_viewport().gui_get_focus_owner())
		grab_focus()
	return OK


func _open_stage(battle: BattleSession) -> Error:
	_assets = pack._assets
	_bot = BattleSession.Bot.NONE
	_stage = _Handle.new()
	battle._handle.error = _stage.perform(["stage", battle._handle, _assets])
	battle._handle.message = _stage.message
	return _stage.error


func _apply_options() -> void:
	_stage.ask(["set_options", sequences, timed_presses, reduced_motion])
	if _bot != auto_play:
		_bot = auto_play
		_stage.ask(["auto_play", _bot])


func _room() -> Vector2:
	if fill_window and Engine.is_editor_hint():
		var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
		var height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
		return Vector2(width, height)
	return size


func _cover_window() -> void:
	if not top_level:
		top_level = true
		set_anchors_preset(Control.PRESET_TOP_LEFT)
	var from_window := get_canvas_transform().affine_inverse()
	position = from_window.origin
	rotation = from_window.get_rotation()
	scale = from_window.get_scale()
	size = get_viewport_rect().size


func _paint() -> void:
	var pixels_a_unit := Vector2.ONE
	if not Engine.is_editor_hint():
		if fill_window:
			_cover_window()
		var to_screen := get_viewport().get_stretch_transform() * get_global_transform_with_canvas()
		pixels_a_unit = to_screen.get_scale().abs().maxf(0.01)
	var room := (_room() * pixels_a_unit).round().maxf(1.0)
	_stage.ask(["set_window", room.x, room.y, _pointer.by_touch])
	var frame: Array = _stage.ask(["draw", room.x, room.y], [])
	if frame.is_empty():
		return
	_painter.paint(frame, _assets)
	var corner := ((room - _painter.picture_size) / 2).round()
	_picture = Rect2(corner / pixels_a_unit, _painter.picture_size / pixels_a_unit)
	queue_redraw()


func _report() -> void:
	var stage := _stage
	var info: Dictionary = stage.ask(["stage_info"])
	var music: Dictionary = info["music"]
	_awaits_press = info["awaits_press"]
	_audio.set_music(music, _assets, music_bus)
	for sound in stage.ask_dictionaries(["sounds"]):
		_audio.play(sound, _assets, sound_bus)
	for event in stage.ask_dictionaries(["shown_events"]):
		event_happened.emit(event)
		if event["type"] == "signal":
			signaled.emit(event["key"], event["value"])
		# A listener may have stopped the battle, or started another.
		if stage != _stage:
			return
	if info["finished"]:
		_finish()


func _finish() -> void:
	var battle := get_battle()
	var result := battle.get_result()
	var left := battle.get_party()
	if result["outcome"] != BattleSession.Outcome.DEFEAT or result["story_loss"]:
		party = left
	_ended = battle
	stop()
	if result["outcome"] == BattleSession.Outcome.VICTORY:
		spoils_won.emit(battle.get_spoils())
	finished.emit(result["outcome"], left)


# Godot's editor shows one still frame of the battle.
func _refresh_preview() -> void:
	if not Engine.is_editor_hint() or not is_node_ready():
		return
	var battle := BattleSession.new()
	_picture = Rect2()
	if pack and battle.start(pack, troop, {"seed": 0, "language": language}) == OK:
		if _open_stage(battle) == OK:
			_paint()
			_stage.ask(["tick", _PREVIEW_FRAMES])
			_paint()
		_stage = null
	error_message = battle.error_message
	notify_property_list_changed()
	update_configuration_warnings()
	queue_redraw()
