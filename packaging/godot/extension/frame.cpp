#include "packaging/godot/extension/frame.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace bw::godot {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;
constexpr double largestSide = 16384;
constexpr int largestFont = 4096;
constexpr int mostCornerSteps = 24;

// The points of a unit circle with `steps` to a quarter, ending where it began.
const std::vector<Vector>& circleOf(int steps)
{
    static const auto circles = [] {
        std::array<std::vector<Vector>, mostCornerSteps + 1> all;
        for (int count = 1; count <= mostCornerSteps; ++count) {
            for (int step = 0; step <= 4 * count; ++step) {
                const double angle = quarterTurn * step / count;
                all[count].push_back({static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))});
            }
        }
        return all;
    }();
    return circles[steps];
}

// Puts items on the same pixels as app/view does.
class FrameBuilder {
public:
    FrameBuilder(Frame& frame, const std::function<Size(const char*)>& imageSize)
        : m_frame(frame)
        , m_imageSize(imageSize)
    {
    }

    void add(const bw_item& item)
    {
        m_item = &item;
        m_radians = item.rotation * quarterTurn / 90;
        m_cosine = std::cos(m_radians);
        m_sine = std::sin(m_radians);
        if (item.shape == BW_SHAPE_TEXT)
            addText();
        else if (item.shape == BW_SHAPE_IMAGE)
            addImage();
        else if (item.shape == BW_SHAPE_TILES)
            addTiles();
        else if (item.shape == BW_SHAPE_GRADIENT)
            addFill(item.edge);
        else if (item.shape == BW_SHAPE_BOX && item.radius == 0 && item.edge_width == 0)
            addFill(item.fill);
        else
            addShape();
    }

private:
    // A place along one side of a grid, and the place in the image that it shows.
    struct Stop {
        double at;
        double uv;
    };

    double toPixel(double at) const { return std::round(at * m_frame.density); }

    // Keeps the same size at any position, so that a moving sprite does not flicker.
    bw_rect onPixels(const bw_rect& rect) const
    {
        return {toPixel(rect.x), toPixel(rect.y), std::max(1.0, toPixel(rect.width)),
                std::max(1.0, toPixel(rect.height))};
    }

    // Rounds each edge, so that neighbours meet without a seam.
    bw_rect edgesOnPixels(const bw_rect& rect) const
    {
        const double x = toPixel(rect.x);
        const double y = toPixel(rect.y);
        return {x, y, std::max(1.0, toPixel(rect.x + rect.width) - x),
                std::max(1.0, toPixel(rect.y + rect.height) - y)};
    }

    // Light that is added is a premultiplied colour that hides nothing.
    Color colorOf(std::uint32_t rgba, int paint, double share = 1) const
    {
        const double alpha = (rgba & 0xffU) / 255.0 * m_item->opacity * share;
        const auto part = [&](unsigned shift) { return static_cast<float>((rgba >> shift & 0xffU) / 255.0 * alpha); };
        return {part(24), part(16), part(8), static_cast<float>((m_item->additive ? 0 : alpha) + 2 * paint)};
    }

    // Solid colours ignore the image, so they join any mesh.
    void useMesh(std::string_view asset)
    {
        m_mesh = m_frame.batches.empty() ? nullptr : std::get_if<Mesh>(&m_frame.batches.back());
        if (!m_mesh || (!asset.empty() && !m_mesh->asset.empty() && m_mesh->asset != asset))
            m_mesh = &std::get<Mesh>(m_frame.batches.emplace_back(Mesh()));
        if (m_mesh->asset.empty())
            m_mesh->asset = asset;
    }

    int vertexCount() const { return static_cast<int>(m_mesh->points.size()); }

    void addVertex(double x, double y, Color color, double u = 0, double v = 0)
    {
        const double pivotX = m_item->pivot_x * m_frame.density;
        const double pivotY = m_item->pivot_y * m_frame.density;
        m_mesh->points.push_back({static_cast<float>(pivotX + (x - pivotX) * m_cosine - (y - pivotY) * m_sine),
                                  static_cast<float>(pivotY + (x - pivotX) * m_sine + (y - pivotY) * m_cosine)});
        m_mesh->colors.push_back(color);
        m_mesh->uvs.push_back({static_cast<float>(u), static_cast<float>(v)});
    }

    void addQuad(int a, int b, int c, int d)
    {
        for (const int corner : {a, b, c, a, c, d})
            m_mesh->indices.push_back(corner);
    }

