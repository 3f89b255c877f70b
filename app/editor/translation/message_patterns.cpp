#include "app/editor/translation/message_patterns.h"

#include <algorithm>

namespace bw::editor {
namespace {

constexpr int deepestMessage = 4;
// Longer text is the designer's, and matching it would hold up the window.
constexpr qsizetype longestMessage = 1000;
constexpr qsizetype mostSentencesInFormat = 4;
// A name may fit a format with fewer letters by chance, as "Man on Horse" fits "%1 on %2".
constexpr qsizetype shortestSureFormat = 16;

const QRegularExpression& blankInFormat()
{
    static const QRegularExpression blank("%(\\d)");
    return blank;
}

// A blank stays within its sentence, unless it is in quotes or brackets, or is all that follows a colon.
QString expressionOfFormat(const QStringList& words)
{
    QString expression = QRegularExpression::escape(words.front());
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QString& before = words[index - 1];
        const bool isLast = index == words.size() - 1 && words[index].isEmpty();
        if (before.endsWith(u'“') || before.endsWith(u'(') || (isLast && before.endsWith(u": ")))
            expression += "(.*?)";
        else if (isLast)
            expression += R"(((?:(?!\. ).)*)(?<![.?]))";
        else
            expression += before.isEmpty() ? R"(((?:(?!\. ).)*))" : R"(((?:(?!\. ).)*?))";
        expression += QRegularExpression::escape(words[index]);
    }
    return QRegularExpression::anchoredPattern(expression);
}

// A name, which may have a namesake's letter after it, or something that is no word at all.
bool isSubjectOfMessage(const QString& text, const MessagePatterns::IsName& isName)
{
    if (text.isEmpty() || !text.front().isLetter())
        return true;
    return isName && (isName(text) || isName(text.section(u' ', 0, -2)));
}

QStringList splitOutsideQuotes(const QString& text, const QRegularExpression& separator)
{
    QStringList parts;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : separator.globalMatch(text)) {
        const QStringView part = QStringView(text).sliced(from, match.capturedStart() - from);
        if (part.count(u'“') <= part.count(u'”')) {
            parts << part.toString();
            from = match.capturedEnd();
        }
    }
    return parts << text.mid(from);
}

} // namespace

void MessagePatterns::add(const QString& english, const QString& translation)
{
    const QStringList words = english.split(blankInFormat());
    if (words.size() == 1) {
        m_fixed[english] = translation;
        return;
    }
    Pattern pattern{words, translation, QRegularExpression(expressionOfFormat(words)), words.join(QString()).size()};
    const auto shorter =
        std::ranges::find_if(m_patterns, [&pattern](const Pattern& each) { return each.length < pattern.length; });
    m_patterns.insert(shorter, std::move(pattern));
}

QString MessagePatterns::translate(const QString& message, const IsName& isName) const
{
    static const QRegularExpression dot(" · ");
    QStringList lines = message.split(u'\n');
    for (QString& line : lines) {
        if (line.size() > longestMessage || (isName && isName(line)))
            continue;
        QStringList parts = splitOutsideQuotes(line, dot);
        for (QString& part : parts)
            part = translateSentences(part, isName, 0);
        line = parts.join(" · ");
    }
    return lines.join(u'\n');
}

// A message may be several in a row, each of one sentence or more.
QString MessagePatterns::translateSentences(const QString& text, const IsName& isName, int depth) const
{
    static const QRegularExpression stop("(?<=[.?]) ");
    static const QRegularExpression colon(": ");
    const QStringList sentences = splitOutsideQuotes(text, stop);
    QString all;
    for (qsizetype first = 0; first < sentences.size();) {
        qsizetype count = std::min(sentences.size() - first, mostSentencesInFormat) + 1;
        std::optional<QString> found;
        while (!found && --count > 0)
            found = translateWhole(sentences.mid(first, count).join(u' '), isName, depth, false);
        if (!all.isEmpty() && !all.endsWith(u'。'))
            all += u' ';
        // A place or a label may stand before the message: "skills.fire: This cannot be empty."
        const QStringList sides = splitOutsideQuotes(sentences[first], colon);
        if (!found && sides.size() > 1 && depth < deepestMessage) {
            const QString rest = sentences.mid(first).join(u' ').mid(sides.front().size() + 2);
            const std::optional<QString> label =
                isName ? translateWhole(sides.front(), isName, depth, false) : std::nullopt;
            return all + label.value_or(sides.front()) + ": " + translateSentences(rest, isName, depth + 1);
        }
        all += found.value_or(sentences[first]);
        first += std::max<qsizetype>(count, 1);
    }
    return all;
}

std::optional<QString> MessagePatterns::translateWhole(const QString& text, const IsName& isName, int depth,
                                                       bool mayBeName) const
{
    if (const auto fixed = m_fixed.find(text); fixed != m_fixed.end() && !mayBeName)
        return isName && isName(text) ? text : *fixed;
    for (const Pattern& pattern : m_patterns) {
        if (mayBeName && pattern.length < shortestSureFormat)
            break;
        if (!std::ranges::all_of(pattern.words, [&text](const QString& words) { return text.contains(words); }))
            continue;
        const QRegularExpressionMatch match = pattern.expression.match(text);
        if (!match.hasMatch())
            continue;
        if (isName && isName(text))
            return text;
        const bool fitsAnything =
            pattern.length < shortestSureFormat && pattern.words.front().isEmpty() && pattern.words.back().isEmpty();
        if (fitsAnything && !isSubjectOfMessage(match.captured(1), isName))
            continue;
        // In one pass, because a name may itself hold a %1.
        QString filled;
        qsizetype from = 0;
        for (const QRegularExpressionMatch& blank : blankInFormat().globalMatch(pattern.translation)) {
            const int number = blank.captured(1).toInt();
            filled += pattern.translation.mid(from, blank.capturedStart() - from)
                + translateBlank(match.captured(number), pattern.words.value(number - 1), isName, depth + 1);
            from = blank.capturedEnd();
        }
        return filled + pattern.translation.mid(from);
    }
    return std::nullopt;
}

// What fills a blank is either the designer's or more of the engine's words, as in "The formula ends where a value
// should be."
QString MessagePatterns::translateBlank(const QString& text, const QString& before, const IsName& isName,
                                        int depth) const
{
    const bool standsApart = before.isEmpty() || before.endsWith(u' ') || before.endsWith(u'(');
    const bool isQuoted = text.startsWith(u'“') && text.endsWith(u'”');
    if (text.isEmpty() || !standsApart || isQuoted || depth > deepestMessage)
        return text;
    if (before.endsWith(u'(') || before.endsWith(u"; ") || (before.endsWith(u": ") && text.contains(u' ')))
        return translateSentences(text, isName, depth);
    return translateWhole(text, isName, depth, !text.front().isLower() && !text.front().isDigit()).value_or(text);
}

} // namespace bw::editor
