#pragma once

#include "engine/content/kind.h"

#include <QString>

#include <string_view>

namespace bw::editor {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// "shared event", for the middle of a sentence.
inline QString nounFor(content::Kind kind)
{
    return toQt(content::info(kind).singular).toLower();
}

} // namespace bw::editor
