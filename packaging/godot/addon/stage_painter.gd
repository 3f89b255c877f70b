@tool
extends SubViewport
# Paints the stage's frames at the screen's own resolution.

enum _Frame { WIDTH, HEIGHT, DENSITY, MOSAIC, BATCHES }
enum _Mesh { ASSET, INDICES, POINTS, COLORS, UVS, SIZE }
enum _Text { LINE, SCALE, LEFT, MIDDLE, FILL, EDGE, OUTLINE, RADIANS, PIVOT_X, PIVOT_Y }

const _Assets := preload("stage_assets.gd")
# Godot's outline size is four times how far the outline reaches.
const _OUTLINE_UNITS: int = 4

# The picture's size in pixels, and how many of them are one of the stage's units.
var picture_size: Vector2 = Vector2.ZERO
var density: float = 1.0

var _item: RID = RenderingServer.canvas_item_create()
var _material: ShaderMaterial = ShaderMaterial.new()
var _server: TextServer = TextServerManager.get_primary_interface()


func _init() -> void:
	disable_3d = true
	gui_disable_input = true
	oversampling = false
	render_target_update_mode = SubViewport.UPDATE_DISABLED
	_material.shader = preload("stage.gdshader")
	RenderingServer.canvas_item_set_parent(_item, world_2d.canvas)
	RenderingServer.canvas_item_set_material(_item, _material.get_rid())
	RenderingServer.canvas_item_set_default_texture_filter(
		_item, RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)


func paint(frame: Array, assets: _Assets) -> void:
	var width: float = frame[_Frame.WIDTH]
	var height: float = frame[_Frame.HEIGHT]
	var mosaic: float = frame[_Frame.MOSAIC]
	picture_size = Vector2(width, height)
	density = frame[_Frame.DENSITY]
	var blocks := Vector2i((picture_size / maxf(mosaic, 1.0)).round()).maxi(2)
	if size != blocks:
		size = blocks
	var shrunk := Transform2D.IDENTITY.scaled(Vector2(blocks) / picture_size)
	RenderingServer.canvas_item_set_transform(_item, shrunk)
	render_target_update_mode = SubViewport.UPDATE_ONCE

	RenderingServer.canvas_item_clear(_item)
	RenderingServer.canvas_item_add_rect(_item, Rect2(Vector2.ZERO, picture_size), Color.BLACK)
	for batch: Array in frame[_Frame.BATCHES]:
		if batch.size() == _Mesh.SIZE:
			_paint_mesh(batch, assets)
		else:
			_paint_text(batch, assets)


func _paint_mesh(mesh: Array, assets: _Assets) -> void:
	var asset: String = mesh[_Mesh.ASSET]
	var indices: PackedInt32Array = mesh[_Mesh.INDICES]
	var points: PackedVector2Array = mesh[_Mesh.POINTS]
	var colors: PackedColorArray = mesh[_Mesh.COLORS]
	var uvs: PackedVector2Array = mesh[_Mesh.UVS]
	var texture := RID() if asset.is_empty() else assets.texture(asset).get_rid()
	RenderingServer.canvas_item_add_set_transform(_item, Transform2D.IDENTITY)
	RenderingServer.canvas_item_add_triangle_array(
		_item, indices, points, colors, uvs, [], [], texture
	)


func _paint_text(text: Array, assets: _Assets) -> void:
	var key: String = text[_Text.LINE]
	var line := assets.line(key)
	var scale: float = text[_Text.SCALE]
	var left: float = text[_Text.LEFT]
	var middle: float = text[_Text.MIDDLE]
	var baseline := Vector2(left, roundf(middle + line.cap_height * scale / 2))
	var place := Transform2D(0.0, Vector2(scale, scale), 0.0, baseline)
	var radians: float = text[_Text.RADIANS]
	if radians != 0.0:
		var pivot_x: float = text[_Text.PIVOT_X]
		var pivot_y: float = text[_Text.PIVOT_Y]
		var pivot := Vector2(pivot_x, pivot_y)
		place = Transform2D(radians, pivot) * place.translated(-pivot)
	RenderingServer.canvas_item_add_set_transform(_item, place)

	var outline: float = text[_Text.OUTLINE]
	if outline > 0.0:
		var edge: int = text[_Text.EDGE]
		var units := roundi(outline / scale * _OUTLINE_UNITS)
		_server.shaped_text_draw_outline(
			line.rid, _item, Vector2.ZERO, -1, -1, units, Color.hex(edge), scale
		)
	var fill: int = text[_Text.FILL]
	_server.shaped_text_draw(line.rid, _item, Vector2.ZERO, -1, -1, Color.hex(fill), scale)
