#pragma once

#include "engine/content/content.h"

#include <QString>

namespace bw::editor {

// What was typed into a search, as words that may come in any order.
class SearchQuery {
public:
    // One bit a word.
    using Words = unsigned;

    explicit SearchQuery(const QString& typed = {});

    bool isEmpty() const { return m_words.empty(); }
    Words all() const { return (1U << m_words.size()) - 1; }
    // Those that the text holds, whatever their letter case and accents.
    Words wordsIn(std::string_view text) const;
    Words wordsIn(const QString& text) const { return wordsIn(text.toStdString()); }
    // In its name, key and tags.
    Words wordsIn(const content::Content& content, content::Kind kind, const content::Record& record) const;
    // How well a name answers these of the words: 0 if it is just them, up to 4 if it lacks some.
    int distance(std::string_view name, Words words) const;
    int distance(const QString& name, Words words) const { return distance(name.toStdString(), words); }

private:
    std::vector<std::string> m_words;
};

} // namespace bw::editor
