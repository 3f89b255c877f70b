#include "app/editor/find/search_query.h"

namespace bw::editor {
namespace {

QString foldedForSearch(const QString& text)
{
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return folded;
}

} // namespace

SearchQuery::SearchQuery(const QString& typed)
{
    constexpr int mostWords = 16;
    m_words = foldedForSearch(typed).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords);
}

SearchQuery::Words SearchQuery::wordsIn(const QString& text) const
{
    const QString folded = foldedForSearch(text);
    Words found = 0;
    for (int word = 0; word < m_words.size(); ++word)
        found |= folded.contains(m_words[word]) ? 1U << word : 0;
    return found;
}

int SearchQuery::distance(const QString& name, Words words) const
{
    const QString folded = foldedForSearch(name);
    QString phrase;
    bool startsWords = true;
    for (int word = 0; word < m_words.size(); ++word) {
        if ((words & (1U << word)) == 0)
            continue;
        const QString& wanted = m_words[word];
        if (!folded.contains(wanted))
            return 4;
        startsWords = startsWords && (folded.startsWith(wanted) || folded.contains(u' ' + wanted));
        phrase += phrase.isEmpty() ? wanted : u' ' + wanted;
    }
    if (folded.startsWith(phrase))
        return folded.size() == phrase.size() ? 0 : 1;
    return startsWords ? 2 : 3;
}

} // namespace bw::editor
