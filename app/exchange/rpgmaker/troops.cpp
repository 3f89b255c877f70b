#include "app/exchange/rpgmaker/art.h"

// Troops, and what sets off their pages.
namespace bw::exchange::rpgmaker {
namespace {

Value placedMember(Conversion& conversion, const Value& member)
{
    Value placed = spotOnStage(conversion.game, member["x"].number(), member["y"].number());
    placed.set("enemy", conversion.key(Table::Enemies, member["enemyId"]));
    placed.set("hidden", member["hidden"].flag());
    return placed;
}

// The page's most specific condition becomes the trigger, and the others are tested when it fires.
Value pageEvent(Conversion& conversion, const Value& page, const List& members)
{
    const Value& conditions = page["conditions"];
    const bool onTurn = conditions["turnValid"].flag();
    const int every = onTurn ? std::clamp(whole(conditions["turnB"]), 0, 100000) : 1;
    const int first = onTurn && whole(conditions["turnA"]) > 0 ? std::min(whole(conditions["turnA"]), 100000)
        : onTurn                                               ? every
                                                               : 0;
    const int span = std::clamp(whole(page["span"]), 0, 2);
    const bool atTurnEnd = conditions["turnEnding"].flag();

    Value trigger;
    List clauses;
    const auto need = [&](Value asTrigger, Value asClause) {
        if (trigger.isNull() && !atTurnEnd)
            trigger = std::move(asTrigger);
        else
            clauses.push_back(std::move(asClause));
    };
    const auto needLife = [&](const Value& who, const Value& share) {
        const double percent = std::clamp(share.number(), 0.0, 100.0);
        // That holds even for a battler who is hidden, or not in the party.
        if (percent == 100 && who["group"].text() != "nobody")
            return need(formulaClause("true"), formulaClause("true"));
        need(typed("life", {{"who", who}, {"percent", percent}}),
             typed("pool", {{"who", who}, {"amount", exactText(percent)}}));
    };
    if (conditions["enemyValid"].flag())
        needLife(enemyAt(conversion, &members, whole(conditions["enemyIndex"]), "either"), conditions["enemyHp"]);
    if (conditions["actorValid"].flag())
        needLife(heroNumbered(conversion, whole(conditions["actorId"]), "either"), conditions["actorHp"]);
    if (conditions["switchValid"].flag()) {
        const std::string key = conversion.key(Table::Switches, conditions["switchId"]);
        const Value isOn = key.empty() ? formulaClause("false") : typed("switch", {{"variable", key}});
        need(isOn, isOn);
    }

    if (!trigger.isNull()) {
        if (onTurn)
            clauses.push_back(typed("turn", {{"clock", "battle"}, {"first", first}, {"every", every}}));
    } else if (atTurnEnd || (onTurn && first > 0)) {
        trigger = typed(atTurnEnd ? "turn_end" : "turn_start", {{"turn", first}, {"every", every}});
    } else {
        // A page with no condition never runs.
        trigger = onTurn ? typed("battle_start") : formulaClause("false");
    }
    constexpr std::array spans{"once", "once_a_turn", "every_time"};
    return Object{{"trigger", trigger}, {"span", spans[span]}, {"condition", allOf(clauses)}};
}

} // namespace

Object spotOnStage(const Game& game, double x, double y)
{
    const Layout layout = layoutOf(game);
    // MZ lifts the battlefield above its windows.
    const int lift = game.mz ? 24 : 0;
    const auto percent = [](double at, int side) { return std::round(10000 * std::clamp(at / side, 0.0, 1.0)) / 100; };
    return {{"x", percent(layout.box.x() + x, layout.screen.width())},
            {"y", percent(layout.box.y() - lift + y, layout.screen.height())}};
}

List membersOf(const Game& game, const Value& troop)
{
    List members = troop["members"].list();
    std::erase_if(members, [&game](const Value& member) {
        return !game.row(Table::Enemies, whole(member["enemyId"])).isObject();
    });
    return members;
}

Value enemyAt(Conversion& conversion, const List* members, int index, const char* standing)
{
    if (index < 0 || !members)
        return group("enemies", standing, index < 0 ? "" : fmt::format("b.place == {}", index + 1));
    if (index >= std::ssize(*members)) {
        conversion.warn(Cause::MissingRow, fmt::format("The troop has no enemy {}.", index + 1));
        return group("nobody");
    }
    const Value& enemy = (*members)[index]["enemyId"];
    const auto nth = std::count_if(members->begin(), members->begin() + index + 1,
                                   [&enemy](const Value& member) { return member["enemyId"] == enemy; });
    return Object{{"group", "enemy"},
                  {"enemy", conversion.key(Table::Enemies, enemy)},
                  {"nth", static_cast<int>(nth)},
                  {"standing", standing}};
}

Value heroNumbered(Conversion& conversion, int id, const char* standing)
{
    if (id == 0)
        return group("heroes", standing);
    const std::string hero = conversion.key(Table::Actors, id);
    return hero.empty() ? group("nobody") : Object{{"group", "hero"}, {"hero", hero}, {"standing", standing}};
}

Value troopFields(Conversion& conversion, int id)
{
    const Game& game = conversion.game;
    const Value& row = game.row(Table::Troops, id);
    List placed;
    for (const Value& member : row["members"].list()) {
        if (!conversion.key(Table::Enemies, member["enemyId"]).empty())
            placed.push_back(placedMember(conversion, member));
    }
    const List members = membersOf(game, row);
    List events;
    int number = 0;
    for (const Value& page : row["pages"].list()) {
        ++number;
        const List steps = eventSteps(conversion, page["list"], &members);
        if (steps.empty())
            continue;
        Value& event = events.emplace_back(pageEvent(conversion, page, members));
        event.set("name", fmt::format("Page {}", number));
        event.set("steps", steps);
    }
    const auto met = conversion.maps().encounters.find(id);
    const Encounter encounter = met == conversion.maps().encounters.end() ? Encounter() : met->second;
    const auto [floor, walls] = encounter.background.value_or(
        std::pair(game.system["battleback1Name"].text(), game.system["battleback2Name"].text()));
    return Object{{"members", placed},
                  {"events", events},
                  {"background", backgroundOf(conversion, floor, walls)},
                  {"music", tunedSound(conversion, "bgm", encounter.music)},
                  {"party", conversion.shared[testParty]},
                  {"can_escape", encounter.canEscape},
                  {"story_loss", encounter.canLose}};
}

} // namespace bw::exchange::rpgmaker
