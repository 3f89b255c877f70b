#pragma once

#include "engine/content/content.h"

#include <QString>

namespace bw::editor {

struct Completion {
    QString label; // "hasState("…")"
    QString detail;
    int replaces = 0; // This many characters before the cursor
    QString text; // give way to this.
};

// The words that a formula with this scope could go on with, given all that stands before the cursor.
// There are none once a whole word has been typed.
std::vector<Completion> completionsOf(const content::Content& content, const QString& typed, unsigned scope);

} // namespace bw::editor
