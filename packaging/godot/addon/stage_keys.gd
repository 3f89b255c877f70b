@tool
extends RefCounted
# Turns Godot's input actions into the stage's keys, and repeats a direction that is held.

enum { NONE = -1, UP, DOWN, LEFT, RIGHT, CONFIRM, BACK, RUN, INSPECT }

const _REPEAT_AFTER_SECONDS: float = 0.35
const _REPEAT_EVERY_SECONDS: float = 0.11
# By key. A project's own action replaces the three that follow.
const _OWN_ACTIONS: Array[StringName] = [
	&"battle_up",
	&"battle_down",
	&"battle_left",
	&"battle_right",
	&"battle_confirm",
	&"battle_back",
	&"battle_run",
	&"battle_inspect",
]
const _USUAL_ACTIONS: Array[StringName] = [
	&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_accept", &"ui_cancel", &"", &""
]
const _USUAL_KEYS: Dictionary[Key, int] = {KEY_BACKSPACE: BACK, KEY_R: RUN, KEY_I: INSPECT}
const _USUAL_BUTTONS: Dictionary[JoyButton, int] = {
	JOY_BUTTON_A: CONFIRM, JOY_BUTTON_B: BACK, JOY_BUTTON_LEFT_SHOULDER: RUN, JOY_BUTTON_Y: INSPECT
}

# The actions that are held, and the seconds until each repeats.
var _held: Dictionary[int, float] = {}


# The key that the event is about, pressed or not.
func key_of(event: InputEvent) -> int:
	var released: int = NONE
	for key in _OWN_ACTIONS.size():
		var action := _action_for(key)
		if not action.is_empty() and event.is_action(action):
			# A stick's motion is about both of its directions.
			if event.is_action_pressed(action, true):
				return key
			released = key
	if released != NONE:
		return released
	var usual: int = NONE
	if event is InputEventKey:
		usual = _USUAL_KEYS.get((event as InputEventKey).get_keycode_with_modifiers(), NONE)
	elif event is InputEventJoypadButton:
		usual = _USUAL_BUTTONS.get((event as InputEventJoypadButton).button_index, NONE)
	return NONE if usual == NONE or InputMap.has_action(_OWN_ACTIONS[usual]) else usual


# Whether the event is a new press of its key. A tilted stick sends many events for one.
func presses(event: InputEvent, key: int) -> bool:
	if event is InputEventJoypadMotion:
		if _held.has(key) or not event.is_action_pressed(_action_for(key)):
			return false
	elif not event.is_pressed() or event.is_echo():
		return false
	_held[key] = _REPEAT_AFTER_SECONDS
	return true


# The keys that repeat after `seconds` more.
func repeats(seconds: float) -> Array[int]:
	var due: Array[int] = []
	for key: int in _held.keys():
		var action := _action_for(key)
		if action.is_empty() or not Input.is_action_pressed(action):
			_held.erase(key)
		elif key <= RIGHT:
			_held[key] -= seconds
			if _held[key] <= 0.0:
				_held[key] = _REPEAT_EVERY_SECONDS
				due.append(key)
	return due


func _action_for(key: int) -> StringName:
	return _OWN_ACTIONS[key] if InputMap.has_action(_OWN_ACTIONS[key]) else _USUAL_ACTIONS[key]
