#include "app/media/svg.h"

#include "app/media/svg_markup.h"

// GLib's headers use `signals` as a name, and Qt defines it as a macro.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

#include <fmt/format.h>

namespace bw::media {
namespace {

constexpr double cssPixelsAnInch = 96;

tl::unexpected<schema::Problem> rsvgFailure(GError* error)
{
    const QString detail = error ? QString::fromUtf8(error->message).simplified() : QString();
    g_clear_error(&error);
    return schema::failure(
        fmt::format("It is not a PNG, JPEG, WebP or SVG image, or it is damaged. ({})", detail.toStdString()));
}

QSizeF ownSizeOf(RsvgHandle* handle)
{
    QSizeF size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.rwidth(), &size.rheight()))
        return size;
    gboolean hasViewBox = FALSE;
    RsvgLength width{1, RSVG_UNIT_PERCENT};
    RsvgLength height{1, RSVG_UNIT_PERCENT};
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, &width, nullptr, &height, &hasViewBox, &box);
    if (hasViewBox) {
        const double scale = width.unit == RSVG_UNIT_PX ? width.length / box.width
            : height.unit == RSVG_UNIT_PX               ? height.length / box.height
                                                        : 1;
        return QSizeF(box.width, box.height) * scale;
    }
    // An SVG with no size is measured by its shapes, within the default box that a browser would give it.
    const RsvgRectangle browsers{0, 0, 300, 150};
    if (!rsvg_handle_get_geometry_for_layer(handle, nullptr, &browsers, &box, nullptr, nullptr))
        return {};
    return {box.x + box.width, box.y + box.height};
}

} // namespace

schema::Result<Svg> Svg::open(std::string_view bytes)
{
    const SvgMarkup markup = readSvgMarkup(bytes);
    const QByteArray mended = markup.needsMending ? mendedSvg(bytes) : QByteArray();
    if (markup.needsMending)
        bytes = {mended.constData(), static_cast<std::size_t>(mended.size())};
    // An embedded picture may be past libxml2's limit of 10 MB. Lifting that also lifts its guard against entities
    // that expand without end, so Qt's reader, which has one too, must have got through the file first.
    const RsvgHandleFlags flags = markup.isWellFormed ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
    const std::unique_ptr<GInputStream, decltype(&g_object_unref)> stream(
        g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr), g_object_unref);
    GError* error = nullptr;
    // Given no base file, librsvg loads nothing but data: addresses.
    RsvgHandle* handle = rsvg_handle_new_from_stream_sync(stream.get(), nullptr, flags, nullptr, &error);
    if (!handle)
        return rsvgFailure(error);
    Svg svg;
    svg.m_handle.reset(handle, g_object_unref);
    rsvg_handle_set_dpi(handle, cssPixelsAnInch);
    svg.m_size = ownSizeOf(handle);
    return svg;
}

std::string Svg::renderer()
{
    return fmt::format("librsvg {}.{}.{}, cairo {}", rsvg_major_version, rsvg_minor_version, rsvg_micro_version,
                       cairo_version_string());
}

schema::Result<QImage> Svg::draw(QSize whole, QRect part) const
{
    // Cairo's ARGB32 is laid out the same way.
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return schema::failure("There is not enough memory to draw the image.");
    image.fill(Qt::transparent);
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(), image.height(),
                                            static_cast<int>(image.bytesPerLine())),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()), cairo_destroy);
    cairo_translate(pen.get(), -part.x(), -part.y());
    cairo_scale(pen.get(), whole.width() / m_size.width(), whole.height() / m_size.height());
    const RsvgRectangle viewport{0, 0, m_size.width(), m_size.height()};
    GError* error = nullptr;
    if (!rsvg_handle_render_document(static_cast<RsvgHandle*>(m_handle.get()), pen.get(), &viewport, &error))
        return rsvgFailure(error);
    cairo_surface_flush(surface.get());
    return image;
}

} // namespace bw::media
