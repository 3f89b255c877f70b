#pragma once

#include <QStringList>

namespace bw::editor {

// What was typed into a search, as words that may come in any order.
class SearchQuery {
public:
    // One bit a word.
    using Words = unsigned;

    explicit SearchQuery(const QString& typed);

    bool isEmpty() const { return m_words.isEmpty(); }
    Words all() const { return (1U << m_words.size()) - 1; }
    // Those that the text holds, whatever their letter case and accents.
    Words wordsIn(const QString& text) const;
    // How well a name answers these of the words: 0 if it is just them, up to 4 if it lacks some.
    int distance(const QString& name, Words words) const;

private:
    QStringList m_words;
};

} // namespace bw::editor
