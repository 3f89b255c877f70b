#pragma once

#include "engine/content/content.h"

#include <QString>

namespace bw::editor {

// What the page of a kind with no records suggests.
struct FirstRecord {
    content::Kind kind; // The one to add. A troop needs an enemy, so it may be another than the page's own.
    QString advice;
};

FirstRecord firstRecordFor(const content::Content& content, content::Kind kind);

} // namespace bw::editor
