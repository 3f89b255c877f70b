#include "engine/wording/event_json.h"

#include "engine/schema/digest.h"

#include <array>

namespace bw::wording {
namespace {

using battle::Event;
using battle::EventType;
using schema::Value;

// In the order of battle::Blocked.
constexpr std::array reasonKeys{"",           "cannot_pay",   "cooling_down", "sealed",        "condition_fails",
                                "no_target",  "out_of_reach", "no_escape",    "already_moved", "already_acted",
                                "empty_menu", "not_offered",  "bad_target",   "bad_answer",    "not_awaited",
                                "cannot_act", "out_of_sight"};

constexpr std::array<std::pair<Event::Flag, const char*>, 9> flagKeys{{
    {Event::Critical, "critical"},
    {Event::Weak, "weak"},
    {Event::Resisted, "resisted"},
    {Event::Evaded, "evaded"},
    {Event::Forced, "forced"},
    {Event::Counter, "counter"},
    {Event::Expired, "expired"},
    {Event::ToReserve, "to_reserve"},
    {Event::StoryLoss, "story_loss"},
}};

std::string recordKey(const battle::Battle& battle, int battler)
{
    return battle.rules().fighters[battle.battler(battler).origin].record->key;
}

void addBattler(Value& json, const std::string& role, const Names& names, int battler)
{
    if (battler == battle::none)
        return;
    const std::string handle = names.handle(battler);
    json.set(role, handle.substr(0, handle.find(':')));
    json.set(role + "_id", handle);
}

void addCue(Value& json, const content::Step& step, const CueValues& values)
{
    static const schema::Type steps = content::describe(static_cast<const content::Step*>(nullptr));
    const schema::Value fields = steps.encode(steps, &step);
    const schema::Type& type = steps.heldBy(fields);
    json.set("step", std::string(type.key));
    std::size_t formulas = 0;
    for (const schema::Field& field : type.fields) {
        if (field.type().shape == schema::Shape::Template)
            json.set(field.key, values.text);
        else if (field.type().shape == schema::Shape::Formula)
            json.set(field.key, values.number(formulas++));
        else if (field.type().isScalar())
            json.set(field.key, fields[field.key]);
    }
}

Value cellJson(const battle::Battle& battle, double cell)
{
    const int columns = battle.rules().troop->columns;
    return Value::Object{{"column", static_cast<int>(cell) % columns + 1},
                         {"row", static_cast<int>(cell) / columns + 1}};
}

void addSubject(Value& json, battle::EventSubject subject, const battle::Battle& battle, const Event& event,
                const Narrator& narrator)
{
    const battle::Ruleset& rules = battle.rules();
    const int index = event.subject;
    switch (index == battle::none ? battle::EventSubject::None : subject) {
    case battle::EventSubject::None:
        return;
    case battle::EventSubject::Action:
        if (rules.actions[index].isItem)
            json.set("item", rules.actions[index].record->key);
        return json.set("skill", rules.actions[index].record->key);
    case battle::EventSubject::Pool:
        return json.set("pool", rules.pools[index].record->key);
    case battle::EventSubject::State:
        return json.set("state", rules.states[index].record->key);
    case battle::EventSubject::Stat:
        return json.set("stat", rules.stats[index]->key);
    case battle::EventSubject::Fighter:
        return json.set(rules.fighters[index].enemy ? "enemy" : "hero", rules.fighters[index].record->key);
    case battle::EventSubject::Variable:
        return json.set("variable", rules.variables[index].record->key);
    case battle::EventSubject::Equipment:
        return json.set("equipment", rules.equipment[index]->key);
    case battle::EventSubject::Class:
        return json.set("class", rules.classes[index].record->key);
    case battle::EventSubject::Hazard:
        json.set("hazard", rules.hazards[index].record->key);
        return json.set("cell", cellJson(battle, event.amount));
    case battle::EventSubject::TroopEvent:
        json.set("name", std::string(rules.events[index].name));
        return json.set("path", schema::dotted(rules.events[index].path));
    case battle::EventSubject::Cue:
        return addCue(json, *rules.cues[index].step, narrator.cue());
    case battle::EventSubject::Fault:
        json.set("path", schema::dotted(battle.faults()[index].path));
        return json.set("message", battle.faults()[index].message);
    }
}

void addEnding(Value& json, const battle::Battle& battle)
{
    constexpr std::array presenceKeys{"fighting", "hidden", "reserve", "gone"};
    Value::List battlers;
    for (int index = 0; index < battle.battlerCount(); ++index) {
        const battle::Battler& battler = battle.battler(index);
        Value pools = Value::Object();
        for (std::size_t pool = 0; pool < battle.rules().pools.size(); ++pool)
            pools.set(battle.rules().pools[pool].record->key, battle.pool(index, static_cast<int>(pool)));
        battlers.emplace_back(Value::Object{{"key", recordKey(battle, index)},
                                            {"id", battle.handle(index)},
                                            {"hero", battler.hero},
                                            {"presence", presenceKeys.at(static_cast<std::size_t>(battler.presence))},
                                            {"hp", battle.life(index)},
                                            {"pools", pools}});
    }
    json.set("outcome", outcomeKey(battle.outcome()));
    json.set("actions", battle.actionCount());
    json.set("battlers", battlers);
    json.set("hash", schema::hexText(battle.hash()));
}

} // namespace

std::string outcomeKey(battle::Outcome outcome)
{
    constexpr std::array keys{"undecided", "victory", "defeat", "escape", "abort", "stalemate"};
    return keys.at(static_cast<std::size_t>(outcome));
}

const char* reasonKey(battle::Blocked reason)
{
    return reasonKeys.at(static_cast<std::size_t>(reason));
}

Value eventJson(const battle::Battle& battle, const Event& event, const Narrator& narrator)
{
    const battle::EventInfo& info = battle::info(event.type);
    if (!info.key)
        return {};
    Value json = Value::Object{{"event", info.key}, {"frame", static_cast<double>(event.frame)}, {"turn", event.turn}};
    addBattler(json, "actor", narrator.names(), event.actor);
    addBattler(json, "target", narrator.names(), event.target);
    addSubject(json, info.subject, battle, event, narrator);
    if (info.amountKey)
        json.set(info.amountKey, event.amount);
    if (info.valueKey)
        json.set(info.valueKey, event.value);
    if (event.reason != battle::Blocked::No)
        json.set("reason", reasonKey(event.reason));
    for (const auto& [flag, key] : flagKeys) {
        if (event.has(flag))
            json.set(key, true);
    }

    if (event.type == EventType::BattleStart) {
        json.set("troop", battle.rules().troop->key);
        json.set("opening", std::array{"normal", "pre_emptive", "ambush"}.at(static_cast<std::size_t>(event.amount)));
    } else if (event.type == EventType::Moved) {
        json.set("from", cellJson(battle, event.amount));
        json.set("to", cellJson(battle, event.value));
    } else if (event.type == EventType::End) {
        addEnding(json, battle);
    }
    return json;
}

} // namespace bw::wording