    void addGrid(std::span<const Stop> across, std::span<const Stop> down, Color top, Color below)
    {
        const int columns = static_cast<int>(across.size());
        for (const Stop& row : down) {
            for (const Stop& column : across) {
                const int vertex = vertexCount();
                addVertex(column.at, row.at, &row == down.data() ? top : below, column.uv, row.uv);
                if (&row != down.data() && &column != across.data())
                    addQuad(vertex - columns - 1, vertex - columns, vertex, vertex - 1);
            }
        }
    }

    void addFill(std::uint32_t bottom)
    {
        const bw_rect box = edgesOnPixels(m_item->rect);
        useMesh({});
        addGrid(std::array{Stop{box.x, 0}, Stop{box.x + box.width, 0}},
                std::array{Stop{box.y, 0}, Stop{box.y + box.height, 0}}, colorOf(m_item->fill, Solid),
                colorOf(bottom, Solid));
    }

    // One cell of a sheet along one side. Smoothing must not reach the next cell, so its outer half pixels are held.
    std::vector<Stop> cellStops(double from, double length, int cell, int cells, double imageSide) const
    {
        const double first = static_cast<double>(cell) / cells;
        const double last = (cell + 1.0) / cells;
        if (cells == 1 || m_item->pixel_art)
            return {{from, first}, {from + length, last}};
        const double half = std::min(0.5 / imageSide, 0.5 / cells);
        const double inset = length * half * cells;
        return {{from, first + half},
                {from + inset, first + half},
                {from + length - inset, last - half},
                {from + length, last - half}};
    }

    void addImage()
    {
        const bw_item& item = *m_item;
        const Size image = m_imageSize(item.asset);
        if (image.width <= 0 || item.sheet_columns < 1 || item.sheet_rows < 1)
            return;
        const bw_rect box = onPixels(item.rect);
        const auto across = cellStops(item.flipped ? box.x + box.width : box.x, item.flipped ? -box.width : box.width,
                                      item.sheet_cell % item.sheet_columns, item.sheet_columns, image.width);
        const auto down =
            cellStops(box.y, box.height, item.sheet_cell / item.sheet_columns, item.sheet_rows, image.height);
        const int paint = Image + (item.pixel_art ? Unsmoothed : 0);
        const std::uint32_t tint = item.fill & 0xffU;
        useMesh(item.asset);
        // A whole tint, as on a bitmap font's letters, hides the image itself.
        if (tint < 0xffU || !item.pixel_art)
            addGrid(across, down, colorOf(~0U, paint), colorOf(~0U, paint));
        if (tint > 0)
            addGrid(across, down, colorOf(item.fill, paint + AsSilhouette), colorOf(item.fill, paint + AsSilhouette));
    }

    void addTiles()
    {
        if (m_imageSize(m_item->asset).width <= 0)
            return;
        const bw_rect tile = onPixels(m_item->tile);
        const bw_rect band = edgesOnPixels(m_item->rect);
        const auto stops = [](double from, double length, double origin, double side) {
            return std::array{Stop{from, (from - origin) / side}, Stop{from + length, (from + length - origin) / side}};
        };
        const Color color = colorOf(~0U, Image + Repeated + (m_item->pixel_art ? Unsmoothed : 0));
        useMesh(m_item->asset);
        addGrid(stops(band.x, band.width, tile.x, tile.width), stops(band.y, band.height, tile.y, tile.height), color,
                color);
    }

    // The shape's outline, moved outwards by `grown`. It has the same number of points whatever `grown` is.
    int addOutline(const bw_rect& box, double grown, Color color)
    {
        const int first = vertexCount();
        const double centreX = box.x + box.width / 2;
        const double centreY = box.y + box.height / 2;
        if (m_item->shape == BW_SHAPE_TRIANGLE) {
            // Scaling about the centre of the inscribed circle moves every side equally.
            const double radius = box.width * box.height / (box.width + 2 * std::hypot(box.width / 2, box.height));
            const double scale = std::max(0.0, 1 + grown / radius);
            const double middle = box.y + radius;
            addVertex(centreX - box.width / 2 * scale, middle - radius * scale, color);
            addVertex(centreX + box.width / 2 * scale, middle - radius * scale, color);
            addVertex(centreX, middle + (box.height - radius) * scale, color);
            return first;
        }
        // An ellipse is a box whose rounded corners meet.
        const double radius = m_item->shape == BW_SHAPE_BOX ? m_item->radius * m_frame.density : largestSide;
        const Size corner{std::clamp(radius, 0.0, box.width / 2), std::clamp(radius, 0.0, box.height / 2)};
        const int steps =
            std::clamp(static_cast<int>(std::sqrt(std::max(corner.width, corner.height)) * 1.5), 2, mostCornerSteps);
        const Size half{std::max(0.0, box.width / 2 + grown), std::max(0.0, box.height / 2 + grown)};
        const Size round{std::max(0.0, corner.width + grown), std::max(0.0, corner.height + grown)};
        for (int quarter = 0; quarter < 4; ++quarter) {
            const double x = centreX + (half.width - round.width) * (quarter == 0 || quarter == 3 ? 1 : -1);
            const double y = centreY + (half.height - round.height) * (quarter < 2 ? 1 : -1);
            for (const Vector way : std::span(circleOf(steps)).subspan(quarter * steps, steps + 1))
                addVertex(x + round.width * way.x, y + round.height * way.y, color);
        }
        return first;
    }

