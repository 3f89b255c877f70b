extends "suite.gd"


func test_a_bot_on_the_stage_has_the_command_lines_hash():
	var seen = {}
	for line in FileAccess.get_file_as_string("res://hashes.txt").split("\n", false):
		var words = line.split(" ")
		if words[0] in ["emberfall", "retro", "starter"] and not seen.has(words[0]):
			seen[words[0]] = true
			var view = view_of(words[0], {"auto_play": BattleSession.Bot.SENSIBLE})
			view.start(words[1])
			var leave = func():
				if view.get_battle().get_info()["outcome"]:
					send_action("ui_accept")
			same(run_to_end(view, leave).get("hash"), words[2], line)
			view.free()
	same(seen.size(), 3)


func test_it_starts_by_itself_and_signals_in_order():
	var view = view_of("probe", {"autostart": true})
	var heard = []
	view.signaled.connect(func(name, value): heard.append([name, value]))
	view.spoils_won.connect(func(spoils): heard.append(spoils["money"]))
	view.finished.connect(func(outcome, party): heard.append([outcome, party["money"]]))
	same(view.set_variable("visits", 41), OK)
	await process_frame
	check(view.visible and view.has_focus(), "It shows")
	run_to_end(view)
	same(heard, [["żagiel 鐘", 42.0], 7, [BattleSession.Outcome.VICTORY, 7]])
	same([view.visible, view.get_variable("visits"), view.get_variable("mood")], [false, 42.0, 3.0])
	view.start()
	same(view.set_variable("visits", 1), ERR_UNAVAILABLE)
	logged("between battles")
	run_to_end(view)
	same([view.party["money"], view.get_variable("visits")], [14, 43.0])
	same(view.set_variable("mood", 1), ERR_INVALID_PARAMETER)
	logged("starts afresh")
	view.free()


func test_a_defeat_keeps_the_party_for_another_try():
	var view = view_of("probe")
	view.party = view.pack.new_party()
	view.party["heroes"][0]["pools"]["hp"] = 1
	view.party["heroes"][0]["growth"]["atk"] = -100
	var before = view.party.duplicate(true)
	view.start()
	same(run_to_end(view)["outcome"], BattleSession.Outcome.DEFEAT)
	same(view.party, before)
	view.free()


func test_a_failure_is_signalled_and_nothing_waits():
	for wrong in [["damaged", "", "damaged"], ["probe", "nobody", "nobody"], [null, "", "pack"]]:
		var view = view_of(wrong[0])
		var messages = []
		view.failed.connect(messages.append)
		check(view.start(wrong[1]) != OK, wrong[2])
		same((await view.finished)[0], BattleSession.Outcome.UNDECIDED)
		check(wrong[2] in messages[0] and not view.visible, str(messages))
		logged(wrong[2])
		await process_frame
		view.free()


func test_a_projects_own_action_replaces_the_usual_one():
	InputMap.add_action("battle_confirm")
	var view = view_of("probe")
	view.start()
	for frame in 100:
		send_action("ui_accept")
		view._process(0.25)
	same(view.get_battle().get_battlers()[1]["life"], 100.0)
	same(run_to_end(view, send_action.bind("battle_confirm"))["outcome"], 1)
	InputMap.erase_action("battle_confirm")
	view.free()


func test_a_gamepad_plays_and_the_focus_goes_back():
	var button = Button.new()
	root.add_child(button)
	button.grab_focus()
	var view = view_of("probe")
	view.start()
	var event = InputEventJoypadButton.new()
	event.button_index = JOY_BUTTON_A
	event.pressed = true
	same(run_to_end(view, root.push_input.bind(event))["outcome"], BattleSession.Outcome.VICTORY)
	check(button.has_focus(), "The button has the focus again")
	view.free()
	button.free()


func test_a_timed_press_counts_unless_it_is_turned_off():
	var answers = {}
	for mode in ["late", "off"]:
		var view = view_of("mechanics", {"timed_presses": mode == "late"})
		answers[mode] = []
		var note = func(event):
			if event["type"] == "answered":
				answers[mode].append(event["value"])
		var never_press = func():
			if not view._awaits_press:
				send_action("ui_accept")
		view.event_happened.connect(note)
		view.start("timed-presses")
		run_to_end(view, never_press)
		view.free()
	check(0.0 in answers["late"] and not 0.0 in answers["off"], str(answers))


func test_music_and_sounds_play_on_their_buses():
	AudioServer.add_bus()
	AudioServer.set_bus_name(1, "Music")
	var view = view_of("emberfall", {"music_bus": &"Music"})
	var buses = {}
	view.start()
	var listen = func():
		for player in view._audio.get_children():
			buses[player.bus] = player.playing and player.stream.get_length() > 0
		send_action("ui_accept")
	run_to_end(view, listen)
	same(buses, {&"Music": true, &"Master": true})
	view.free()


func test_a_saved_battle_goes_on():
	var view = view_of("probe")
	view.start()
	while view.get_battle().get_info()["actions"] < 2:
		send_action("ui_accept")
		view._process(0.25)
	var save = view.get_battle().save()
	var ending = run_to_end(view)["hash"]
	same(view.restore(save), OK)
	same(run_to_end(view)["hash"], ending)
	view.free()


func test_a_listener_may_stop_the_battle():
	var view = view_of("probe")
	view.signaled.connect(func(_name, _value): view.stop())
	view.start()
	for frame in 20:
		view._process(0.25)
	check(not view.is_playing(), "It stopped")
	view.free()
