extends "suite.gd"


func test_every_sample_troop_has_the_command_lines_hash():
	var lines = FileAccess.get_file_as_string("res://hashes.txt").split("\n", false)
	for line in lines:
		var words = line.split(" ")
		var battle = BattleSession.new()
		same(battle.start(pack_named(words[0]), words[1], {"seed": 5}), OK)
		# The command line's bot makes its own timed presses.
		battle.ask_presses()
		same(play_out(battle).get("hash"), words[2], line)
	check(lines.size() > 40, "There are troops")
	print("%d troops were compared." % lines.size())


func test_a_game_builds_its_own_menu():
	var battle = BattleSession.new()
	var events = []
	battle.event_happened.connect(events.append)
	battle.start(pack_named("probe"), "", {"seed": 1})
	while not battle.is_awaiting_choice():
		battle.advance()
	var attack = battle.get_options()[0]
	same(attack["label"], "Attack")
	same(battle.submit(attack["choice"], battle.get_info()["deciding"]), ERR_UNAUTHORIZED)
	check(battle.error_message != "", "A refusal has words")
	same(battle.submit(attack["choice"], attack["targets"][0]), OK)
	check(not battle.get_forecast().is_empty(), "There is a forecast")

	var copy = BattleSession.new()
	same(copy.restore(pack_named("probe"), battle.save()), OK)
	same(play_out(copy)["hash"], play_out(battle)["hash"])
	var blow = events.filter(func(event): return event["type"] == "damage").back()
	same(battle.get_battlers()[blow["target"]]["pools"]["hp"]["value"], blow["value"])
	same(JSON.parse_string(battle.get_replay())["format"], "battlewright-replay")


func test_the_end_and_the_spoils_are_signalled_once():
	var battle = BattleSession.new()
	var heard = []
	battle.signaled.connect(func(name, value): heard.append([name, value]))
	battle.spoils_won.connect(func(spoils): heard.append([spoils["money"], spoils["items"]]))
	battle.finished.connect(func(outcome, party): heard.append([outcome, party["items"]]))
	battle.start(pack_named("probe"), "")
	play_out(battle)
	battle.advance()
	same(heard, [["żagiel 鐘", 1.0], [7, {"gem": 1}], [BattleSession.Outcome.VICTORY, {"gem": 1}]])


func test_a_party_survives_godots_save_files_and_a_patch():
	var pack = pack_named("probe")
	var party = pack.new_party()
	party["money"] += 50
	party["items"]["gem"] = 3
	party["variables"]["visits"] = 4
	party["variables"]["met_king"] = true
	for stored in [JSON.parse_string(JSON.stringify(party)), bytes_to_var(var_to_bytes(party))]:
		var battle = BattleSession.new()
		same(battle.start(pack, "", {"party": stored}), OK)
		play_out(battle)
		same(battle.get_party()["money"], 57)
		same(battle.get_party()["items"], {"gem": 4})
		same(battle.get_party()["variables"]["visits"], 5)
	var patched = pack_named("blank")
	var restored = patched.restore_party(pack.save_party(party))
	same([restored["money"], restored["items"]], [50, {}])
	same(BattleSession.new().start(patched, "", {"party": restored}), OK)


func test_a_timed_press_can_be_a_question():
	var battle = BattleSession.new()
	battle.start(pack_named("mechanics"), "timed-presses", {"seed": 1})
	battle.ask_presses()
	while battle.advance() != BattleSession.Awaiting.ANSWER and not battle.get_info()["outcome"]:
		if battle.is_awaiting_choice():
			battle.submit(battle.suggest())
	check(battle.get_info()["is_press"], "It is a press")
	same(battle.answer(BattleSession.Press.PERFECT), OK)