    // Adds an outline, and fills the ring between it and the one before.
    void addRing(const bw_rect& box, double grown, Color color)
    {
        const int outer = addOutline(box, grown, color);
        const int count = vertexCount() - outer;
        for (int point = 0; point < count; ++point) {
            const int next = (point + 1) % count;
            addQuad(outer - count + point, outer + point, outer + next, outer - count + next);
        }
    }

    // Edges fade out over one pixel, which smooths them.
    void addShape()
    {
        const bw_item& item = *m_item;
        const bw_rect box = onPixels(item.rect);
        const Color clear = colorOf(0, Solid);
        useMesh({});
        if ((item.fill & 0xffU) != 0) {
            const bool glows = item.shape == BW_SHAPE_GLOW;
            const int first = addOutline(box, glows ? -largestSide : -0.5, colorOf(item.fill, Solid));
            for (int point = first + 2; !glows && point < vertexCount(); ++point)
                m_mesh->indices.insert(m_mesh->indices.end(), {first, point - 1, point});
            addRing(box, glows ? 0 : 0.5, clear);
        }
        if (item.edge_width <= 0)
            return;
        const double width = item.edge_width * m_frame.density;
        const double solid = std::max(0.0, width - 1) / 2;
        const Color edge = colorOf(item.edge, Solid, std::min(1.0, width));
        addOutline(box, -solid - 1, clear);
        addRing(box, -solid, edge);
        addRing(box, solid, edge);
        addRing(box, solid + 1, clear);
    }

    void addText()
    {
        const bw_item& item = *m_item;
        const bw_rect box = onPixels(item.rect);
        const auto faded = [&item](std::uint32_t rgba) {
            return (rgba & ~0xffU) | static_cast<std::uint32_t>(std::lround((rgba & 0xffU) * item.opacity));
        };
        // A pixel font is set at its size in the screen's own pixels, where its edges fall between them.
        const double scale = item.pixel_art ? 1 : m_frame.density;
        m_frame.batches.emplace_back(Text{&item, fontSizeOf(item.font_size * m_frame.density / scale), scale, box.x,
                                          box.y + box.height / 2, faded(item.fill), faded(item.edge),
                                          item.edge_width * scale, m_radians, item.pivot_x * m_frame.density,
                                          item.pivot_y * m_frame.density});
    }

    Frame& m_frame;
    const std::function<Size(const char*)>& m_imageSize;
    Mesh* m_mesh = nullptr;
    const bw_item* m_item = nullptr;
    double m_radians = 0;
    double m_cosine = 1;
    double m_sine = 0;
};

} // namespace

Frame frameOf(const bw_draw_list& list, Size room, const std::function<Size(const char*)>& imageSize)
{
    const auto fitting = [](double side, double needed) { return std::fmin(side, largestSide) / needed; };
    const double most = std::max(0.01, std::min(fitting(room.width, list.width), fitting(room.height, list.height)));
    const double wholePixels = std::floor(list.pixel * most + 0.001);
    Frame frame{.density = wholePixels >= 1 ? wholePixels / list.pixel : most};
    frame.size = {std::round(list.width * frame.density), std::round(list.height * frame.density)};
    frame.mosaic = std::round(list.mosaic * frame.density);
    FrameBuilder builder(frame, imageSize);
    for (const bw_item* item : std::span(list.items.at, list.items.count))
        builder.add(*item);
    std::erase_if(frame.batches, [](const Batch& batch) {
        const Mesh* const mesh = std::get_if<Mesh>(&batch);
        return mesh && mesh->indices.empty();
    });
    return frame;
}

int fontSizeOf(double size)
{
    return static_cast<int>(std::clamp<long>(std::lround(size), 1, largestFont));
}

std::string lineKey(const char* text, const char* family, int size, bool bold, bool unsmoothed)
{
    return std::to_string(size) + '\n' + (bold ? 'b' : '-') + (unsmoothed ? 'p' : '-') + family + '\n' + text;
}

} // namespace bw::godot
