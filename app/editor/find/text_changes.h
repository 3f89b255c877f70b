#pragma once

// What replacing some text with another would change in a project.

#include "engine/content/edit.h"

#include <QString>

#include <atomic>

namespace bw::editor {

struct TextReplacement {
    QString find;
    QString replacement;
    bool matchesCase = false;
    bool wholeWords = false;
};

// One occurrence of the text.
struct TextChange {
    // Why it has to stay as it is.
    enum class Refusal { None, NamesSomething, InBraces, BreaksFormula };

    struct Field {
        schema::Path path;
        QString text;
    };

    std::shared_ptr<const Field> field; // Shared by the occurrences in it.
    qsizetype offset = 0;
    QString replacement;
    Refusal refusal = Refusal::None;
    bool isTicked = false;
};

// In the project's order. Those that may be made are ticked. It stops early once `cancelled` is true.
std::vector<TextChange> findTextChanges(const content::Content& content, const TextReplacement& wanted,
                                        const std::atomic<bool>& cancelled);

// An edit for each field that has a ticked change.
std::vector<content::Edit> replacingEdits(const std::vector<TextChange>& changes, const TextReplacement& wanted);

} // namespace bw::editor
