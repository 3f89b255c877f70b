#include "engine/battle/queries/evaluate.h"
#include "engine/battle/turns/schedulers.h"

namespace bw::battle {
namespace {

using Part = Schedule::Part;

double speedWith(const View& view, int battler, int action)
{
    const Scope scope{battler, none, action};
    if (view.rules.turnOrder.present)
        return evaluate(view, view.rules.turnOrder, scope);
    return evaluate(view, view.rules.speed, scope) + (action == none ? 0 : view.rules.actions[action].record->priority);
}

// A battler's speed for this round's order. With several plans, the slowest counts. Plans are sorted by battler, and
// `plan` is moved past this one's.
double speedInRound(const View& view, int battler, const Plan*& plan)
{
    const Plan* const end = view.state.plans.data() + view.state.plans.size();
    while (plan != end && plan->actor < battler)
        ++plan;
    if (plan == end || plan->actor != battler)
        return speedWith(view, battler, view.battler(battler).charging.action);
    double slowest = maxAmount;
    for (; plan != end && plan->actor == battler; ++plan)
        slowest = std::min(slowest, speedWith(view, battler, plan->action));
    return slowest;
}

// Sorts the round's queue, with the first to act at the back. An insertion sort keeps ties in order of index.
void dealOrder(Engine& engine)
{
    const BattlerSets& sets = engine.state.sets;
    const bool bySpeed = engine.rules.options->order == content::RoundOrder::Speed;
    const Plan* plan = engine.state.plans.data();
    std::array<double, content::maxBattlers> speeds;
    HotList<int>& queue = engine.state.schedule.queue;
    for (const int index : sets.fighting - sets.obstacles) {
        const double speed = bySpeed && !sets.fallen.has(index) ? speedInRound(engine, index, plan) : -maxAmount;
        std::size_t place = queue.size();
        queue.add(index);
        for (; place > 0 && speeds[place - 1] >= speed; --place) {
            queue[place] = queue[place - 1];
            speeds[place] = speeds[place - 1];
        }
        queue[place] = index;
        speeds[place] = speed;
    }
}

class Rounds final : public Scheduler {
public:
    void start(Engine& engine) const override
    {
        for (Battler& battler : engine.state.battlers)
            battler.owedTurns = battler.fighting() && isSurprised(engine, battler) ? 1 : 0;
    }

    ScheduleItem next(Engine& engine, int&) const override
    {
        Schedule& schedule = engine.state.schedule;
        if (schedule.part == Part::Between)
            return startRound(engine);
        if (schedule.part == Part::Acting)
            return nextPlace(engine);
        for (const int index : engine.state.sets.takingTurns.from(schedule.planning)) {
            if (const Battler& battler = engine.battler(index); !battler.isCharging() && battler.owedTurns == 0) {
                schedule.planning = index + 1;
                return {ScheduleItem::Kind::Plan, index};
            }
        }
        return startActing(engine);
    }

    void finishPlace(Engine&, int) const override { }
    void enter(Engine&, int) const override { }
    void beginCharge(Engine& engine, int battler, int turns) const override
    {
        engine.battler(battler).chargeLeft = engine.state.turn + turns;
    }

    // A battler's usual wait is one round. If it has already acted, it can only gain or lose whole turns to come.
    void shift(Engine& engine, int battler, double turns) const override
    {
        std::vector<int>& queue = engine.state.schedule.queue;
        const auto place = std::find(queue.begin(), queue.end(), battler);
        int& owed = engine.battler(battler).owedTurns;
        const int wholeTurns = static_cast<int>(turns);
        owed = std::clamp(owed - wholeTurns, 0, maxOwedTurns);
        if (place == queue.end() || wholeTurns < 0)
            return;
        const auto& battlers = engine.state.battlers;
        const auto length =
            std::count_if(battlers.begin(), battlers.end(), [](const Battler& other) { return other.takesTurns(); });
        const int to = roundAndClamp(static_cast<double>(place - queue.begin()) + turns * static_cast<double>(length),
                                     0, static_cast<int>(queue.size()) - 1);
        queue.erase(place);
        queue.insert(queue.begin() + to, battler);
    }

