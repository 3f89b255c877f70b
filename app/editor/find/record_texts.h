#pragma once

// The words and formulas that are written in a record.

#include "engine/content/content.h"
#include "engine/schema/walk.h"

#include <QString>

namespace bw::editor {

using TextVisitor = std::function<void(const schema::Path& withinRecord, const schema::ValueLocation& site)>;

// Visits each text that the record's page shows. What a variant inherits is left to its base.
void forEachText(const content::Content& content, const content::RecordId& record, const TextVisitor& visit);

// The text that leads up to `offset`, on one line, with "…" in place of all but its last `most` characters.
QString textBefore(const QString& text, qsizetype offset, qsizetype most);

} // namespace bw::editor
