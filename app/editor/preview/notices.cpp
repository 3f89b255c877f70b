#include "app/editor/preview/notices.h"

#include "app/editor/core/text.h"
#include "engine/wording/refusals.h"

#include <QObject>

namespace bw::editor {

QStringList problemLines(const content::Content& content, const schema::Problems& problems)
{
    constexpr qsizetype maxListed = 3;
    QStringList lines;
    for (const schema::Problem& problem : problems) {
        if (lines.size() == maxListed) {
            lines << QObject::tr("And %1 more.").arg(std::ssize(problems) - maxListed);
            break;
        }
        const std::optional<content::RecordId> id = content::recordOf(problem.path);
        const content::RecordPtr record = id ? content.find(id->kind, id->key) : nullptr;
        const std::string where = record
            ? translatedLabel(content::info(id->kind).singular).toStdString() + " “" + record->title() + "”: "
            : "";
        lines << toQt(where) + translatedMessage(problem.message);
    }
    return lines;
}

QString troubleWith(const LiveFight& fight, const content::Content& content)
{
    const stage::Stage* stage = fight.stage();
    QStringList lines = problemLines(content, fight.errors());
    if (!lines.isEmpty())
        lines.prepend(stage ? QObject::tr("This is the last good battle, until the errors are mended.")
                            : QObject::tr("There is no battle to show until the errors are mended."));
    if (!stage)
        return lines.join(u'\n');
    if (const auto& refusedInput = stage->playthrough().refusedInput())
        lines << QObject::tr("The replay stopped here. Choose again, or undo the edit.\n%1")
                     .arg(translatedMessage(wording::refusedInputText(stage->battle(), *refusedInput)));
    lines << problemLines(stage->battle().rules().content, stage->battle().faults());
    return lines.join(u'\n');
}

} // namespace bw::editor
