#pragma once

#include "app/editor/translation/engine_text.h"
#include "engine/content/fields/kind.h"

#include <QObject>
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
    return translatedLabel(content::info(kind).singular).toLower();
}

// "1 enemy", "3 sets of rules"
QString countOf(content::Kind kind, int count);

// The names that a simulation gives its bot and its party: "sensible", "Wanderers at level 5". A name that the
// designer gave stays as it is.
QString botText(std::string_view name);
QString partyText(std::string_view name);

} // namespace bw::editor