    // The rest of this round is certain. The next round is shown as it would be with no randomness.
    void forecast(Engine& copy, std::vector<ForecastPlace>& places) const override
    {
        const bool dealt = copy.state.schedule.part == Part::Acting;
        const auto roundEnds = [](const ScheduleItem& item) { return item.kind == ScheduleItem::Kind::TurnEnd; };
        if (dealt)
            forecastByRunning(copy, places, roundEnds);
        const std::size_t certain = places.size();
        forecastByRunning(copy, places, roundEnds);
        for (std::size_t index = certain; index < places.size(); ++index)
            places[index].promised = false;
        for (int index = 0; index < copy.battlerCount(); ++index) {
            if (const Battler& battler = copy.battler(index); battler.isCharging())
                places.push_back(
                    {index, battler.charging.action, static_cast<int>(battler.chargeLeft) - copy.state.turn + 1});
        }
    }

    bool mayGiveWay(const View& view, int hero, int other) const override
    {
        const Battler& giver = view.battler(hero);
        if (view.rules.options->order != content::RoundOrder::Side || giver.acted || giver.moved || giver.inBonusTurn
            || !contains(view.state.schedule.queue, other))
            return false;
        const Battler& taker = view.battler(other);
        return taker.hero && taker.takesTurns() && !taker.isCharging() && taker.owedTurns == 0;
    }

    void giveWay(Engine& engine, int hero, int other) const override
    {
        std::vector<int>& queue = engine.state.schedule.queue;
        std::erase(queue, other);
        queue.insert(queue.end(), {hero, other});
    }

    void giveUpPlace(Engine& engine, int index) const override
    {
        Schedule& schedule = engine.state.schedule;
        Battler& battler = engine.battler(index);
        if (engine.rules.options->forcedActionsAreTurns && schedule.part != Part::Planning) {
            if (!battler.inTurn)
                std::erase(schedule.queue, index);
            // With the queue empty, the end of a round comes next, unless one is still to run its upkeep.
            if (!(engine.state.endingTurn && engine.rules.options->eventsBeforeUpkeep))
                schedule.part = Part::Acting;
            return;
        }
        const bool hasPlaceToCome = schedule.part == Schedule::Part::Planning || contains(schedule.queue, index);
        if (battler.takesTurns() && hasPlaceToCome)
            battler.owedTurns = std::max(battler.owedTurns, 1);
    }

private:
    [[gnu::noinline]] static ScheduleItem startRound(Engine& engine)
    {
        for (Battler& battler : engine.state.battlers)
            battler.inTurn = battler.turnCounted = false;
        engine.state.plans.clear();
        engine.state.schedule.planning = engine.rules.plansRounds ? 0 : content::maxBattlers;
        engine.state.schedule.part = Part::Planning;
        return startWholeTurn(engine);
    }

    [[gnu::noinline]] static ScheduleItem startActing(Engine& engine)
    {
        dealOrder(engine);
        engine.state.schedule.part = Part::Acting;
        if (engine.rules.eventsAfterCommands)
            return {ScheduleItem::Kind::OrderDealt};
        return nextPlace(engine);
    }

    static ScheduleItem nextPlace(Engine& engine)
    {
        Schedule& schedule = engine.state.schedule;
        while (!schedule.queue.empty()) {
            const int index = schedule.queue.back();
            schedule.queue.pop_back();
            Battler& battler = engine.battler(index);
            if (!battler.takesTurns())
                continue;
            if (battler.isCharging() ? battler.chargeLeft <= engine.state.turn : !forfeitsTurn(battler))
                return {battler.isCharging() ? ScheduleItem::Kind::ChargedPlace : ScheduleItem::Kind::Place, index};
        }
        schedule.part = Part::Between;
        return {ScheduleItem::Kind::TurnEnd};
    }
};

} // namespace

const Scheduler& roundsSystem()
{
    static constexpr Rounds system;
    return system;
}

} // namespace bw::battle
