#include "engine/battle/compile/compiler.h"
#include "engine/battle/compile/terrain.h"
#include "engine/battle/rules/troop_events.h"
#include "engine/content/references.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

double framesIn(double seconds)
{
    return formula::roundHalfUp(seconds * framesPerSecond);
}

EventDef compileTrigger(Compiler& compiler, const content::Trigger& trigger)
{
    const auto onTurn = [](When when, const content::TurnTrigger& held) {
        return EventDef{.when = when, .first = held.first, .every = held.every};
    };
    const auto onAction = [&compiler](When when, const content::ActionTrigger& held) {
        return EventDef{.when = when, .subject = compiler.index(held.skill), .who = compiler.selector(held.who, "who")};
    };
    const auto frames = [](const auto& held) { return static_cast<std::int64_t>(framesIn(held.seconds)); };
    return std::visit<EventDef>(
        content::Overloaded{
            [&](const content::BattleStartTrigger&) { return EventDef{.when = When::BattleStart}; },
            [&](const content::TurnStartTrigger& held) { return onTurn(When::TurnStart, held); },
            [&](const content::TurnEndTrigger& held) { return onTurn(When::TurnEnd, held); },
            [&](const content::ClockTrigger& held) { return EventDef{.when = When::Clock, .frames = frames(held)}; },
            [&](const content::TimerTrigger& held) {
                return EventDef{.when = When::Timer, .frames = frames(held), .subject = compiler.index(held.timer)};
            },
            [&](const content::BeforeActionTrigger& held) { return onAction(When::BeforeAction, held); },
            [&](const content::AfterActionTrigger& held) { return onAction(When::AfterAction, held); },
            [&](const content::LifeTrigger& held) {
                return EventDef{.when = When::Life,
                                .who = compiler.selector(held.who, "who"),
                                .amount = {none, true, held.percent},
                                .holdsFor = held.holdsFor};
            },
            [&](const content::FallTrigger& held) {
                return EventDef{
                    .when = When::Fall, .who = compiler.selector(held.who, "who"), .holdsFor = held.holdsFor};
            },
            [&](const content::SwitchTrigger& held) {
                return EventDef{.when = When::Switch, .subject = compiler.index(held.variable)};
            },
            [&](const content::FormulaTrigger& held) {
                return EventDef{.when = When::Formula, .amount = compiler.formula(held.formula, "formula")};
            },
            [&](const content::BattleEndTrigger& held) {
                return EventDef{.when = When::BattleEnd, .subject = static_cast<int>(held.endsIn)};
            }},
        trigger);
}

// Compiles a troop's own event or a shared one.
template <class Source>
void addEvent(Compiler& compiler, const Source& source)
{
    Ruleset& rules = compiler.rules;
    EventDef event = compiler.within("trigger", [&] { return compileTrigger(compiler, source.trigger); });
    if (event.when == When::Fall)
        event.who.standing = content::LifeStatus::Either;
    event.name = source.name;
    event.path = compiler.path();
    event.trigger = &source.trigger;
    event.span = source.span;
    event.condition = compiler.condition(source.condition);
    event.entry = compiler.routine(source.steps, "steps", {applyEnterEvent, static_cast<int>(rules.events.size())});
    rules.eventKinds |= bit(event.when);
    rules.events.push_back(std::move(event));
}

void addSharedEvents(Compiler& compiler, const content::Troop& troop)
{
    for (const content::RecordPtr& listed : compiler.rules.content.records(content::Kind::SharedEvent)) {
        const content::RecordId id{content::Kind::SharedEvent, listed->key};
        const content::RecordPtr record = content::resolved(compiler.rules.content, id);
        const auto& shared = static_cast<const content::SharedEvent&>(*record);
        const auto isItsTag = [&](const std::string& tag) {
            return compiler.tag(tag) == compiler.tag(shared.troopTag);
        };
        const bool applies = shared.runs == content::Runs::InEveryTroop
            || (shared.runs == content::Runs::InTaggedTroops
                && std::any_of(troop.tags.begin(), troop.tags.end(), isItsTag));
        if (const auto* admitted = applies ? compiler.load<content::SharedEvent>(id.key) : nullptr) {
            compiler.enter(id);
            addEvent(compiler, *admitted);
        }
    }
}

EndingDef compileEnding(Compiler& compiler, const content::Ending& ending)
{
    EndingDef def = std::visit<EndingDef>(
        content::Overloaded{[&](const content::TimerEnding& held) {
                                return EndingDef{When::Timer, compiler.index(held.timer)};
                            },
                            [&](const content::TurnsEnding& held) {
                                return EndingDef{When::TurnEnd, held.turns};
                            },
                            [&](const content::FallEnding& held) {
                                return EndingDef{.when = When::Fall,
                                                 .who = compiler.selector(held.who, "who"),
                                                 .holdsFor = held.holdsFor};
                            },
                            [&](const content::FormulaEnding& held) {
                                return EndingDef{When::Formula, none, {}, compiler.formula(held.formula, "formula")};
                            }},
        ending);
    def.who.standing = content::LifeStatus::Either;
    def.result = std::visit([](const auto& held) { return held.result; }, ending);
    return def;
}

void compileField(Compiler& compiler, const content::Troop& troop)
{
    Ruleset& rules = compiler.rules;
    rules.field = fieldOf(troop);
    std::vector<int> hazards;
    for (const content::Terrain& terrain : troop.terrain)
        hazards.push_back(terrain.blocked ? none : compiler.index(terrain.hazard));
    if (std::count(hazards.begin(), hazards.end(), none) == std::ssize(hazards))
        return;
    for (const content::Terrain* terrain : terrainByCell(troop))
        rules.fieldHazards.push_back(terrain ? hazards[terrain - troop.terrain.data()] : none);
}

} // namespace

void compileTroop(Compiler& compiler, const content::Troop& troop)
{
    Ruleset& rules = compiler.rules;
    compiler.enter({content::Kind::Troop, troop.key});
    for (const content::TroopMember& member : troop.members) {
        MemberDef def{&member, compiler.index(member.enemy)};
        for (std::size_t shielded = 0; member.obstacle && shielded < member.shields.size(); ++shielded)
            def.shields.push_back(compiler.named({content::Kind::Enemy, member.shields[shielded].key}));
        rules.hasShields = rules.hasShields || !def.shields.empty();
        rules.members.push_back(std::move(def));
    }
    for (const content::TroopTimer& timer : troop.timers)
        rules.timers.emplace_back(compiler.index(timer.timer), framesIn(timer.seconds));
    compiler.forEach(troop.endings, "endings",
                     [&](const content::Ending& ending) { rules.endings.push_back(compileEnding(compiler, ending)); });
    if (troop.hasField)
        compileField(compiler, troop);
    if (!rules.setup.events)
        return;
    compiler.forEach(troop.events, "events",
                     [&compiler](const content::TroopEvent& event) { addEvent(compiler, event); });
    addSharedEvents(compiler, troop);
}

} // namespace bw::battle
