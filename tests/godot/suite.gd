extends SceneTree
# Runs each test_ function of the script that extends it. A test fails on any error or warning that
# it did not expect.

var _log := Log.new()
var _failures := 0


class Log:
	extends Logger
	var errors := []

	func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
		errors.append("%s %s (%s:%d)" % [code, rationale, file, line])


func _initialize():
	OS.add_logger(_log)
	await process_frame
	var tests = get_method_list().filter(func(method): return method["name"].begins_with("test_"))
	for test in tests:
		await call(test["name"])
		same(_log.errors, [], test["name"] + " logged errors")
		_log.errors.clear()
	print("%d tests, %d failures" % [tests.size(), _failures])
	# The audio thread lets go of the last sounds a moment later.
	OS.delay_msec(300)
	await process_frame
	quit(1 if _failures > 0 or tests.is_empty() else 0)


func check(holds, what):
	if not holds:
		_failures += 1
		var calls = get_stack().filter(func(call): return "_test.gd" in call["source"])
		print("FAIL: %s %s" % [what, calls.slice(0, 1)])


func same(actual, expected, what = ""):
	check(actual == expected, "%s: %s is not %s" % [what, actual, expected])


func logged(words):
	check(_log.errors.any(func(error): return words in error), "%s in %s" % [words, _log.errors])
	_log.errors.clear()


func pack_named(name):
	return load("res://packs/%s.battlepack" % name)


func play_out(battle):
	while battle.advance() != BattleSession.Awaiting.NOTHING:
		if battle.is_awaiting_choice():
			battle.submit(battle.suggest())
	return battle.get_result()


func view_of(pack, properties = {}):
	var view = BattleView.new()
	view.pack = pack_named(pack) if pack is String else pack
	view.autostart = false
	view.battle_seed = 5
	for property in properties:
		view.set(property, properties[property])
	root.add_child(view)
	return view


func send_action(action):
	for pressed in [true, false]:
		var event = InputEventAction.new()
		event.action = action
		event.pressed = pressed
		root.push_input(event)


# Plays to the end without waiting for Godot's frames. `each_frame` stands in for the player.
func run_to_end(view, each_frame = send_action.bind("ui_accept"), seconds = 0.25):
	for frame in 20000:
		if not view.is_playing():
			return view.get_battle().get_result()
		each_frame.call()
		view._process(seconds)
	check(false, "The battle ends")
	return {}