func test_the_language_follows_godots_locale():
	var pack = pack_named("retro")
	var names = {}
	for locale in ["es_MX", "ja", "fi", "en"]:
		TranslationServer.set_locale(locale)
		var battle = BattleSession.new()
		battle.start(pack, "")
		names[locale] = battle.get_battlers().back()["name"]
	same(names["fi"], names["en"])
	check(names["es_MX"] != names["en"] and names["ja"].unicode_at(0) > 0x3000, str(names))
	var sprite = pack.get_record("enemies")["sprite"]
	check(pack.get_texture(sprite).get_width() > 0, "A sprite loads")


func test_a_pack_is_read_again_when_it_is_exported_again():
	DirAccess.copy_absolute("res://packs/blank.battlepack", "user://game.battlepack")
	var pack = BattlePack.open("user://game.battlepack")
	var old = BattleSession.new()
	old.start(pack, "first-fight")
	DirAccess.copy_absolute("res://packs/duel.battlepack", "user://game.battlepack")
	same(BattleSession.new().start(pack, "blob"), OK)
	same(play_out(old)["outcome"], BattleSession.Outcome.VICTORY)


func test_a_bad_pack_is_an_error():
	var cases = {
		"damaged": [ERR_FILE_CORRUPT, "damaged"],
		"empty": [ERR_FILE_CORRUPT, "empty.battlepack"],
		"too-new": [ERR_FILE_UNRECOGNIZED, "Battlewright"],
	}
	for name in cases:
		var battle = BattleSession.new()
		same(battle.start(pack_named(name), ""), cases[name][0], name)
		check(cases[name][1] in battle.error_message, battle.error_message)
		logged(cases[name][1])
		same(pack_named(name).get_keys("troops"), PackedStringArray())
		logged(cases[name][1])
	same(BattlePack.open("res://none.battlepack").error, ERR_FILE_NOT_FOUND)
	same(BattleSession.new().start(BattlePack.new(), ""), ERR_UNCONFIGURED)
	logged("has no file")


func test_a_wrong_call_is_an_error():
	var pack = pack_named("probe")
	var battle = BattleSession.new()
	same(battle.advance(), BattleSession.Awaiting.NOTHING)
	logged("No battle has been started")
	for wrong in [
		[null, "", {}, "needs a pack"],
		[pack, "frist-fight", {}, "Did you mean “first-fight”"],
		[pack, "", {"sede": 1}, "has no “sede”"],
		[pack, "", {"seed": "one"}, "not a number"],
		[pack, "", {"level": 1 << 40}, "out of range"],
		[pack, "", {"language": "fi"}, "no language"],
		[pack, "", {"party": {"heroes": [{"key": "nobody"}]}}, "nobody"],
		[pack, "", {"party": 3}, "not text"],
	]:
		check(battle.start(wrong[0], wrong[1], wrong[2]) != OK, wrong[3])
		check(wrong[3] in battle.error_message, battle.error_message)
		logged(wrong[3])
	battle.start(pack, "")
	same(battle.submit({}), ERR_INVALID_PARAMETER)
	logged("not a choice")
	same(battle.get_result(), {})
	logged("Battlewright")
	same(battle.restore(pack, "{}"), ERR_FILE_CORRUPT)
	logged("save")
	same(play_out(battle)["outcome"], BattleSession.Outcome.VICTORY)


func test_no_arguments_crash_the_library():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var battle = BattleSession.new()
	var view = view_of("probe")
	view.start()
	battle.start(view.pack, "")
	var handles = [view.pack._handle, battle._handle, view._stage, BattlewrightHandle.new()]
	var values = [null, -1, 0, 3, 1 << 40, NAN, INF, "", "troops", {}, [], PackedByteArray(), self]
	values.append_array(handles)
	var calls = FileAccess.get_file_as_string("res://calls.txt").split("\n", false)
	var refused = 0
	for attempt in 20000:
		var arguments = [calls[random.randi() % calls.size()]]
		for count in random.randi() % 4:
			arguments.append(values[random.randi() % values.size()])
		refused += int(handles[random.randi() % handles.size()].callv("invoke", arguments) == null)
	check(calls.size() > 30 and refused > 10000 and refused < 20000, str(refused))
	view.free()
