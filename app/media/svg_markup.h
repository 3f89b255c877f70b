#pragma once

// What can be told of a drawing without drawing it.

#include <QByteArray>

#include <string>

namespace bw::media {

struct SvgMarkup {
    bool isWellFormed = false;
    bool hasText = false;
    bool needsMending = false;
    // A sentence on the first part that will not be drawn, and what to do about it. Blank if all will be.
    std::string omission;
};

SvgMarkup readSvgMarkup(std::string_view bytes);

// The same drawing, with the features that librsvg 2.54 or resvg lacks rewritten in a form that both support.
QByteArray mendedSvg(std::string_view bytes);

} // namespace bw::media
