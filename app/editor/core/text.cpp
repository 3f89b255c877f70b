#include "app/editor/core/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bw::editor {

QString countOf(content::Kind kind, int count)
{
    if (kind == content::Kind::Rules)
        return QObject::tr("%n set(s) of rules", nullptr, count);
    if (kind == content::Kind::Equipment)
        return QObject::tr("%n piece(s) of equipment", nullptr, count);
    // These strings are made from the kinds' plurals, so English has no forms for them.
    const QString plural = toQt(content::info(kind).plural).toLower();
    const QString counted =
        QCoreApplication::translate("Counts", QString("%n " + plural).toUtf8().constData(), nullptr, count);
    const QString number = QString::number(count) + u' ';
    return count == 1 && counted == number + plural ? number + nounFor(kind) : counted;
}

QString botText(std::string_view name)
{
    if (name == "novice")
        return QObject::tr("novice");
    if (name == "sensible")
        return QObject::tr("sensible");
    if (name == "expert")
        return QObject::tr("expert");
    if (name == "first-attack")
        return QObject::tr("first-attack");
    return name == "random" ? QObject::tr("random") : toQt(name);
}

QString partyText(std::string_view name)
{
    static const QRegularExpression atLevel("^(.*) at level (\\d+)$");
    const QRegularExpressionMatch match = atLevel.match(toQt(name));
    return match.hasMatch() ? QObject::tr("%1 at level %2").arg(match.captured(1), match.captured(2)) : toQt(name);
}

} // namespace bw::editor
