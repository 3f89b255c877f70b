@tool
extends BattlewrightHandle
# A pack, a battle or a stage in the native library, with failures turned into Godot's errors.

# By the library's status.
const _ERRORS: Array[Error] = [
	OK,
	ERR_INVALID_PARAMETER,
	ERR_FILE_CANT_OPEN,
	ERR_FILE_CORRUPT,
	ERR_FILE_UNRECOGNIZED,
	ERR_OUT_OF_MEMORY,
	ERR_DOES_NOT_EXIST,
	ERR_INVALID_DATA,
	ERR_UNAUTHORIZED,
	ERR_UNCONFIGURED,
	ERR_INVALID_DATA,
	ERR_OUT_OF_MEMORY,
]

# How the last call went.
var error: Error = OK
var message: String = ""


# Gives `fallback` if the call fails, and logs why.
func ask(call_and_arguments: Array, fallback: Variant = null) -> Variant:
	var result: Variant = ask_quietly(call_and_arguments)
	if error == OK:
		return result
	push_error("Battlewright: " + message)
	return fallback


func ask_quietly(call_and_arguments: Array) -> Variant:
	var result: Variant = callv(&"invoke", call_and_arguments)
	error = OK
	message = ""
	if result == null:
		var failure: Array = invoke("failure")
		var status: int = failure[0]
		error = _ERRORS[status] if status < _ERRORS.size() else ERR_BUG
		message = failure[1]
	return result


func ask_dictionaries(call_and_arguments: Array) -> Array[Dictionary]:
	var untyped: Array = ask(call_and_arguments, [])
	return Array(untyped, TYPE_DICTIONARY, &"", null)


func perform(call_and_arguments: Array) -> Error:
	ask(call_and_arguments)
	return error


# For a failure that a script finds.
func fail(code: Error, why: String) -> Error:
	error = code
	message = why
	push_error("Battlewright: " + message)
	return code
