@tool
extends RefCounted
# A pack's images, fonts and sounds, each decoded when it is first needed. The stage calls
# text_width, image_size, font_family and sound_reads.

const _Handle := preload("handle.gd")
const _MOST_LINES: int = 2000
const _FONT_PREFIX: String = "asset:"

var _pack: _Handle
var _textures: Dictionary[String, ImageTexture] = {}
var _sounds: Dictionary[String, AudioStream] = {}
var _fonts: Dictionary[String, Font] = {}
var _cap_heights: Dictionary[Font, float] = {}
var _lines: Dictionary[String, Line] = {}


class Line:
	var shaped: TextLine = TextLine.new()
	var rid: RID = shaped.get_rid()
	var cap_height: float = 0.0


func _init(pack: _Handle) -> void:
	_pack = pack


static func decode_image(bytes: PackedByteArray) -> Image:
	if bytes.is_empty():
		return null
	var image := Image.new()
	# A pack holds only PNG, JPEG and WebP, which their first bytes tell apart.
	match bytes[0]:
		0x89:
			image.load_png_from_buffer(bytes)
		0xFF:
			image.load_jpg_from_buffer(bytes)
		_:
			image.load_webp_from_buffer(bytes)
	return null if image.is_empty() else image


# Premultiplied, so that scaling leaves no dark fringes.
func texture(asset: String) -> ImageTexture:
	if not _textures.has(asset):
		var image := decode_image(_bytes(asset))
		if image:
			image.convert(Image.FORMAT_RGBA8)
			image.premultiply_alpha()
			image.generate_mipmaps()
		_textures[asset] = ImageTexture.create_from_image(image) if image else null
	return _textures[asset]


func sound(asset: String) -> AudioStream:
	if not _sounds.has(asset):
		var bytes := _bytes(asset)
		_sounds[asset] = null
		if bytes.slice(0, 4) == "RIFF".to_ascii_buffer():
			_sounds[asset] = AudioStreamWAV.load_from_buffer(bytes)
		elif not bytes.is_empty():
			_sounds[asset] = AudioStreamOggVorbis.load_from_buffer(bytes)
	return _sounds[asset]


# `key` has three lines: the size; "b" for bold, "p" for pixel art and the family; the text.
func line(key: String) -> Line:
	var made: Line = _lines.get(key)
	if made:
		return made
	if _lines.size() >= _MOST_LINES:
		_lines.clear()
	var parts := key.split("\n", true, 2)
	var size := parts[0].to_int()
	var font := _font(parts[1])
	made = Line.new()
	made.shaped.add_string(parts[2], font, size)
	made.cap_height = _cap_height(font) * size
	_lines[key] = made
	return made


# The sum of the advances, since Godot rounds a line's own width up.
func text_width(key: String) -> float:
	var width := 0.0
	for glyph in TextServerManager.get_primary_interface().shaped_text_get_glyphs(line(key).rid):
		width += glyph["advance"] * glyph["repeat"]
	return width


func image_size(asset: String) -> Vector2:
	return texture(asset).get_size() if texture(asset) else Vector2.ZERO


func font_family(asset: String) -> String:
	var family := _FONT_PREFIX + asset
	return "" if _font("--" + family).get_font_name().is_empty() else family


func sound_reads(asset: String) -> bool:
	return sound(asset) != null


func _bytes(asset: String) -> PackedByteArray:
	return _pack.ask(["asset", asset], PackedByteArray())


func _font(style_and_family: String) -> Font:
	if _fonts.has(style_and_family):
		return _fonts[style_and_family]
	var is_bold := style_and_family[0] == "b"
	var is_smooth := style_and_family[1] != "p"
	var family := style_and_family.substr(2)
	var font := FontFile.new()
	if family.begins_with(_FONT_PREFIX):
		font.data = _bytes(family.trim_prefix(_FONT_PREFIX))
	else:
		font.data = _installed_font(family, is_bold)
	# Unhinted, a line keeps its proportions at any scale.
	font.hinting = TextServer.HINTING_NONE
	font.subpixel_positioning = TextServer.SUBPIXEL_POSITIONING_ONE_QUARTER
	if not is_smooth:
		font.antialiasing = TextServer.FONT_ANTIALIASING_NONE
		font.subpixel_positioning = TextServer.SUBPIXEL_POSITIONING_DISABLED
	_fonts[style_and_family] = font
	return font


func _installed_font(family: String, is_bold: bool) -> PackedByteArray:
	if family != "Inter" and OS.get_system_fonts().has(family):
		return FileAccess.get_file_as_bytes(OS.get_system_font_path(family, 600 if is_bold else 400))
	var script: Script = get_script()
	var weight := "SemiBold" if is_bold else "Regular"
	var path := script.resource_path.get_base_dir().path_join("fonts/Inter-%s.otf" % weight)
	var font: FontFile = load(path) if ResourceLoader.exists(path) else ThemeDB.fallback_font
	return font.data


# As a fraction of the font's size.
func _cap_height(font: Font) -> float:
	const SIZE: int = 64
	if not _cap_heights.has(font):
		var server := TextServerManager.get_primary_interface()
		var face := font.get_rids()[0]
		var letter := server.font_get_glyph_index(face, SIZE, "H".unicode_at(0), 0)
		var top := 0.0
		for point: Vector3 in server.font_get_glyph_contours(face, SIZE, letter).get("points", []):
			top = minf(top, point.y)
		_cap_heights[font] = -top / SIZE
	return _cap_heights[font]
