#include "engine/battle/rules/turn_changes.h"
#include "engine/battle/model/scheduler.h"
#include "engine/battle/rules/states.h"

namespace bw::battle {

void cancelPlansAndCharge(Engine& engine, int battler)
{
    BattleState& state = engine.state;
    std::erase_if(state.plans, [battler](const Choice& choice) { return choice.actor == battler; });
    interruptCharge(engine, battler);
    if (!engine.battler(battler).takesTurns())
        dropBonusTurns(engine, battler);
    if (Battler& caster = engine.battler(battler); caster.isCasting()) {
        // Its turn ends here, so the states that it gained in that turn have no countdown to skip.
        caster.castLeft = none;
        caster.inTurn = caster.idle = false;
        beginCountdown(engine, battler, content::Duration::OwnTurns);
        engine.rules.scheduler->finishPlace(engine, battler);
    }
    if (state.deciding == battler) {
        state.deciding = none;
        engine.addTask(Task::Kind::Decide, battler);
    }
}

void interruptCharge(Engine& engine, int battler)
{
    if (engine.battler(battler).isCharging())
        engine.report(
            {EventType::Interrupted, none, battler, std::exchange(engine.battler(battler).charging, {}).action});
}

void grantTurns(Engine& engine, int battler, int turns)
{
    int& bonus = engine.battler(battler).bonusTurns;
    // A charging battler takes no turns until its skill is used.
    if (engine.battler(battler).isCharging())
        return;
    if (bonus == 0)
        engine.state.bonusQueue.push_back(battler);
    turns = std::min(turns, content::maxTurnsAtOnce - bonus);
    bonus += turns;
    engine.report({EventType::TurnsChanged, none, battler, none, static_cast<double>(turns)});
}

void dropBonusTurns(Engine& engine, int battler)
{
    engine.battler(battler).bonusTurns = 0;
    std::erase(engine.state.bonusQueue, battler);
}

void spendTurns(Engine& engine, int battler, int turns)
{
    int& owed = engine.battler(battler).owedTurns;
    turns = std::min(turns, maxOwedTurns - owed);
    owed += turns;
    engine.report({EventType::TurnsChanged, none, battler, none, -static_cast<double>(turns)});
}

} // namespace bw::battle
