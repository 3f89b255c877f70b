#include "app/editor/files/game_change_lines.h"

#include "app/editor/core/text.h"

#include <QObject>

namespace bw::editor {
namespace {

QVariantMap gameChangeLine(const content::Content& content, const exchange::writeback::Note& about,
                           const QString& detail)
{
    QString place = translatedLabel(content::info(about.record.kind).singular) + u": "_qs + toQt(about.title);
    if (!about.label.empty())
        place += u" › "_qs + translatedPlace(about.label, &content);
    return {{"place", place},
            {"detail", detail.simplified()},
            {"path", toQt(schema::dotted(schema::joined(about.record.path(), about.path)))}};
}

QVariantList linesOfChanges(const content::Content& content, const std::vector<exchange::writeback::Change>& changes)
{
    using Verb = exchange::writeback::Change::Verb;
    const auto shown = [&content](const std::string& text) {
        return text.empty() ? QObject::tr("(none)") : translatedMessage(text, &content);
    };
    QVariantList lines;
    for (const exchange::writeback::Change& change : changes) {
        if (change.differences.empty())
            lines << gameChangeLine(content, {change.record, change.title},
                                    change.verb == Verb::Added         ? QObject::tr("It will be added.")
                                        : change.verb == Verb::Removed ? QObject::tr("It will be removed.")
                                                                       : QObject::tr("It will be changed."));
        for (const exchange::Difference& each : change.differences)
            lines << gameChangeLine(content, {change.record, change.title, each.path, each.label},
                                    shown(each.before) + u" → "_qs + shown(each.after));
    }
    return lines;
}

} // namespace

QVariantList gameChangeLines(const content::Content& content, const exchange::writeback::Plan& plan,
                             const QString& leftHeading)
{
    QVariantList all;
    const auto addGroup = [&all](const QString& heading, QVariantList lines) {
        if (lines.isEmpty())
            return;
        QVariantMap first = lines.first().toMap();
        first["cause"] = u"%1 (%2)"_qs.arg(heading).arg(lines.size());
        lines.first() = first;
        all += lines;
    };
    const auto linesOfNotes = [&content](const std::vector<exchange::writeback::Note>& notes) {
        QVariantList lines;
        for (const exchange::writeback::Note& note : notes)
            lines << gameChangeLine(content, note, translatedMessage(note.text, &content));
        return lines;
    };
    addGroup(QObject::tr("Changed on both sides"), linesOfNotes(plan.clashes));
    addGroup(QObject::tr("Changes"), linesOfChanges(content, plan.changes));
    addGroup(QObject::tr("Not exactly the same in RPG Maker"), linesOfNotes(plan.remarks));
    addGroup(leftHeading, linesOfNotes(plan.left));
    return all;
}

} // namespace bw::editor
