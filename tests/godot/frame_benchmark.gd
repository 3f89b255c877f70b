extends "suite.gd"
# Times all that the add-on does in a frame: the native library, the scripts, and their calls into
# Godot's servers. Godot's own rendering is not included.


func test_frames():
	for name in ["emberfall", "retro"]:
		var times = []
		var troops = pack_named(name).get_keys("troops")
		for troop in [troops[0], troops[troops.size() / 2], troops[-1]]:
			var view = view_of(name, {"auto_play": BattleSession.Bot.SENSIBLE})
			view.set_process(false)
			view.start(troop)
			for frame in 600:
				var began = Time.get_ticks_usec()
				view._process(1.0 / 60)
				times.append((Time.get_ticks_usec() - began) / 1000.0)
				await process_frame
			view.free()
		var mean = times.reduce(func(sum, time): return sum + time) / times.size()
		times.sort()
		var figures = [name, mean, times[times.size() / 2], times[times.size() * 99 / 100], times[-1]]
		print("%s: mean %.2f ms, median %.2f ms, 99th percentile %.2f ms, worst %.1f ms" % figures)
