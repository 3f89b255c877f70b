@tool
@icon("pack.svg")
class_name BattlePack
extends Resource
## A game's heroes, enemies, troops, art and sound, as exported from Battlewright.
##
## Put a [code].battlepack[/code] file in your project and load it like any resource. Give it to a
## [BattleView] or a [BattleSession].
## [br][br]
## A [b]party[/b] is a [Dictionary] of what heroes carry between battles, which your game may
## change: [code]heroes[/code], [code]items[/code], [code]spare_equipment[/code],
## [code]money[/code] and [code]variables[/code].
## [codeblock]
## var party := pack.new_party()
## party["money"] += 50
## party["items"]["potion"] = 3
## [/codeblock]

const _Handle := preload("handle.gd")
const _Assets := preload("stage_assets.gd")
const _SETUP: Dictionary[String, Variant] = {
	"party": {},
	"party_key": "",
	"seed": -1,
	"language": "",
	"level": 0,
	"turns": 0,
	"max_turns": 0,
	"bot": "",
}

## The file that the pack is read from. Setting it reads the file again.
@export_storage var file: String = "":
	set(value):
		file = value
		if not file.is_empty():
			_read()

## Why the file could not be read, or [constant OK].
var error: Error = ERR_UNCONFIGURED
## The same in words, such as that the pack is damaged or needs a later add-on.
var error_message: String = "The pack has no file. Choose a .battlepack that Battlewright exported."

var _handle: _Handle = _Handle.new()
var _assets: _Assets
var _first_language: String = ""
var _stamp: Array[int] = []


## Reads a pack from any path, such as a download in [code]user://[/code]. Check [member error].
static func open(path: String) -> BattlePack:
	var pack := BattlePack.new()
	pack.file = path
	return pack


## Reads the file again if it has been exported since. Each battle does this as it starts.
func reload_if_changed() -> void:
	if not file.is_empty() and _stamp != _stamp_of_file():
		_read()


## The keys of the records of a [param kind], such as [code]"troops"[/code] or [code]"items"[/code].
func get_keys(kind: String) -> PackedStringArray:
	return _ask(["keys", kind], [])


## A record's name, in the language of the last battle or of [method set_language].
func get_record_name(kind: String, key: String) -> String:
	return _ask(["name", kind, key], "")


## Every field of a record. With no [param key] it is the first, as for [code]"settings"[/code].
func get_record(kind: String, key: String = "") -> Dictionary:
	return _ask(["record", kind, key], {})


## The file of an image, a sound or a font, by the key of its asset.
func get_asset(key: String) -> PackedByteArray:
	return _ask(["asset", key], PackedByteArray())


## An image by the key of its asset, such as a battler's [code]sprite[/code]. Null if there is none.
func get_texture(key: String) -> Texture2D:
	var image := _Assets.decode_image(get_asset(key))
	return ImageTexture.create_from_image(image) if image else null


## Chooses a language by its tag, such as [code]"pl"[/code] or [code]"pt_BR"[/code]. With none, it
## takes Godot's locale if the pack has that, and else the pack's first language.
func set_language(language: String = "") -> Error:
	if error != OK:
		return _handle.fail(error, error_message)
	if language.is_empty():
		language = TranslationServer.get_locale() + "," + _first_language
	return _handle.perform(["set_language", language.replace("_", "-")])


## A party before any battle: the one with the key [param party_key], else the test party of the
## [param troop], else the first. Empty on failure.
func new_party(party_key: String = "", troop: String = "") -> Dictionary:
	return _ask(["new_party", _setup_for(troop, {"party_key": party_key})], {})


## A party as text for a save file. Unlike the dictionary itself, it still loads after you ship a
## pack without one of its items or skills. Empty if the party is not valid.
func save_party(party: Dictionary) -> String:
	return _ask(["save_party", _party_json(party)], "")


## The party that [method save_party] wrote. Empty if the text is damaged, or a hero is gone.
func restore_party(save: String) -> Dictionary:
	return _ask(["restore_party", save], {})


static func _party_json(party: Dictionary) -> String:
	var written := party.duplicate(true)
	if written.get("variables") is Dictionary:
		var variables: Dictionary = written["variables"]
		for key: Variant in variables:
			if variables[key] is bool:
				variables[key] = 1 if variables[key] else 0
	return JSON.stringify(written, "", false, true)


static func _setup_for(troop: String, given: Dictionary) -> Dictionary:
	var setup: Dictionary = {"troop": troop}
	setup.merge(given)
	setup.merge(_SETUP)
	if setup["party"] is Dictionary:
		var party: Dictionary = setup["party"]
		setup["party"] = "" if party.is_empty() else _party_json(party)
	if setup["seed"] is int and setup["seed"] < 0:
		setup["seed"] = randi()
	return setup


# Readies the pack for a battle. A failure is put on the battle's handle.
func _prepare(battle: _Handle, setup: Dictionary) -> Error:
	reload_if_changed()
	for key: Variant in setup:
		if not _SETUP.has(str(key)):
			var keys := ", ".join(_SETUP.keys())
			return battle.fail(ERR_INVALID_PARAMETER, "A setup has no “%s”: %s." % [key, keys])
	battle.error = set_language(str(setup.get("language", "")))
	battle.message = _handle.message
	return battle.error


func _ask(call_and_arguments: Array, fallback: Variant) -> Variant:
	if error == OK:
		return _handle.ask(call_and_arguments, fallback)
	_handle.fail(error, error_message)
	return fallback


func _stamp_of_file() -> Array[int]:
	if not FileAccess.file_exists(file):
		return []
	return [FileAccess.get_modified_time(file), FileAccess.get_size(file)]


# A battle that is being fought keeps the old handle and assets.
func _read() -> void:
	_stamp = _stamp_of_file()
	_handle = _Handle.new()
	_assets = _Assets.new(_handle)
	var bytes := FileAccess.get_file_as_bytes(file)
	if bytes.is_empty() and FileAccess.get_open_error() != OK:
		error = FileAccess.get_open_error()
		error_message = "%s: %s." % [file, error_string(error)]
	else:
		_handle.ask_quietly(["open", bytes])
		error = _handle.error
		error_message = "" if error == OK else "%s: %s" % [file, _handle.message]
	if error == OK:
		_first_language = _handle.ask(["language"])
	emit_changed()
