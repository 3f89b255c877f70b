#include "engine/battle/rules/endings.h"

#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/rules/spoils.h"
#include "engine/battle/rules/troop_events.h"

namespace bw::battle {
namespace {

using content::Result;

[[gnu::noinline]] bool isReached(const View& view, const EndingDef& ending)
{
    if (ending.when == When::Timer)
        return contains(view.state.timersRunOut, ending.subject);
    if (ending.when == When::TurnEnd)
        return view.state.turnsEnded >= ending.subject;
    if (ending.when == When::Formula)
        return evaluate(view, ending.formula, {}) != 0;
    return holdsAmong(select(view, ending.who, {}), ending.holdsFor,
                      [&view](int battler) { return view.battler(battler).fallen; });
}

[[gnu::noinline]] bool anyHeroFled(const View& view)
{
    const std::vector<Battler>& battlers = view.state.battlers;
    return std::any_of(battlers.begin(), battlers.end(),
                       [](const Battler& battler) { return battler.inParty && battler.presence == Presence::Gone; });
}

} // namespace

void setOutcome(Engine& engine, Result result)
{
    constexpr std::array outcomes{Outcome::Victory, Outcome::Defeat, Outcome::Defeat, Outcome::Escape, Outcome::Abort};
    engine.state.pendingOutcome = outcomes[static_cast<std::size_t>(result)];
    engine.state.storyLoss = result == Result::StoryLoss || (result == Result::Defeat && engine.rules.troop->storyLoss);
    engine.state.requestCheck();
}

void testEndings(Engine& engine)
{
    for (const EndingDef& ending : engine.rules.endings) {
        if (isReached(engine, ending))
            return setOutcome(engine, ending.result);
    }
    const BattlerSets& sets = engine.state.sets;
    const bool heroesStand = !(sets.takingTurns & sets.heroes).empty();
    const bool enemiesStand = !(sets.takingTurns - sets.heroes).empty();
    if (!enemiesStand && (heroesStand || engine.rules.options->bothFall == content::BothFall::Victory))
        setOutcome(engine, Result::Victory);
    else if (!heroesStand)
        setOutcome(engine, anyHeroFled(engine) ? Result::Escape : Result::Defeat);
    else if (engine.state.turnsEnded >= engine.rules.maxTurns)
        engine.state.pendingOutcome = Outcome::Stalemate;
}

void beginClosing(Engine& engine)
{
    BattleState& state = engine.state;
    state.closing = true;
    state.deciding = state.acting = none;
    state.agenda.clear();
    state.dueEvents.clear();
    state.dueCalls.clear();
    queueEvents(engine, When::BattleEnd);
}

void finishBattle(Engine& engine)
{
    BattleState& state = engine.state;
    if (state.pendingOutcome == Outcome::Victory)
        giveSpoils(engine);
    state.outcome = state.pendingOutcome;
    state.awaiting = Awaiting::Nothing;
    state.deciding = state.acting = none;
    engine.report({EventType::End, none, none, none, static_cast<double>(state.outcome), 0,
                   flagIf(state.storyLoss, Event::StoryLoss)});
}

} // namespace bw::battle
