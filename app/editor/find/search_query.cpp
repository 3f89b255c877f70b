#include "app/editor/find/search_query.h"

#include "app/editor/core/text.h"
#include "engine/content/variants.h"

namespace bw::editor {

std::string foldedForSearch(std::string_view text)
{
    // Every name in the project is case-folded on each keystroke, so plain ASCII takes a fast path.
    std::string plain(text);
    bool isAscii = true;
    for (char& letter : plain) {
        isAscii = isAscii && static_cast<unsigned char>(letter) < 0x80;
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (isAscii)
        return plain;
    QString folded = toQt(text).normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return folded.toStdString();
}

SearchQuery::SearchQuery(const QString& typed)
{
    constexpr int maxWords = 16;
    const QString folded = toQt(foldedForSearch(typed.toStdString()));
    for (const QString& word : folded.simplified().split(u' ', Qt::SkipEmptyParts).mid(0, maxWords))
        m_words.push_back(word.toStdString());
    m_phrase = folded.simplified().toStdString();
}

SearchQuery::Words SearchQuery::wordsIn(std::string_view text) const
{
    return wordsInFolded(foldedForSearch(text));
}

SearchQuery::Words SearchQuery::wordsInFolded(std::string_view folded) const
{
    Words found = 0;
    for (std::size_t word = 0; word < m_words.size(); ++word)
        found |= folded.find(m_words[word]) != std::string::npos ? 1U << word : 0;
    return found;
}

SearchQuery::Words SearchQuery::wordsIn(const content::Content& content, content::Kind kind,
                                        const content::Record& record) const
{
    Words found = wordsIn(record.name);
    if (found == all())
        return found;
    found |= wordsIn(record.key);
    for (const std::string& tag : content::tagsOf(content, kind, record))
        found |= wordsIn(tag);
    return found;
}

int SearchQuery::distance(std::string_view name, Words words) const
{
    const std::string folded = foldedForSearch(name);
    std::string phrase;
    bool startsWords = true;
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        if ((words & (1U << word)) == 0)
            continue;
        const std::string& wanted = m_words[word];
        if (folded.find(wanted) == std::string::npos)
            return 4;
        startsWords = startsWords && (folded.starts_with(wanted) || folded.find(' ' + wanted) != std::string::npos);
        phrase.append(phrase.empty() ? "" : " ").append(wanted);
    }
    if (folded.starts_with(phrase))
        return folded.size() == phrase.size() ? 0 : 1;
    return startsWords ? 2 : 3;
}

} // namespace bw::editor
