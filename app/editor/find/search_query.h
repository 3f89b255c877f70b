#pragma once

#include "engine/content/content.h"

#include <QString>

namespace bw::editor {

// In small letters and without accents.
std::string foldedForSearch(std::string_view text);

// What was typed into a search, as words that may come in any order.
class SearchQuery {
public:
    // A bit mask with one bit for each word of the query.
    using Words = unsigned;

    explicit SearchQuery(const QString& typed = {});

    bool isEmpty() const { return m_words.empty(); }
    Words all() const { return (1U << m_words.size()) - 1; }
    // The query words that the text contains, ignoring case and accents.
    Words wordsIn(std::string_view text) const;
    Words wordsIn(const QString& text) const { return wordsIn(text.toStdString()); }
    Words wordsInFolded(std::string_view folded) const;
    // Whether the words stand together, as they were typed.
    bool isPhraseIn(std::string_view folded) const { return folded.find(m_phrase) != std::string_view::npos; }
    // The query words that the record's name, key and tags contain.
    Words wordsIn(const content::Content& content, content::Kind kind, const content::Record& record) const;
    // How closely a name matches these words: from 0 for an exact match to 4 if some are missing.
    int distance(std::string_view name, Words words) const;
    int distance(const QString& name, Words words) const { return distance(name.toStdString(), words); }

private:
    std::vector<std::string> m_words;
    std::string m_phrase;
};

} // namespace bw::editor
