#include "app/editor/pages/rules_figures.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/pictures.h"
#include "engine/lab/analysis/turn_diagram.h"
#include "engine/wording/names.h"

namespace bw::editor {

QVariantList TurnFigures::evaluateTraced()
{
    const std::string troop = chosenRecord("troop", {content::Kind::Troop}).key;
    if (troop.empty())
        return showFailure(tr("Make a troop, and its order of turns will show here."));
    const auto diagram = lab::turnDiagram(content(), troop, record().key);
    if (!diagram)
        return showFailure(diagram.error());
    const std::vector<lab::TurnDiagram::Place>& places = diagram->places;
    if (places.empty())
        return showFailure(tr("Nobody gets a turn. Check the speed and the gauge fill."));

    // Gauges run on the clock; the other systems know only an order.
    const battle::Battle& battle = diagram->battle;
    const bool onClock = content::info(battle.rules().turns).usesGauges;
    const auto lastFrame = static_cast<double>(std::max<std::int64_t>(1, places.back().frame));
    const auto count = static_cast<double>(places.size());
    const auto seconds = [](double frames) { return figure(frames / battle::framesPerSecond); };
    m_scale = onClock ? tr("The first %1 seconds, by battle turns.").arg(seconds(lastFrame))
                      : tr("In order, by battle turns.");
    m_turns.clear();
    std::vector<QVariantList> lanes(battle.battlerCount());
    for (int order = 0; order < std::ssize(places); ++order) {
        const lab::TurnDiagram::Place& place = places[order];
        const auto frame = static_cast<double>(place.frame);
        if (order == 0 || place.turn != places[order - 1].turn) {
            const double start =
                onClock ? 1.0 * place.turn * battle.rules().options->framesPerTurn / lastFrame : order / count;
            m_turns << QVariantMap{{"turn", place.turn}, {"at", start}};
        }
        lanes[place.battler] << QVariantMap{
            {"order", order + 1},
            {"at", onClock ? frame / lastFrame : (order + 0.5) / count},
            {"when", onClock ? tr("after %1 seconds").arg(seconds(frame)) : tr("on turn %1").arg(place.turn)}};
    }
    emit timed();

    const wording::Names names(battle);
    QVariantList rows;
    for (int battler = 0; battler < battle.battlerCount(); ++battler) {
        const bool isHero = battle.battler(battler).hero;
        const content::RecordId id{isHero ? content::Kind::Hero : content::Kind::Enemy,
                                   battle.fighter(battler).record->key};
        if (battle.battler(battler).takesTurns()) {
            rows << QVariantMap{{"name", toQt(names.of(battler))},
                                {"image", thumbnailUrl(content(), id)},
                                {"isHero", isHero},
                                {"places", lanes[battler]}};
        }
    }
    return rows;
}

void VocabularyFigures::add()
{
    const content::Kind kind = content::kindOfKey(m_kind.toStdString()).value();
    form().project().commitTyping();
    const NewRecord made = startingRecord(content(), kind);
    if (form().project().apply(tr("New %1").arg(nounFor(kind)), {made.edit}))
        form().selection().reveal(made.id.path() / "name");
}

QVariantList VocabularyFigures::evaluateTraced()
{
    constexpr std::size_t maxListed = 60;
    const content::KindInfo& kind = content::info(content::kindOfKey(m_kind.toStdString()).value());
    const content::Records& records = content().records(kind.kind);
    const std::string field = m_field.toStdString();
    QVariantList rows;
    for (std::size_t index = 0; index < std::min(records.size(), maxListed); ++index) {
        const content::Record& each = *records[index];
        const schema::Path path = content::RecordId{kind.kind, each.key}.path();
        const schema::Value value = kind.encode(each)[field];
        rows << QVariantMap{{"name", toQt(each.title())},
                            {"key", toQt(each.key)},
                            {"path", toQt(schema::dotted(path))},
                            {"valuePath", field.empty() ? QString("") : toQt(schema::dotted(path / field))},
                            {"value", value.isNumber() ? figure(value.number()) : toQt(value.text())},
                            {"problem", problemAt(path)}};
    }
    if (records.size() > maxListed)
        showFailure(tr("The other %1 are under %2 in the side bar.")
                        .arg(records.size() - maxListed)
                        .arg(translatedLabel(kind.plural)));
    return rows;
}

} // namespace bw::editor
