@tool
class_name BattlePackLoader
extends ResourceFormatLoader
## Lets Godot load [code].battlepack[/code] files as [BattlePack] resources.
##
## Godot finds this class by itself, so there is no plugin to enable.

static var _has_rescanned: bool = false


# The editor lists a project's files before it first finds this class, and so leaves the packs out.
func _init() -> void:
	if Engine.is_editor_hint() and not _has_rescanned:
		_has_rescanned = true
		_rescan_when_idle.call_deferred()


# The editor's classes are not named, since an exported game lacks them.
static func _rescan_when_idle() -> void:
	var files: Object = Engine.get_singleton(&"EditorInterface").call(&"get_resource_filesystem")
	var tree: SceneTree = Engine.get_main_loop()
	await tree.create_timer(1.0).timeout
	while files.call(&"is_scanning"):
		await tree.process_frame
	files.call(&"scan")


func _get_recognized_extensions() -> PackedStringArray:
	return ["battlepack"]


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"BattlePack"


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_pack(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "BattlePack" if _is_pack(path) else ""


# A damaged pack loads too, and says what is wrong. Otherwise no scene that uses it would open.
func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	return BattlePack.open(path)


func _is_pack(path: String) -> bool:
	return path.get_extension().to_lower() == "battlepack"
