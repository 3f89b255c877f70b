// Paints every part of the stage, so that one canvas item can hold it all in order.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

// The native library adds twice this to each vertex's alpha. Godot's own text has none.
const int TEXT = 0;
const int SOLID = 1;
const int SILHOUETTE = 1;
const int UNSMOOTHED = 2;
const int REPEATED = 4;

varying flat int paint;
varying vec4 tint;

void vertex() {
	paint = int(COLOR.a / 2.0 + 0.25);
	tint = vec4(COLOR.rgb, COLOR.a - 2.0 * float(paint));
}

void fragment() {
	vec2 at = (paint & REPEATED) != 0 ? fract(UV) : UV;
	// Half a mipmap level sharper than usual, to match the player's scaling.
	vec4 texel = textureGrad(TEXTURE, at, dFdx(UV) * 0.7, dFdy(UV) * 0.7);
	if ((paint & UNSMOOTHED) != 0) {
		ivec2 last = textureSize(TEXTURE, 0) - 1;
		texel = texelFetch(TEXTURE, clamp(ivec2(at / TEXTURE_PIXEL_SIZE), ivec2(0), last), 0);
	}
	if (paint == TEXT) {
		texel *= tint;
		COLOR = vec4(texel.rgb * texel.a, texel.a);
	} else if (paint == SOLID) {
		COLOR = tint;
	} else {
		COLOR = tint * ((paint & SILHOUETTE) != 0 ? vec4(texel.a) : texel);
	}
}
