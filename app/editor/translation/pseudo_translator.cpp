#include "app/editor/translation/pseudo_translator.h"

#include <QRegularExpression>

namespace bw::editor {

QString PseudoTranslator::translate(const char* context, const char* source, const char*, int) const
{
    static const QString small = QStringLiteral("áƀçđéƒğĥíĵķĺɱñóþɋŕšťúʋŵẋýž");
    static const QString capital = QStringLiteral("ÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŤÚƲŴẊÝŽ");
    // Placeholders and file patterns are passed over.
    static const QRegularExpression letterOrCode(R"(%n|\{\w+\}|\(s\)|\*\.\w+|([A-Za-z]))");
    // Qt also asks for things that are not words, such as the names of keys and the direction of writing.
    if (context[0] == 'Q' && qstrcmp(context, "QObject") != 0)
        return {};
    const QString english = QString::fromUtf8(source);
    QString text = english;
    for (const QRegularExpressionMatch& match : letterOrCode.globalMatch(english)) {
        if (!match.hasCaptured(1))
            continue;
        const char16_t letter = english[match.capturedStart()].unicode();
        text[match.capturedStart()] = letter >= u'a' ? small[letter - u'a'] : capital[letter - u'A'];
    }
    return text;
}

} // namespace bw::editor
