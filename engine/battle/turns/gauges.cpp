// `atb` and `ctb`. They differ only in whether a host must supply the frames that pass.

#include "engine/battle/queries/evaluate.h"
#include "engine/battle/rules/clock.h"
#include "engine/battle/turns/schedulers.h"

#include <cmath>

namespace bw::battle {
namespace {

// Gauges are integers in this unit, so that skipping many frames gives exactly what single frames would.
constexpr std::int64_t gaugeUnit = 65536;

std::int64_t fullGauge(const Ruleset& rules)
{
    return rules.options->fullGauge * gaugeUnit;
}

// Rounded up, so that 29% and then 71% fill it.
std::int64_t partOfGauge(const Ruleset& rules, double share)
{
    return static_cast<std::int64_t>(std::ceil(share * static_cast<double>(fullGauge(rules))));
}

// The battler must be one that takes turns.
bool isReady(const Battler& battler, std::int64_t full)
{
    if (battler.isCasting()) [[unlikely]]
        return battler.castLeft == 0;
    return (battler.isCharging() ? battler.chargeLeft <= 0 : battler.gauge >= full) && !battler.inTurn;
}

// Rounded up. It divides as doubles, because dividing 64-bit integers is ten times slower on many processors.
std::int64_t framesToFill(std::int64_t room, std::int64_t fill)
{
    auto frames = static_cast<std::int64_t>(static_cast<double>(room) / static_cast<double>(fill)) - 1;
    while (frames * fill < room)
        ++frames;
    return frames;
}

// What the battler's gauge gains in a frame. It is rounded up, so that a third of a gauge a frame takes three frames.
[[gnu::noinline]] std::int64_t fillOf(Engine& engine, int index)
{
    Battler& battler = engine.battler(index);
    if (battler.fill == none) {
        const content::Rules& options = *engine.rules.options;
        const double fill = evaluate(engine, engine.rules.fill, {.user = index}) * options.battleSpeed / 100;
        battler.fill = static_cast<std::int64_t>(std::ceil(std::clamp<double>(fill, 0, options.fullGauge) * gaugeUnit));
        engine.state.hasDynamicFills = engine.rules.hasDynamicFill;
    }
    return battler.fill;
}

// If no enemy ever takes a turn, a battle turn still ends after ten minutes, so that the battle does.
constexpr std::int64_t longestTurn = 36000;

// The frame on which this battle turn ends, as far as is known.
std::int64_t lastFrameOfTurn(Engine& engine)
{
    BattleState& state = engine.state;
    if (!engine.rules.options->turnFollowsEnemies)
        return (state.turn + 1) * std::int64_t{engine.rules.options->framesPerTurn} - 1;
    for (const Battler& battler : state.battlers) {
        if (!battler.hero && battler.ownTurns > state.turn)
            state.schedule.lastFrame = state.frame;
    }
    return state.schedule.lastFrame;
}

class Gauges final : public Scheduler {
public:
    void start(Engine& engine) const override
    {
        const bool even = engine.rules.troop->opening == content::Opening::Normal;
        for (int index = 0; index < engine.battlerCount(); ++index) {
            Battler& battler = engine.battler(index);
            const bool isRestricted = engine.rules.stunStopsGauge && battler.restriction != content::Restriction::None;
            if (!battler.takesTurns() || isSurprised(engine, battler) || isRestricted)
                continue;
            const double share =
                even ? std::clamp(evaluate(engine, engine.rules.gaugeStart, {.user = index}) / 100, 0.0, 1.0) : 1;
            battler.gauge = partOfGauge(engine.rules, share);
        }
    }

