extends Node2D
## Walk a map, meet fights, keep the party, save and load.

const TILE: int = 60
const SAVE_PATH: String = "user://save.cfg"
## "#" is a wall. A digit is a fight: 0 is the pack's first troop.
const MAP: PackedStringArray = [
	"################",
	"#...0...#....2.#",
	"#.####..#.####.#",
	"#....#..1.#....#",
	"#.##.#.##.#.####",
	"#......#.....3.#",
	"################",
]
const STEPS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}

var at: Vector2i = Vector2i(1, 1)
var beaten: Array = []

@onready var battle: BattleView = $BattleView
@onready var status: Label = $Status


func _ready() -> void:
	battle.party = battle.pack.new_party("", troop_at(Vector2i(4, 1)))
	say("Walk into a red mark to fight." if battle.pack.error == OK else battle.pack.error_message)


func _unhandled_input(event: InputEvent) -> void:
	if battle.is_playing():
		return
	for action in STEPS:
		if event.is_action_pressed(action, true):
			walk(at + STEPS[action])
	var key := event as InputEventKey
	if key and key.pressed and key.keycode == KEY_S:
		save_game()
	elif key and key.pressed and key.keycode == KEY_L:
		load_game()


func _draw() -> void:
	for y in MAP.size():
		for x in MAP[y].length():
			var tile := Rect2(x * TILE, y * TILE, TILE, TILE)
			draw_rect(tile, Color("20262e") if MAP[y][x] == "#" else Color("44604a"))
			if not troop_at(Vector2i(x, y)).is_empty():
				draw_rect(tile.grow(-16), Color.INDIAN_RED)
	draw_circle((Vector2(at) + Vector2(0.5, 0.5)) * TILE, 18, Color.GOLD)


func troop_at(cell: Vector2i) -> String:
	var mark := MAP[cell.y][cell.x]
	if not mark.is_valid_int() or cell in beaten or battle.pack.error != OK:
		return ""
	var troops := battle.pack.get_keys("troops")
	return troops[mark.to_int()] if mark.to_int() < troops.size() else ""


func walk(to: Vector2i) -> void:
	if MAP[to.y][to.x] == "#":
		return
	var troop := troop_at(to)
	if not troop.is_empty():
		battle.start(troop)
		var ending: Array = await battle.finished
		if ending[0] != BattleSession.Outcome.VICTORY:
			say(battle.error_message if battle.error_message else "The way is still barred.")
			return
		beaten.append(to)
	at = to
	say("" if troop.is_empty() else "You beat %s." % battle.pack.get_record_name("troops", troop))


func save_game() -> void:
	var save := ConfigFile.new()
	save.set_value("game", "at", at)
	save.set_value("game", "beaten", beaten)
	save.set_value("game", "party", battle.pack.save_party(battle.party))
	say("Saved." if save.save(SAVE_PATH) == OK else "The game could not be saved.")


func load_game() -> void:
	var save := ConfigFile.new()
	var party: Dictionary = {}
	if save.load(SAVE_PATH) == OK:
		party = battle.pack.restore_party(str(save.get_value("game", "party", "")))
	if not party.is_empty():
		battle.party = party
		at = save.get_value("game", "at")
		beaten = save.get_value("game", "beaten")
	say("There is no save for this game." if party.is_empty() else "Loaded.")


func say(news: String) -> void:
	var party := PackedStringArray(["Money %d" % battle.party.get("money", 0)])
	for hero: Dictionary in battle.party.get("heroes", []):
		var hero_name := battle.pack.get_record_name("heroes", str(hero["key"]))
		party.append("%s, level %d" % [hero_name, hero.get("level", 1)])
	status.text = "%s\n%s\nArrows walk, S saves, L loads." % [news, "     ".join(party)]
	queue_redraw()
