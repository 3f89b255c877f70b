#pragma once

#include "app/editor/core/text.h"

#include <QVariantMap>

namespace bw::editor {

// A Picker option with only a key and a label. For a record with its picture and detail, see `recordOption`.
inline QVariantMap pickerOption(std::string_view key, std::string_view label)
{
    return {{"key", toQt(key)}, {"label", toQt(label)}};
}

inline QVariantMap choiceOption(const schema::Choice& choice)
{
    return {{"key", toQt(choice.key)}, {"label", translatedLabel(choice.label)}};
}

} // namespace bw::editor
