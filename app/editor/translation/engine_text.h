#pragma once

// The engine speaks only English. These put its words into the editor's language, where they are shown.

#include <QLocale>

#include <string_view>

namespace bw::content {
class Content;
} // namespace bw::content

namespace bw::editor {

// A label, help text, group, unit, choice or sentence of a field table or a kind.
QString translatedLabel(std::string_view english);
// A problem's message, or a line of a report. Give the project where the text may be one of its names instead.
QString translatedMessage(std::string_view english, const content::Content* project = nullptr);
// Labels and the project's names with › between them.
QString translatedPlace(std::string_view english, const content::Content* project = nullptr);

// For dates and lists, which go with the editor's words. Typed numbers follow the system instead.
QLocale editorLocale();

} // namespace bw::editor
