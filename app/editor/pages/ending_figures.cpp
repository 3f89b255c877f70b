#include "app/editor/pages/ending_figures.h"

#include "app/editor/translation/translated_summary.h"
#include "engine/content/records/rules.h"
#include "engine/content/records/troop.h"
#include "engine/schema/walk.h"

namespace bw::editor {

QVariantList EndingFigures::evaluateTraced()
{
    const auto troop = resolved<content::Troop>(record().key);
    const bool hasObstacles =
        std::any_of(troop->members.begin(), troop->members.end(), [](const auto& each) { return each.obstacle; });
    QHash<QString, QStringList> ways{
        {"victory",
         {hasObstacles ? tr("When every enemy but the obstacles has fallen") : tr("When every enemy has fallen")}},
        {"defeat", {tr("When every hero has fallen")}}};
    if (troop->canEscape)
        ways["escape"] << tr("When the party runs");

    const content::KindInfo& kind = content::info(content::Kind::Troop);
    const schema::Value whole = kind.encode(*troop);
    schema::walk(kind.type(), whole, [&](const schema::Path& path, const schema::ValueLocation& site) {
        const schema::Value& result = (*site.value)["result"];
        if (!site.applies || !result.isText())
            return;
        // An ending's sentence closes with its result, which the row's title gives.
        ways[toQt(result.text())]
            << (path.front() == "endings"
                    ? translatedSummary(content(), *site.type, site.field, *site.value).section(u':', 0, -2)
                    : tr("By the event “%1”").arg(toQt(troop->events[std::stoul(path[1])].name)));
    });

    const auto* first = content().first<content::Rules>();
    if (const auto rules = resolved<content::Rules>(troop->rules || !first ? troop->rules.key : first->key))
        ways["stalemate"] << tr("After %n turn(s)", nullptr, rules->maxTurns);

    QVariantList rows;
    if (troop->storyLoss) {
        const QStringList defeats = ways.take("defeat");
        ways["story_loss"] = defeats + ways.value("story_loss");
    }
    const std::initializer_list<std::pair<const char*, QString>> results{
        {"victory", tr("Victory")}, {"defeat", tr("Game over")}, {"story_loss", tr("Story loss")},
        {"escape", tr("Escape")},   {"abort", tr("No result")},  {"stalemate", tr("Stalemate")}};
    for (const auto& [result, title] : results) {
        if (ways.contains(result))
            rows << QVariantMap{{"result", result}, {"title", title}, {"ways", ways[result].join(u'\n')}};
    }
    return rows;
}

} // namespace bw::editor
