#include "app/extract/source_messages.h"

#include <QRegularExpression>

#include <vector>

namespace bw::extract {
namespace {

constexpr QChar blankMark = QChar::ObjectReplacementCharacter;

struct Token {
    QString text; // A literal's is without its quotes.
    bool isLiteral = false;
    QStringList calls; // The functions in whose brackets it stands, the innermost last.

    bool is(QStringView sign) const { return !isLiteral && text == sign; }
};

// Drops comments and raw strings, and joins neighbouring literals as the compiler does.
std::vector<Token> tokensOf(const QString& source)
{
    static const QRegularExpression next(
        R"re((//[^\n]*|#include[^\n]*|R"(\w*)\([\s\S]*?\)\2")|"((?:[^"\\\n]|\\.)*)"|'(?:[^'\\\n]|\\.)+'|\w[\w']*(?<!')|::|\+=|==|!=|\S)re");
    std::vector<Token> tokens;
    QStringList calls;
    for (const QRegularExpressionMatch& match : next.globalMatch(source)) {
        if (match.hasCaptured(1))
            continue;
        Token token{match.captured(), match.hasCaptured(3), calls};
        if (token.isLiteral)
            token.text = match.captured(3).replace("\\\"", "\"");
        if (token.is(u"("))
            calls << (tokens.empty() ? QString() : tokens.back().text);
        else if (token.is(u")") && !calls.isEmpty())
            calls.removeLast();
        if (token.isLiteral && !tokens.empty() && tokens.back().isLiteral)
            tokens.back().text += token.text;
        else
            tokens.push_back(std::move(token));
    }
    return tokens;
}

std::size_t endOfOperand(const std::vector<Token>& tokens, std::size_t at)
{
    for (int depth = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.isLiteral || token.text.size() > 1)
            continue;
        if (depth == 0 && QStringView(u"+,;?:)]}").contains(token.text))
            break;
        depth += QStringView(u"([{").contains(token.text) ? 1 : QStringView(u")]}").contains(token.text) ? -1 : 0;
    }
    return at;
}

// The literal at `at` and all that + joins to it. Marks the literals that it takes in.
QString joinedText(const std::vector<Token>& tokens, std::size_t at, std::vector<bool>& taken)
{
    static const QRegularExpression field("\\{\\{|\\}\\}|\\{[^{}]*(?:\\{\\})?[^{}]*\\}");
    QString text = tokens[at].text;
    if (tokens[at - 1].is(u"(") && tokens[at].calls.endsWith("format")) {
        text.clear();
        qsizetype from = 0;
        for (const QRegularExpressionMatch& match : field.globalMatch(tokens[at].text)) {
            const bool isBrace = match.captured() == u"{{" || match.captured() == u"}}";
            text += tokens[at].text.mid(from, match.capturedStart() - from);
            text += isBrace ? match.captured().front() : blankMark;
            from = match.capturedEnd();
        }
        text += tokens[at].text.mid(from);
    }
    if (tokens[at - 1].is(u"+") || tokens[at - 1].is(u"+="))
        text.prepend(blankMark);
    for (++at; at + 1 < tokens.size() && tokens[at].is(u"+"); at = endOfOperand(tokens, at + 1)) {
        taken[at + 1] = tokens[at + 1].isLiteral;
        text += tokens[at + 1].isLiteral ? tokens[at + 1].text : blankMark;
    }
    return text;
}

// Text that is searched for, run as SQL or already marked for lupdate is not a message.
bool isForShow(const Token& literal)
{
    static const QStringList others{
        "static_assert",      "tr", "starts_with", "startsWith", "contains",      "find", "replace",
        "QRegularExpression", "is", "field",       "choiceOf",   "QStringLiteral"};
    return std::ranges::none_of(literal.calls, [](const QString& call) { return others.contains(call); });
}

// A piece that is written to follow or lead up to other text gets a blank on that side.
QString completed(QString text, const Token& literal)
{
    static const QRegularExpression follows("^[ ,:]+[a-z·]|^(is|has|was|does|could|already|exists|and the) .*\\.");
    static const QRegularExpression blanks(QString(blankMark) + u'+');
    const bool isAboutFile = literal.calls.contains("fileFailure") && text.front().isLower();
    if (isAboutFile || text.contains(follows))
        text.prepend(text.front().isLetter() ? QString(blankMark) + u' ' : QString(blankMark));
    if (text.endsWith(u' '))
        text += blankMark;
    // Sentences are matched one after another, so one that is only put before or after this one needs no blank.
    static const QRegularExpression otherSentence("^\\x{FFFC} (?=[A-Z])|(?<=[a-z”)\\x{FFFC}][.?]) ?\\x{FFFC}$");
    text = text.replace(blanks, blankMark).remove(otherSentence).trimmed();
    for (int number = 1; text.contains(blankMark); ++number)
        text.replace(text.indexOf(blankMark), 1, u'%' + QString::number(number));
    return text;
}

} // namespace

QStringList messagesIn(const QString& source)
{
    static const QRegularExpression words("[a-z]{2}[:,]? | [a-z]{2}|^[A-Z][a-z]+$");
    static const QRegularExpression sql("^[A-Z]{5,} ");
    const std::vector<Token> tokens = tokensOf(source);
    std::vector<bool> taken(tokens.size());
    QStringList messages;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (!tokens[at].isLiteral || taken[at] || !isForShow(tokens[at]) || tokens[at - 1].is(u"==")
            || tokens[at - 1].is(u"!="))
            continue;
        if (const QString text = joinedText(tokens, at, taken); text.contains(words) && !text.contains(sql))
            messages << completed(text, tokens[at]);
    }
    return messages;
}

QStringList sentencesIn(const QString& source)
{
    static const QRegularExpression field("\\{[a-z_]+\\}");
    QStringList sentences;
    for (const Token& token : tokensOf(source)) {
        if (token.isLiteral && token.text.contains(field))
            sentences << token.text;
    }
    return sentences;
}

} // namespace bw::extract
