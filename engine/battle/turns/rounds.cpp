#include "engine/battle/evaluate.h"
#include "engine/battle/turns/turn_system.h"

namespace bw::battle {
namespace {

using Stage = Schedule::Stage;

// Of several planned actions, the slowest sets the pace.
double speedInRound(const View& view, int battler)
{
    const auto speedWith = [&](int action) {
        const Scope scope{battler, none, action};
        if (view.rules.turnOrder.present)
            return evaluate(view, view.rules.turnOrder, scope);
        return evaluate(view, view.rules.speed, scope)
            + (action == none ? 0 : view.rules.actions[action].record->priority);
    };
    std::optional<double> slowest;
    for (const Choice& plan : view.state.plans) {
        if (plan.actor == battler)
            slowest = std::min(slowest.value_or(largestAmount), speedWith(plan.action));
    }
    return slowest ? *slowest : speedWith(view.battler(battler).charging.action);
}

// The queue holds the first place last. Inserting keeps ties in list order.
void deal(Engine& engine)
{
    std::vector<int>& queue = engine.state.schedule.queue;
    const bool bySpeed = engine.rules.options->order == content::RoundOrder::Speed;
    for (int index = 0; index < engine.battlerCount(); ++index) {
        Battler& battler = engine.battler(index);
        if (!battler.fighting() || battler.obstacle)
            continue;
        battler.bank = bySpeed && !battler.fallen ? speedInRound(engine, index) : -largestAmount;
        queue.push_back(index);
        auto place = queue.end() - 1;
        for (; place != queue.begin() && engine.battler(*(place - 1)).bank >= battler.bank; --place)
            *place = *(place - 1);
        *place = index;
    }
}

class Rounds final : public TurnSystem {
public:
    void start(Engine& engine) const override
    {
        for (Battler& battler : engine.state.battlers)
            battler.owedTurns = battler.fighting() && isSurprised(engine, battler) ? 1 : 0;
    }

    Beat next(Engine& engine, int&) const override
    {
        Schedule& schedule = engine.state.schedule;
        if (schedule.stage == Stage::Between) {
            for (Battler& battler : engine.state.battlers)
                battler.inTurn = battler.turnCounted = false;
            engine.state.plans.clear();
            schedule.planning = engine.rules.plansRounds ? 0 : content::mostBattlers;
            schedule.stage = Stage::Planning;
            return startWholeTurn(engine);
        }
        if (schedule.stage == Stage::Planning) {
            while (schedule.planning < engine.battlerCount()) {
                const Battler& battler = engine.battler(schedule.planning++);
                if (battler.takesTurns() && !battler.isCharging() && battler.owedTurns == 0)
                    return {Beat::Kind::Plan, schedule.planning - 1};
            }
            deal(engine);
            schedule.stage = Stage::Acting;
        }
        return nextPlace(engine);
    }

    void finishPlace(Engine&, int) const override { }
    void enter(Engine&, int) const override { }
    void beginCharge(Engine& engine, int battler, int turns) const override
    {
        engine.battler(battler).chargeLeft = engine.state.turn + turns;
    }

    // A whole wait is the length of the round. One who has had its place can only lose whole turns to come.
    void shift(Engine& engine, int battler, double turns) const override
    {
        std::vector<int>& queue = engine.state.schedule.queue;
        const auto place = std::find(queue.begin(), queue.end(), battler);
        int& owed = engine.battler(battler).owedTurns;
        const int wholeTurns = static_cast<int>(turns);
        owed = std::clamp(owed - wholeTurns, 0, mostOwedTurns);
        if (place == queue.end() || wholeTurns < 0)
            return;
        const auto& battlers = engine.state.battlers;
        const auto length =
            std::count_if(battlers.begin(), battlers.end(), [](const Battler& other) { return other.takesTurns(); });
        const int to = wholeBetween(static_cast<double>(place - queue.begin()) + turns * static_cast<double>(length), 0,
                                    static_cast<int>(queue.size()) - 1);
        queue.erase(place);
        queue.insert(queue.begin() + to, battler);
    }

    // The rest of this round is dealt already; the next is how it would fall with no luck.
    void forecast(Engine& copy, std::vector<ForecastPlace>& places) const override
    {
        const bool dealt = copy.state.schedule.stage == Stage::Acting;
        const auto roundEnds = [](const Beat& beat) { return beat.kind == Beat::Kind::TurnEnd; };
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

private:
    static Beat nextPlace(Engine& engine)
    {
        Schedule& schedule = engine.state.schedule;
        while (!schedule.queue.empty()) {
            const int index = schedule.queue.back();
            schedule.queue.pop_back();
            Battler& battler = engine.battler(index);
            if (!battler.takesTurns())
                continue;
            if (battler.isCharging() ? battler.chargeLeft <= engine.state.turn : !forfeitsTurn(battler))
                return {battler.isCharging() ? Beat::Kind::ChargedPlace : Beat::Kind::Place, index};
        }
        schedule.stage = Stage::Between;
        return {Beat::Kind::TurnEnd};
    }
};

} // namespace

const TurnSystem& roundsSystem()
{
    static constexpr Rounds system;
    return system;
}

bool mayGiveWay(const View& view, int hero, int other)
{
    const Battler& giver = view.battler(hero);
    if (view.rules.turns != content::TurnSystem::Rounds || view.rules.options->order != content::RoundOrder::Side
        || giver.acted || giver.moved || giver.inBonusTurn || !contains(view.state.schedule.queue, other))
        return false;
    const Battler& taker = view.battler(other);
    return taker.hero && taker.takesTurns() && !taker.isCharging() && taker.owedTurns == 0;
}

void giveWay(Engine& engine, int hero, int other)
{
    std::vector<int>& queue = engine.state.schedule.queue;
    std::erase(queue, other);
    queue.insert(queue.end(), {hero, other});
}

} // namespace bw::battle
