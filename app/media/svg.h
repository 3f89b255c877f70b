#pragma once

#include "engine/schema/problem.h"

#include <QImage>

#include <algorithm>
#include <memory>

namespace bw::media {

// A drawing, as a browser shows it. It never reads a file or an address: all that it uses must be within it.
class Svg {
public:
    static schema::Result<Svg> open(std::string_view bytes);
    // Identifies the renderer. It changes whenever the same drawing may render differently.
    static std::string renderer();

    // The drawing's own size, at 96 pixels to the inch.
    QSize size() const
    {
        const auto whole = [](double side) { return side > 0 ? qRound(std::clamp(side, 1.0, 1e9)) : 0; };
        return {whole(m_size.width()), whole(m_size.height())};
    }
    // One part of the drawing, as it is when stretched to `whole`.
    schema::Result<QImage> draw(QSize whole, QRect part) const;

private:
    std::shared_ptr<void> m_handle;
    QSizeF m_size;
};

} // namespace bw::media
