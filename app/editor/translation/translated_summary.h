#pragma once

#include "engine/content/languages/texts.h"
#include "engine/content/summary.h"

#include <QString>

namespace bw::editor {

// `content::summary` and `content::breadcrumb` in the editor's language. They are put together again here, because in
// the finished English the project's names cannot be told from the words around them.
QString translatedSummary(const content::Content& content, const schema::Type& type, const schema::Field* field,
                          const schema::Value& value);
QString translatedBreadcrumb(const content::Content& content, const schema::Path& path);

// The same for `content::contextOf`.
QString translatedContext(const content::Content& content, const content::PlayerText& text);
// A line that explains the place at `path`, and may quote the summary of a trigger or a clause there.
QString translatedExplanation(std::string_view english, const content::Content& content, const schema::Path& path);

} // namespace bw::editor
