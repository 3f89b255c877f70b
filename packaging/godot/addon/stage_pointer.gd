@tool
extends RefCounted
# Turns the mouse into the stage's calls. Godot also sends a finger as a mouse.

const _Keys := preload("stage_keys.gd")
# In the stage's units.
const _FURTHEST_TAP: float = 12.0
const _SWIPE_FOR_A_LINE: float = 28.0

var by_touch: bool = false

var _is_touching: bool = false
var _is_swiping: bool = false
var _touched: Vector2 = Vector2.ZERO
var _lines_swiped: int = 0


# The call to make for an event at a `point` of the stage, or an empty one.
func call_for(event: InputEventMouse, point: Vector2, awaits_press: bool) -> Array:
	var button := event as InputEventMouseButton
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		by_touch = true
		return _call_for_touch(button, point, awaits_press) if button else _call_for_swipe(point)
	by_touch = false
	if not button:
		return ["hover", point.x, point.y]
	var calls: Dictionary[MouseButton, Array] = {
		MOUSE_BUTTON_LEFT: ["click", point.x, point.y],
		MOUSE_BUTTON_RIGHT: ["press", _Keys.BACK],
		MOUSE_BUTTON_WHEEL_UP: ["wheel", point.x, point.y, -1],
		MOUSE_BUTTON_WHEEL_DOWN: ["wheel", point.x, point.y, 1],
	}
	return calls.get(button.button_index, []) if button.pressed else []


# A touch chooses only when the finger lifts, since it may start a swipe. A timed press cannot wait.
func _call_for_touch(button: InputEventMouseButton, point: Vector2, awaits_press: bool) -> Array:
	var taps := _is_touching and not _is_swiping and not button.pressed
	_is_touching = button.pressed and not awaits_press
	_is_swiping = false
	_touched = point
	_lines_swiped = 0
	if button.pressed and awaits_press:
		return ["press", _Keys.CONFIRM]
	return ["click", point.x, point.y] if taps else []


func _call_for_swipe(point: Vector2) -> Array:
	if not _is_touching:
		return []
	var lines := int((_touched.y - point.y) / _SWIPE_FOR_A_LINE) - _lines_swiped
	_lines_swiped += lines
	_is_swiping = _is_swiping or point.distance_to(_touched) > _FURTHEST_TAP
	return ["wheel", _touched.x, _touched.y, lines]
