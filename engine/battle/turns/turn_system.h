#pragma once

#include "engine/battle/engine.h"

#include <optional>
#include <utility>

namespace bw::battle {

// What is next.
struct Beat {
    enum class Kind : std::uint8_t {
        TurnStart,
        TurnEnd,
        Plan, // The battler chooses for the coming round.
        Place, // It takes its turn.
        ChargedPlace, // Its charged skill goes off as its turn.
        Release, // Its charged skill goes off between its turns.
        Happening, // The clock brought something due.
        OfferMenu, // The open menu may be answered on this frame.
        NeedTime,
    };

    Kind kind = Kind::NeedTime;
    int battler = none;
};

// It keeps nothing itself: its state is State::schedule and each battler's gauge, bank and chargeLeft.
class TurnSystem {
public:
    virtual void start(Engine& engine) const = 0;
    // Takes from `frames` whatever clock time it lets pass while waiting.
    virtual Beat next(Engine& engine, int& frames) const = 0;
    virtual void finishPlace(Engine& engine, int battler) const = 0;
    virtual void beginCharge(Engine& engine, int battler, int turns) const = 0;
    // Brings the battler's turn nearer by this many of its waits; negative puts it off.
    virtual void shift(Engine& engine, int battler, double turns) const = 0;
    // The battler has come into the fight, or back from a fall.
    virtual void enter(Engine& engine, int battler) const = 0;
    // Appends the coming places. It is given a copy of the battle, with no luck, to use up.
    virtual void forecast(Engine& copy, std::vector<ForecastPlace>& places) const = 0;

protected:
    ~TurnSystem() = default;
};

const TurnSystem& roundsSystem();
const TurnSystem& gaugeSystem();
const TurnSystem& chargeSystem();

inline const TurnSystem& turnSystem(const Ruleset& rules)
{
    if (rules.turns == content::TurnSystem::Rounds)
        return roundsSystem();
    return rules.turns == content::TurnSystem::Charge ? chargeSystem() : gaugeSystem();
}

// What Battler::gauge reaches under `atb` and `ctb`.
std::int64_t fullGauge(const Ruleset& rules);

inline constexpr int mostOwedTurns = 9999;

// A battler who has spent turns in advance loses this one instead.
inline bool forfeitsTurn(Battler& battler)
{
    return battler.owedTurns > 0 && battler.owedTurns-- > 0;
}

// Whether the opening gives the other side a head start on this battler.
bool isSurprised(const View& view, const Battler& battler);
// For systems in which a battle turn is not a stretch of the clock, but adds one to it.
Beat startWholeTurn(Engine& engine);

// Runs the real scheduler, with everyone passing, until `enough` says so.
template <class Enough>
void forecastByRunning(Engine& copy, std::vector<ForecastPlace>& places, Enough enough)
{
    constexpr int mostBeats = 20000;
    const TurnSystem& system = turnSystem(copy.rules);
    for (int beats = 0; beats < mostBeats && copy.state.turn <= copy.rules.maxTurns; ++beats) {
        int frames = copy.rules.options->framesPerTurn;
        const Beat beat = system.next(copy, frames);
        if (enough(beat))
            return;
        if (beat.battler == none || beat.kind == Beat::Kind::Plan)
            continue;
        Battler& battler = copy.battler(beat.battler);
        places.push_back({beat.battler, battler.charging.action, static_cast<int>(places.size()), true});
        battler.charging = {};
        if (beat.kind != Beat::Kind::Release)
            system.finishPlace(copy, beat.battler);
    }
}

// In rounds by side, a hero who has done nothing yet may let one who is still to come go first.
bool mayGiveWay(const View& view, int hero, int other);
void giveWay(Engine& engine, int hero, int other);

} // namespace bw::battle
