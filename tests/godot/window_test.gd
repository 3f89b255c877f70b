extends "suite.gd"
# Needs a display.


func test_the_picture_is_painted_wherever_the_camera_is():
	var camera = Camera2D.new()
	root.add_child(camera)
	for name in ["emberfall", "retro"]:
		var pictures = []
		for far in [false, true]:
			camera.position = Vector2(900, -300) if far else Vector2(480, 270)
			camera.zoom = Vector2(3, 3) if far else Vector2.ONE
			await process_frame
			var view = await _at_first_menu(name)
			pictures.append(root.get_texture().get_image())
			view.free()
		pictures[0].save_png(OS.get_cmdline_user_args()[0].path_join("godot-%s.png" % name))
		# A blank frame packs into a few kilobytes.
		check(pictures[0].save_png_to_buffer().size() > 10000, name + " is drawn")
		check(pictures[0].compute_image_metrics(pictures[1], false)["mean"] < 0.1, name + " stays")
	camera.free()


func test_the_mouse_and_a_finger_choose_a_command():
	for device in [0, InputEvent.DEVICE_ID_EMULATION]:
		var view = await _at_first_menu("probe", {"fill_window": false, "position": Vector2(99, 50)})
		view.size = Vector2(480, 400)
		view._process(0.0)
		var attack = _centre_of_line(view, "Attack")
		for tap in 2 if device else 1:
			_click(attack, device)
			view._process(0.25)
		for frame in 3:
			view._process(0.25)
		# The only enemy still has to be chosen.
		send_action("ui_accept")
		for frame in 8:
			view._process(0.25)
		check(view.get_battle().get_battlers()[1]["life"] < 100, "Device %d attacks" % device)
		view.free()


func _at_first_menu(name, properties = {}):
	var view = view_of(name, properties)
	view.set_process(false)
	view.start()
	while view.get_battle().get_info()["awaiting"] != BattleSession.Awaiting.COMMAND:
		send_action("ui_cancel" if name == "probe" else "ui_accept")
		view._process(0.25)
	for frame in 20:
		view._process(0.25)
	await process_frame
	await RenderingServer.frame_post_draw
	return view


func _centre_of_line(view, text):
	var frame = view._stage.invoke("draw", view._painter.picture_size.x, view._painter.picture_size.y)
	var line = frame[4].filter(func(batch): return batch[0].ends_with("\n" + text))[0]
	var share = Vector2(line[2] + 5, line[3]) / view._painter.picture_size
	return view.position + view._picture.position + share * view._picture.size


func _click(point, device):
	for pressed in [true, false]:
		var event = InputEventMouseButton.new()
		event.device = device
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = point
		event.pressed = pressed
		root.push_input(event, true)
