extends "suite.gd"

const BATTLES = 1000
const MOST_GROWTH_KB = 5000


func test_sessions_leave_nothing_behind():
	var pack = pack_named("emberfall")
	var troops = pack.get_keys("troops")
	var fight = func(number):
		var battle = BattleSession.new()
		battle.start(pack, troops[number % troops.size()], {"seed": number})
		play_out(battle)
	await _stays_flat("sessions", fight)


func test_views_leave_nothing_behind():
	var pack = pack_named("emberfall")
	var fight = func(number):
		var view = view_of(pack, {"battle_seed": number})
		view.start()
		for frame in 12:
			send_action("ui_accept")
			view._process(0.25)
		view.free()
	await _stays_flat("views", fight)


func _stays_flat(what, fight):
	var before = []
	for number in 200 + BATTLES:
		if number == 200:
			before = await _usage()
		fight.call(number)
		if number % 10 == 0:
			await process_frame
	var after = await _usage()
	print("%d %s: %d kB before, %d kB after." % [BATTLES, what, before[0], after[0]])
	check(before[0] > 0 and after[0] - before[0] < MOST_GROWTH_KB, what + " grow")
	# The cache of shaped lines may still meet a few new ones.
	check(after[1] - before[1] < BATTLES / 5, what + " leave objects")


# Resident kilobytes, which count the native library too, and Godot's objects.
func _usage():
	OS.delay_msec(300)
	await process_frame
	var pages = FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")[1]
	return [pages.to_int() * 4, Performance.get_monitor(Performance.OBJECT_COUNT)]
