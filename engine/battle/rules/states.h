#pragma once

// Adding, removing, ticking and counting down states and buffs.

#include "engine/battle/queries/states.h"

#include <optional>

namespace bw::battle {

struct StateToAdd {
    int state = none;
    int source = none;
    double percent = 100;
    int stacks = 1;
    std::optional<double> duration;
    bool ignoresRate = false;
};

// Rolls for the state, allowing for the battler's immunities and rates, and adds it on a success.
void rollToAddState(Engine& engine, int battler, const StateToAdd& toAdd);
// Puts back a state that a hero had as its last battle ended. Nothing is rolled, and nothing reacts to it.
void restoreState(Engine& engine, int battler, const StateToAdd& held);
void removeState(Engine& engine, int battler, int state, std::optional<int> stacks = {});
// Quietly ends the battler's buffs, and every state whose `kept` field is false.
void clearStates(Engine& engine, int battler, bool content::State::*kept);
// Ends one state that an immunity or a restriction rules out, without recomputing stats. Says whether there was one.
bool dropRuledOutStates(Engine& engine, int battler);
void rollStatesEndingOnDamage(Engine& engine, int battler, const Scope& hit);

// The first instruction of state `subject`'s steps.
void applyEnterStateSteps(Engine& engine, const Instruction& instruction);
void tickEachState(Engine& engine, int battler, content::Tick tick);
void beginEachCountdown(Engine& engine, int battler, content::Duration clock);
// The battler fell or left, so its turn ended without its states' ticks. That turn does not count against their time.
void skipCountdown(Engine& engine, int battler);
void countDownEachState(Engine& engine, int battler, content::Duration clock, std::int64_t by);

// In this function and those below, `battler` may be none, for everyone in the fight.
inline bool hasUpkeep(const View& view, int battler, std::uint32_t upkeep)
{
    if (battler != none)
        return (view.battler(battler).upkeep & upkeep) != 0;
    return (view.rules.upkeep & upkeep) != 0 && !view.state.activeStates.empty();
}

[[gnu::always_inline]] inline void tickStates(Engine& engine, int battler, content::Tick tick)
{
    if (hasUpkeep(engine, battler, upkeepOn(tick))) [[unlikely]]
        tickEachState(engine, battler, tick);
}

// Call this before the ticks that go with a countdown. A state that is added later has missed the ticks, and is not
// counted down.
[[gnu::always_inline]] inline void beginCountdown(Engine& engine, int battler, content::Duration clock)
{
    if (hasUpkeep(engine, battler, upkeepOn(clock))) [[unlikely]]
        beginEachCountdown(engine, battler, clock);
}

[[gnu::always_inline]] inline void countDownStates(Engine& engine, int battler, content::Duration clock,
                                                   std::int64_t by = 1)
{
    if (hasUpkeep(engine, battler, upkeepOn(clock))) [[unlikely]]
        countDownEachState(engine, battler, clock, by);
}

void addBuff(Engine& engine, int battler, int stat, int stages, int turns);
void countDownBuffs(Engine& engine, int battler);

// What follows a battler's actions: the buffs and states that are counted in its own turns count down, or run out.
[[gnu::always_inline]] inline void countDownAfterTurn(Engine& engine, int battler)
{
    countDownStates(engine, battler, content::Duration::OwnTurns, engine.rules.countsAtRoundEnd ? 0 : 1);
    if (!engine.state.buffs.empty()) [[unlikely]]
        countDownBuffs(engine, battler);
}

// With Ruleset::countsAtRoundEnd they count down here instead, and one that reaches 0 stays until `countDownAfterTurn`.
void countDownOwnTurns(Engine& engine, int battler);

} // namespace bw::battle