    ScheduleItem next(Engine& engine, int& frames) const override
    {
        BattleState& state = engine.state;
        Schedule& schedule = state.schedule;
        const bool waitsForHost = content::info(engine.rules.turns).runsInRealTime;
        for (BattlerSet candidates = state.sets.takingTurns;;) {
            if (schedule.part == Schedule::Part::Between) {
                schedule.part = Schedule::Part::Acting;
                schedule.lastFrame = state.frame + longestTurn;
                return {ScheduleItem::Kind::TurnStart};
            }
            if (state.deciding != none && !std::exchange(schedule.offered, true))
                return {ScheduleItem::Kind::OfferMenu};
            if (const ScheduleItem place = nextReady(engine, candidates); place.battler != none)
                return place;
            const std::int64_t lastFrame = lastFrameOfTurn(engine);
            if (state.frame == lastFrame
                && std::exchange(schedule.part, Schedule::Part::Ended) == Schedule::Part::Acting)
                return {ScheduleItem::Kind::TurnEnd};
            if (waitsForHost && frames <= 0)
                return {ScheduleItem::Kind::NeedTime};

            std::int64_t step = std::max<std::int64_t>(1, lastFrame - state.frame);
            step = framesToNextTimedEvent(engine, waitsForHost ? std::min<std::int64_t>(step, frames) : step);
            step = framesToNextReady(engine, step);
            candidates = fillGauges(engine, step);
            frames -= waitsForHost ? static_cast<int>(step) : 0;
            schedule.offered = false;
            if (schedule.part == Schedule::Part::Ended) {
                schedule.part = Schedule::Part::Between;
                ++state.turn;
            }
            if (passTime(engine, step) && schedule.part == Schedule::Part::Acting)
                return {ScheduleItem::Kind::TimedEvent};
        }
    }

    void finishPlace(Engine& engine, int battler) const override
    {
        engine.battler(battler).gauge -= fullGauge(engine.rules);
    }
    void enter(Engine& engine, int battler) const override
    {
        engine.battler(battler).gauge = engine.battler(battler).inTurn ? fullGauge(engine.rules) : 0;
    }

    // The end of its turn will take a full gauge away.
    void emptyGauge(Engine& engine, int index) const override
    {
        Battler& battler = engine.battler(index);
        battler.gauge = battler.inTurn && !battler.inBonusTurn ? fullGauge(engine.rules) : 0;
    }

    void beginCharge(Engine& engine, int battler, int turns) const override
    {
        engine.battler(battler).chargeLeft = std::int64_t{turns} * engine.rules.options->framesPerTurn;
    }

    void beginCast(Engine& engine, int battler, double share) const override
    {
        engine.battler(battler).castLeft = std::max<std::int64_t>(1, partOfGauge(engine.rules, share));
    }

    // During the battler's own turn its gauge is full. Anything pushed on top of that is what remains after the turn.
    void shift(Engine& engine, int index, double turns) const override
    {
        Battler& battler = engine.battler(index);
        const std::int64_t full = fullGauge(engine.rules);
        const std::int64_t most = battler.inTurn && !battler.inBonusTurn ? 2 * full : full;
        battler.gauge = std::clamp(battler.gauge + partOfGauge(engine.rules, turns), -100 * full, most);
    }

    void forecast(Engine& copy, std::vector<ForecastPlace>& places) const override
    {
        constexpr int turnsEach = 3;
        constexpr std::size_t minPlaces = 12;
        constexpr std::size_t maxPlaces = 512;
        std::array<int, content::maxBattlers> owed{};
        for (int index = 0; index < copy.battlerCount(); ++index)
            owed[index] = copy.battler(index).takesTurns() && fillOf(copy, index) > 0 ? turnsEach : 0;
        const auto& battlers = copy.state.battlers;
        const bool anyMoves = contains(owed, turnsEach)
            || std::any_of(battlers.begin(), battlers.end(),
                           [](const Battler& battler) { return battler.isCharging(); });
        forecastByRunning(copy, places, [&](const ScheduleItem& item) {
            const bool allSeen = *std::max_element(owed.begin(), owed.end()) <= 0;
            if (item.kind == ScheduleItem::Kind::Place || item.kind == ScheduleItem::Kind::Cast)
                --owed[item.battler];
            return !anyMoves || places.size() >= maxPlaces || (allSeen && places.size() >= minPlaces);
        });
        // In active time others may overtake a hero whose menu is open, so only the first place is certain. With
        // casting times, not even that one is.
        for (std::size_t index = copy.rules.casts ? 0 : 1;
             (copy.rules.activeTime || copy.rules.casts) && index < places.size(); ++index)
            places[index].promised = false;
    }

