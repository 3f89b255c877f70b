#include "app/media/svg.h"

#include "app/media/svg_markup.h"

#include <fmt/format.h>
#include <resvg.h>

namespace bw::media {
namespace {

using ResvgOptions = std::unique_ptr<resvg_options, decltype(&resvg_options_destroy)>;

// No drawing can read a file, since scripts/get-windows-libraries builds resvg without that.
ResvgOptions resvgOptions(bool withFonts)
{
    constexpr float cssPixelsAnInch = 96;
    ResvgOptions options(resvg_options_create(), resvg_options_destroy);
    resvg_options_set_dpi(options.get(), cssPixelsAnInch);
    if (withFonts)
        resvg_options_load_system_fonts(options.get());
    return options;
}

// Listing the computer's fonts is slow, so it is done once, and only for a drawing with text.
const resvg_options* optionsFor(const SvgMarkup& markup)
{
    static const ResvgOptions plain = resvgOptions(false);
    if (!markup.hasText)
        return plain.get();
    static const ResvgOptions withFonts = resvgOptions(true);
    return withFonts.get();
}

tl::unexpected<schema::Problem> notADrawing(std::string_view detail)
{
    return schema::failure(fmt::format("It is not a PNG, JPEG, WebP or SVG image, or it is damaged. ({})", detail));
}

} // namespace

schema::Result<Svg> Svg::open(std::string_view bytes)
{
    const SvgMarkup markup = readSvgMarkup(bytes);
    if (!markup.isWellFormed)
        return notADrawing("Its XML is not well formed");
    // Mending also turns it into UTF-8, which is all that resvg reads.
    const QByteArray mended = mendedSvg(bytes);
    resvg_render_tree* tree = nullptr;
    const int status = resvg_parse_tree_from_data(mended.constData(), mended.size(), optionsFor(markup), &tree);
    if (status != RESVG_OK)
        return notADrawing(status == RESVG_ERROR_INVALID_SIZE                 ? "It has no size"
                               : status == RESVG_ERROR_ELEMENTS_LIMIT_REACHED ? "It has over a million elements"
                                                                              : "It could not be parsed");
    Svg svg;
    svg.m_handle.reset(tree, resvg_tree_destroy);
    const resvg_size size = resvg_get_image_size(tree);
    svg.m_size = {size.width, size.height};
    return svg;
}

std::string Svg::renderer()
{
    return "resvg " RESVG_VERSION;
}

schema::Result<QImage> Svg::draw(QSize whole, QRect part) const
{
    // resvg cuts a filter's input off at twice the canvas's height around it, so a thin strip is drawn as a taller one.
    const int height = std::max(part.height(), std::min(whole.height(), 1024));
    const int top = std::min(part.y(), std::max(0, whole.height() - height));
    QImage image(part.width(), height, QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        return schema::failure("There is not enough memory to draw the image.");
    image.fill(Qt::transparent);
    const resvg_transform placing{static_cast<float>(whole.width() / m_size.width()),
                                  0,
                                  0,
                                  static_cast<float>(whole.height() / m_size.height()),
                                  static_cast<float>(-part.x()),
                                  static_cast<float>(-top)};
    resvg_render(static_cast<const resvg_render_tree*>(m_handle.get()), placing, image.width(), image.height(),
                 reinterpret_cast<char*>(image.bits()));
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return height == part.height() ? image : image.copy(0, part.y() - top, part.width(), part.height());
}

} // namespace bw::media
