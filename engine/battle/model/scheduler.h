#pragma once

#include "engine/battle/model/engine.h"

#include <optional>
#include <utility>

namespace bw::battle {

// What the scheduler says happens next.
struct ScheduleItem {
    enum class Kind : std::uint8_t {
        TurnStart,
        TurnEnd,
        Plan, // The battler chooses for the coming round.
        OrderDealt, // Everyone has chosen, and the turn's events have waited for that.
        Place, // The battler takes its turn.
        Cast, // Its casting time is over, and its turn goes on.
        ChargedPlace, // The battler's charged skill is used, as its turn.
        Release, // The battler's charged skill is used between its turns.
        TimedEvent, // A timer, a clock event or a timed state has come due.
        OfferMenu, // The open menu may be answered on this frame.
        NeedTime,
    };

    Kind kind = Kind::NeedTime;
    int battler = none;
};

// A turn system. It has no state of its own: it uses BattleState::schedule and each battler's gauge, bank and
// chargeLeft.
class Scheduler {
public:
    virtual void start(Engine& engine) const = 0;
    // Says what happens next. It may let time pass, which it subtracts from `frames`.
    virtual ScheduleItem next(Engine& engine, int& frames) const = 0;
    virtual void finishPlace(Engine& engine, int battler) const = 0;
    virtual void beginCharge(Engine& engine, int battler, int turns) const = 0;
    // Brings the battler's next turn nearer by this many times its usual wait. A negative number delays it.
    virtual void shift(Engine& engine, int battler, double turns) const = 0;
    // The battler has come into the fight, or back from a fall.
    virtual void enter(Engine& engine, int battler) const = 0;
    // Appends the coming places in the order. It may change `copy`, which is a copy of the battle with no randomness.
    virtual void forecast(Engine& copy, std::vector<ForecastPlace>& places) const = 0;

    // How full the battler's ready gauge is, from 0 to 1.
    virtual double readiness(const Ruleset&, const Battler&) const { return 0; }
    // Whether the hero may let another hero, who is still to come, go first.
    virtual bool mayGiveWay(const View&, int /*hero*/, int /*other*/) const { return false; }
    virtual void giveWay(Engine&, int /*hero*/, int /*other*/) const { }
    // A forced action has used up the battler's place in the round, if the system has rounds.
    virtual void giveUpPlace(Engine&, int /*battler*/) const { }
    virtual void emptyGauge(Engine&, int /*battler*/) const { }
    // The battler has chosen, and acts once this share of a gauge has filled. Only systems with gauges are asked.
    virtual void beginCast(Engine&, int /*battler*/, double /*share*/) const { }

protected:
    ~Scheduler() = default;
};

inline constexpr int maxOwedTurns = 9999;

// Says whether the battler must skip this turn because it spent turns in advance, and counts the turn off.
inline bool forfeitsTurn(Battler& battler)
{
    return battler.owedTurns > 0 && battler.owedTurns-- > 0;
}

} // namespace bw::battle
