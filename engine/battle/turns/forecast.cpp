#include "engine/battle/turns/forecast.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/turns/loop.h"

namespace bw::battle {

std::vector<ForecastPlace> forecastOrder(const Ruleset& rules, BattleState state)
{
    Journal journal{.keeps = false};
    Engine copy(rules, state, journal);
    const Scheduler& system = *rules.scheduler;
    state.withoutRandomness = true;

    std::vector<ForecastPlace> places;
    const int deciding = state.planningMenu && rules.plansRounds ? none : state.deciding;
    for (const int index : {state.acting, deciding == state.acting ? none : deciding}) {
        if (index == none)
            continue;
        Battler& battler = copy.battler(index);
        places.push_back({index, battler.releasing ? std::exchange(battler.charging, {}).action : none,
                          static_cast<int>(places.size()), true});
        if (std::exchange(battler.inTurn, false) && !battler.inBonusTurn)
            system.finishPlace(copy, index);
    }
    state.deciding = none;
    for (const int battler : state.bonusQueue) {
        for (int turn = 0; turn < copy.battler(battler).bonusTurns; ++turn)
            places.push_back({battler, none, static_cast<int>(places.size()), true});
    }
    system.forecast(copy, places);
    return places;
}

std::vector<ForecastPlace> forecastAfter(const Ruleset& rules, BattleState state, const Choice& choice)
{
    Journal journal{.keeps = false};
    Engine copy(rules, state, journal);
    state.withoutRandomness = true;
    accept(copy, choice);
    runLoop(copy, 0, Until::NextScheduleItem);
    return forecastOrder(rules, std::move(state));
}

} // namespace bw::battle