    double readiness(const Ruleset& rules, const Battler& battler) const override
    {
        if (rules.stunStopsGauge && !battler.canAct())
            return 0;
        return std::clamp(static_cast<double>(battler.gauge) / static_cast<double>(fullGauge(rules)), 0.0, 1.0);
    }

private:
    // Queues those of `candidates` who are ready, and returns the next to act. Heroes wait while another hero's menu is
    // open.
    static ScheduleItem nextReady(Engine& engine, BattlerSet candidates)
    {
        std::vector<int>& queue = engine.state.schedule.queue;
        const std::int64_t full = fullGauge(engine.rules);
        if (!queue.empty()) {
            std::erase_if(queue, [&](int battler) {
                return !engine.battler(battler).takesTurns() || !isReady(engine.battler(battler), full);
            });
        }
        for (const int index : candidates) {
            Battler& battler = engine.battler(index);
            if (!isReady(battler, full) || contains(queue, index))
                continue;
            if (!battler.isCharging() && !battler.isCasting() && forfeitsTurn(battler))
                battler.gauge = 0;
            else
                queue.push_back(index);
        }
        for (auto next = queue.begin(); next != queue.end(); ++next) {
            const int index = *next;
            Battler& battler = engine.battler(index);
            if (battler.hero && !battler.isCharging() && !battler.isCasting() && engine.state.deciding != none)
                continue;
            queue.erase(next);
            if (std::exchange(battler.castLeft, none) != none) [[unlikely]]
                return {ScheduleItem::Kind::Cast, index};
            return {battler.isCharging() ? ScheduleItem::Kind::Release : ScheduleItem::Kind::Place, index};
        }
        return {};
    }

    static std::int64_t framesToNextReady(Engine& engine, std::int64_t most)
    {
        const std::int64_t full = fullGauge(engine.rules);
        for (const int index : engine.state.sets.takingTurns) {
            const Battler& battler = engine.battler(index);
            if (battler.isCharging()) {
                most = std::min(most, std::max<std::int64_t>(1, battler.chargeLeft));
            } else if (battler.isCasting()) [[unlikely]] {
                if (const std::int64_t fill = fillOf(engine, index); fill * most > battler.castLeft)
                    most = std::max<std::int64_t>(1, framesToFill(battler.castLeft, fill));
            } else if (!battler.inTurn && battler.gauge < full) {
                const std::int64_t fill = battler.fill == none ? fillOf(engine, index) : battler.fill;
                if (battler.gauge + fill * most > full)
                    most = framesToFill(full - battler.gauge, fill);
            }
        }
        return most;
    }

    // Returns the battlers who may now be ready.
    static BattlerSet fillGauges(Engine& engine, std::int64_t frames)
    {
        const std::int64_t full = fullGauge(engine.rules);
        BattlerSet candidates;
        for (const int index : engine.state.sets.takingTurns) {
            Battler& battler = engine.battler(index);
            if (battler.isCharging())
                battler.chargeLeft -= frames;
            else if (battler.isCasting()) [[unlikely]]
                battler.castLeft = std::max<std::int64_t>(0, battler.castLeft - battler.fill * frames);
            else if (!battler.inTurn && battler.gauge < full)
                battler.gauge = std::min(full, battler.gauge + battler.fill * frames);
            if (battler.isCharging() || battler.isCasting() || battler.gauge >= full)
                candidates = candidates | BattlerSet::of(index);
        }
        return candidates;
    }
};

} // namespace

const Scheduler& gaugeSystem()
{
    static constexpr Gauges system;
    return system;
}

} // namespace bw::battle
