#pragma once

// The list of schedulers, and the helpers that they share.

#include "engine/battle/model/scheduler.h"

namespace bw::battle {

// The scheduler that runs this turn system.
const Scheduler& schedulerFor(content::TurnSystem system);

const Scheduler& roundsSystem();
const Scheduler& gaugeSystem();
const Scheduler& chargeSystem();

// Whether the opening gives the other side a head start on this battler.
bool isSurprised(const View& view, const Battler& battler);
// Starts a battle turn in a system with no gauges, where each turn moves the clock on by a fixed number of frames.
ScheduleItem startWholeTurn(Engine& engine);

// Forecasts by running the real scheduler with everyone passing, until `enough` is true.
template <class Enough>
void forecastByRunning(Engine& copy, std::vector<ForecastPlace>& places, Enough enough)
{
    constexpr int maxBeats = 20000;
    const Scheduler& system = *copy.rules.scheduler;
    for (int beats = 0; beats < maxBeats && copy.state.turn <= copy.rules.maxTurns; ++beats) {
        int frames = copy.rules.options->framesPerTurn;
        const ScheduleItem item = system.next(copy, frames);
        if (enough(item))
            return;
        if (item.battler == none || item.kind == ScheduleItem::Kind::Plan)
            continue;
        Battler& battler = copy.battler(item.battler);
        places.push_back({item.battler, battler.charging.action, static_cast<int>(places.size()), true});
        battler.charging = {};
        battler.inTurn = battler.inTurn && item.kind != ScheduleItem::Kind::Cast;
        if (item.kind != ScheduleItem::Kind::Release)
            system.finishPlace(copy, item.battler);
    }
}

} // namespace bw::battle
