#pragma once

// Turns a draw list into triangles and lines of text, so that a script has few calls to make. It knows nothing of
// Godot but the layout of its vectors and colours.

#include "engine/capi/battlewright.h"

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace bw::godot {

struct Size {
    double width = 0;
    double height = 0;
};

struct Vector {
    float x = 0;
    float y = 0;
};

// Premultiplied. A vertex has no other room, so twice its Paint is added to the alpha. stage.gdshader takes it out.
struct Color {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;
};

// How the shader colours a triangle. 0 is Godot's own text. The last three are added to Image.
enum Paint : std::uint8_t { Solid = 1, Image = 8, AsSilhouette = 1, Unsmoothed = 2, Repeated = 4 };

struct Mesh {
    std::string asset; // Blank if nothing in it is an image.
    std::vector<std::int32_t> indices;
    std::vector<Vector> points;
    std::vector<Color> colors;
    std::vector<Vector> uvs;
};

// A line is set at `size`, and drawn `scale` times as large. The other lengths are in pixels.
struct Text {
    const bw_item* item = nullptr;
    int size = 0;
    double scale = 1;
    double left = 0;
    double middle = 0;
    std::uint32_t fill = 0;
    std::uint32_t edge = 0;
    double outline = 0;
    double radians = 0;
    double pivotX = 0;
    double pivotY = 0;
};

using Batch = std::variant<Mesh, Text>;

struct Frame {
    Size size; // In pixels.
    double density = 1; // Pixels to one unit of the draw list.
    double mosaic = 0; // The side of a block, in pixels.
    std::vector<Batch> batches;
};

// Fits the list in `room` pixels. The frame points into the list.
Frame frameOf(const bw_draw_list& list, Size room, const std::function<Size(const char* asset)>& imageSize);

int fontSizeOf(double size);
// All that decides a line's glyphs, as one text for a cache. stage_assets.gd takes it apart.
std::string lineKey(const char* text, const char* family, int size, bool bold, bool unsmoothed);

} // namespace bw::godot
