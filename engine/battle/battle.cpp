#include "engine/battle/battle.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/queries/hazards.h"
#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menu_options.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/carried_party.h"
#include "engine/battle/rules/variables.h"
#include "engine/battle/turns/forecast.h"
#include "engine/battle/turns/loop.h"

#include <limits>

namespace bw::battle {
namespace {

// A view with its own copy of the generator, so that a query does not change the battle's rolls.
struct QueryView : View {
    Rng copy;

    explicit QueryView(const Battle& battle)
        : View{battle.rules(), battle.state(), copy}
        , copy(battle.state().rng)
    {
    }
};

bool isAction(const Ruleset& rules, int action)
{
    return action >= 0 && action < static_cast<int>(rules.actions.size());
}

template <class Holds>
std::vector<int> cellsWhere(const grid::Grid& field, Holds holds)
{
    std::vector<int> cells;
    for (int cell = 0; cell < field.size(); ++cell) {
        if (holds(cell))
            cells.push_back(cell);
    }
    return cells;
}

} // namespace

std::string handleOf(const Ruleset& rules, int origin, int number)
{
    const std::string& key = rules.fighters[origin].record->key;
    return number == 1 ? key : key + ':' + std::to_string(number);
}

Battle::Battle(RulesetPtr rules, std::uint64_t seed, Trace* trace)
    : m_rules(std::move(rules))
    , m_journal{.trace = trace}
{
    restart(seed);
}

void Battle::restart(std::uint64_t seed)
{
    m_state = m_rules->opening;
    m_journal.clear();
    Engine engine(*m_rules, m_state, m_journal);
    startBattle(engine, seed);
}

void Battle::reseed(std::uint64_t seed)
{
    m_state.seed = seed;
    m_state.rngStreams = RngStreams(seed);
    m_state.rng = m_state.rngStreams.stream(0);
    for (Plan& plan : m_state.plans)
        plan.outdated = plan.outdated || plan.rule != none;
}

Awaiting Battle::advance(int maxFrames)
{
    Engine engine(*m_rules, m_state, m_journal);
    return runLoop(engine, maxFrames, Until::Pause);
}

Awaiting Battle::advanceToChoice()
{
    Engine engine(*m_rules, m_state, m_journal);
    return runLoop(engine, std::numeric_limits<int>::max(), Until::Choice);
}

[[gnu::flatten, gnu::noinline]] Refusal Battle::submit(const Choice& choice)
{
    Choice validated = choice;
    const Refusal refusal = validateChoice(QueryView(*this), validated);
    if (!refusal)
        submitUnchecked(validated);
    return refusal;
}

[[gnu::flatten, gnu::noinline]] void Battle::submitUnchecked(const Choice& choice)
{
    Engine engine(*m_rules, m_state, m_journal);
    accept(engine, choice);
}

Refusal Battle::check(const Choice& choice) const
{
    Choice validated = choice;
    return validateChoice(QueryView(*this), validated);
}

void Battle::tweak(const Tweak& tweak)
{
    Engine engine(*m_rules, m_state, m_journal);
    if (takesTweaks())
        applyTweak(engine, tweak);
}

std::vector<Option> Battle::options(int menu) const
{
    return optionsOf(QueryView(*this), menu);
}

std::vector<int> Battle::targets(int action) const
{
    if (deciding() == none || !isAction(*m_rules, action))
        return {};
    std::vector<int> candidates;
    for (const int candidate : candidatesFor(QueryView(*this), deciding(), action))
        candidates.push_back(candidate);
    return candidates;
}

bool Battle::needsAim(int action) const
{
    return isAction(*m_rules, action) && battle::needsAim(*m_rules, action) && needsTarget(*m_rules, action);
}

std::vector<int> Battle::cells(const Choice& choice) const
{
    const QueryView view(*this);
    if (deciding() == none || !view.onField())
        return {};
    if (choice.verb == Verb::Move)
        return moveCells(view, deciding());
    if (!isAction(*m_rules, choice.action))
        return {};
    return cellsWhere(m_rules->field, [&](int cell) { return reachesCell(view, deciding(), choice.action, cell); });
}

std::vector<int> Battle::footprint(const Choice& choice) const
{
    const QueryView view(*this);
    const grid::Grid& field = m_rules->field;
    if (deciding() == none || !view.onField() || (choice.cell != none && !field.holds(choice.cell))
        || choice.target >= battlerCount())
        return {};
    if (choice.verb == Verb::Move && choice.cell != none)
        return pathOfMove(view, deciding(), choice.cell);
    if (choice.verb != Verb::Use || !isAction(*m_rules, choice.action))
        return {};
    return areaOf(view, {Verb::Use, deciding(), choice.action, none, std::max(choice.target, none), choice.cell});
}

std::vector<ForecastPlace> Battle::forecast() const
{
    return outcome() == Outcome::Undecided ? forecastOrder(*m_rules, m_state) : std::vector<ForecastPlace>();
}

std::vector<ForecastPlace> Battle::forecast(const Choice& highlighted) const
{
    Choice validated = highlighted;
    return validateChoice(QueryView(*this), validated) ? forecast() : forecastAfter(*m_rules, m_state, validated);
}

std::string Battle::handle(int index) const
{
    const Battler& named = battler(index);
    return handleOf(*m_rules, named.origin, named.number);
}

int Battle::battlerWithHandle(std::string_view wanted) const
{
    if (wanted.ends_with(":1"))
        wanted.remove_suffix(2);
    for (int index = 0; index < battlerCount(); ++index) {
        if (handle(index) == wanted)
            return index;
    }
    return none;
}

double Battle::stat(int battler, int stat) const
{
    return QueryView(*this).row(battler)[stat];
}
double Battle::pool(int battler, int pool) const
{
    return QueryView(*this).pool(battler, pool);
}
double Battle::poolMax(int battler, int pool) const
{
    return QueryView(*this).poolMax(battler, pool);
}
double Battle::variable(int variable, int battler) const
{
    return variableOf(QueryView(*this), variable, battler);
}
bool Battle::timerRuns(int variable) const
{
    return contains(m_state.runningTimers, variable);
}
Carried Battle::carried() const
{
    return packParty(QueryView(*this));
}

double Battle::gauge(int index) const
{
    return battler(index).takesTurns() ? m_rules->scheduler->readiness(*m_rules, battler(index)) : 0;
}

} // namespace bw::battle
