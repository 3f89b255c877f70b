#include "engine/battle/evaluate.h"

#include "engine/battle/offers.h"
#include "engine/battle/states.h"
#include "engine/battle/traits.h"
#include "engine/content/vocabulary.h"
#include "engine/formula/machine.h"
#include "engine/formula/watch.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace bw::battle {
namespace {

using content::Word;

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();
constexpr Hit noHit;

double truth(bool holds)
{
    return holds ? 1 : 0;
}

class BattleHost final : public formula::Host {
public:
    BattleHost(const View& view, const Scope& scope, const Hit* hit)
        : m_view(view)
        , m_scope(scope)
        , m_hit(hit                      ? *hit
                    : scope.call != none ? view.state.calls[scope.call].hit
                                         : noHit)
    {
    }

    formula::Banks banks() const
    {
        return {nullptr,
                nullptr,
                m_view.row(m_scope.user),
                m_view.row(m_scope.target),
                m_hit.numbers.data(),
                m_view.state.variables.data()};
    }

    // The words that every hit reads are answered in the machine's own loop.
    [[gnu::always_inline]] double call(int function, double first, double second) override
    {
        const auto word = static_cast<Word>(function);
        if (word >= Word::Accuracy && word < Word::Level)
            return aboutAction(word, static_cast<int>(first));
        if (word == Word::Random)
            return m_view.fraction();
        if (word == Word::RandomInt)
            return std::floor(m_view.fraction() * first);
        if (word == Word::User || word == Word::Target)
            return (word == Word::User ? m_scope.user : m_scope.target) + 1;
        return aboutOthers(function, first, second);
    }

private:
    [[gnu::noinline]] double aboutOthers(int function, double first, double second) const
    {
        if (function == formula::rowFunction)
            return m_view.row(battlerFrom(first))[static_cast<int>(second)];
        const auto word = static_cast<Word>(function);
        if (word >= Word::Level || word == Word::PoolRate)
            return member(word, battlerFrom(first), static_cast<int>(second));
        return aboutBattle(word, first, second);
    }

    // A battler read from nobody's row is no number.
    int battlerFrom(double number) const
    {
        return number >= 1 && number <= m_view.battlerCount() ? static_cast<int>(number) - 1 : none;
    }

    double aboutBattle(Word word, double first, double second) const
    {
        const State& state = m_view.state;
        switch (word) {
        case Word::Source:
            return m_scope.source + 1;
        case Word::Hero:
        case Word::Enemy:
            return named(static_cast<int>(first)) + 1;
        case Word::Turn:
            return state.turn;
        case Word::Frame:
            return static_cast<double>(state.frame);
        case Word::Seconds:
            return static_cast<double>(state.frame) / framesPerSecond;
        case Word::Timer:
            return state.variables[static_cast<int>(first)] / framesPerSecond;
        case Word::Money:
            return state.money;
        case Word::Items:
            return state.stock[static_cast<int>(first)];
        case Word::EscapeTries:
            return state.escapeTries;
        case Word::CountAlive:
        case Word::CountFallen:
            return count(static_cast<Word>(static_cast<int>(first)), word == Word::CountFallen);
        case Word::Highest:
        case Word::Mean:
            return statOver(static_cast<Word>(static_cast<int>(first)), static_cast<int>(second), word == Word::Mean);
        case Word::Distance:
            return distance(battlerFrom(first), battlerFrom(second));
        default:
            return noNumber;
        }
    }

    [[gnu::always_inline]] double aboutAction(Word word, int subject) const
    {
        const ActionDef* action = m_scope.action == none ? nullptr : &m_view.rules.actions[m_scope.action];
        switch (word) {
        case Word::Accuracy:
            return action ? action->record->accuracy : 100;
        case Word::Priority:
            return action ? action->record->priority : 0;
        case Word::Physical:
            return truth(action && action->record->hitKind == content::HitKind::Physical);
        case Word::Magical:
            return truth(action && action->record->hitKind == content::HitKind::Magical);
        case Word::UsingItem:
            return truth(action && action->isItem);
        case Word::UsingAttack:
            return truth(action && m_scope.user != none && m_scope.action == m_view.fighter(m_scope.user).attack);
        case Word::UsingSkill:
            return truth(m_scope.action == subject);
        case Word::IsElement:
            return truth(m_hit.numbers[Hit::Element] == subject + 1);
        case Word::OwnStacks:
            return m_scope.stacks;
        default:
            return noNumber;
        }
    }

    double member(Word word, int index, int subject) const
    {
        if (index == none)
            return word == Word::Alive || word == Word::HasState ? 0 : noNumber;
        const Battler& battler = m_view.battler(index);
        switch (word) {
        case Word::PoolRate:
            return m_view.poolRate(index, subject);
        case Word::Level:
            return battler.level;
        case Word::OwnTurns:
            return battler.ownTurns;
        case Word::Alive:
            return truth(battler.alive());
        case Word::IsHero:
            return truth(battler.hero);
        case Word::IsEnemy:
            return truth(!battler.hero);
        case Word::Charging:
            return truth(battler.isCharging());
        case Word::CanAct:
            return truth(battler.alive() && battler.restriction != content::Restriction::CannotAct);
        case Word::Place:
            return (battler.hero ? battler.slot : battler.member) + 1;
        case Word::LifeRate:
            return m_view.lifeRate(index);
        case Word::Column:
            return battler.cell == none ? 0 : m_view.rules.field.columnOf(battler.cell) + 1;
        case Word::Row:
            return battler.cell == none ? 0 : m_view.rules.field.rowOf(battler.cell) + 1;
        case Word::HasState:
            return truth(stacksOf(m_view, index, subject) > 0);
        case Word::Stacks:
            return stacksOf(m_view, index, subject);
        case Word::Buff:
            return buffStage(m_view, index, subject);
        case Word::RateFor:
            return m_scope.inRate ? noNumber : traitProduct(m_view, index, TraitDef::Kind::ElementRate, subject);
        case Word::Knows:
            return truth(knows(m_view, index, subject));
        default:
            return noNumber;
        }
    }

    // The first of them that is alive, else the first.
    int named(int fighter) const
    {
        int found = none;
        for (int index = m_view.battlerCount() - 1; index >= 0; --index) {
            const Battler& battler = m_view.battler(index);
            if (battler.origin == fighter && (battler.alive() || found == none || !m_view.battler(found).alive()))
                found = index;
        }
        return found;
    }

    bool belongs(const Battler& battler, Word group) const
    {
        const bool userSide = m_view.sidesWithHeroes(m_scope.user);
        const bool heroes =
            group == Word::Heroes || (group == Word::Allies && userSide) || (group == Word::Foes && !userSide);
        return (group == Word::Everyone || battler.hero == heroes) && battler.fighting() && !battler.obstacle;
    }

    int count(Word group, bool fallen) const
    {
        int total = 0;
        for (const Battler& battler : m_view.state.battlers)
            total += belongs(battler, group) && battler.fallen == fallen ? 1 : 0;
        return total;
    }

    // The mean or the highest; 0 for an empty group.
    double statOver(Word group, int stat, bool mean) const
    {
        double result = 0;
        int seen = 0;
        for (int index = 0; index < m_view.battlerCount(); ++index) {
            if (!belongs(m_view.battler(index), group))
                continue;
            const double value = m_view.row(index)[stat];
            result = mean || seen == 0 ? result + value : std::max(result, value);
            ++seen;
        }
        return mean && seen > 0 ? result / seen : result;
    }

    double distance(int from, int to) const
    {
        if (from == none || to == none)
            return noNumber;
        const int start = m_view.battler(from).cell;
        const int end = m_view.battler(to).cell;
        return start == none || end == none ? 0 : m_view.rules.field.distance(start, end);
    }

    const View& m_view;
    const Scope& m_scope;
    const Hit& m_hit;
};

[[gnu::cold, gnu::noinline]] void reportNoNumber(const View& view, int program, const Scope& scope, const Hit* hit)
{
    const ProgramDef& def = view.rules.programs[program];
    const auto same = [&def](const schema::Problem& fault) { return fault.path == def.path; };
    if (!view.journal || std::any_of(view.journal->faults.begin(), view.journal->faults.end(), same))
        return;
    std::vector<std::string> inputs;
    for (const auto& [name, battler] : {std::pair("a", scope.user), std::pair("b", scope.target)})
        inputs.push_back(
            fmt::format("{} = {}", name, battler == none ? "nobody" : view.fighter(battler).record->title()));
    const formula::Banks banks = BattleHost(view, scope, hit).banks();
    for (const formula::Input& input : def.program.inputs) {
        const double value = banks[static_cast<std::size_t>(input.operand.bank)][input.operand.offset];
        inputs.push_back(fmt::format("{} = {}", input.text, schema::numberText(value)));
    }
    reportFault(
        view,
        {def.path,
         fmt::format("“{}” gave no finite number, with {}. It counted as 0.", def.text, fmt::join(inputs, ", "))});
}

} // namespace

double runProgram(const View& view, int program, const Scope& scope, const Hit* hit)
{
    BattleHost host(view, scope, hit);
    formula::Banks banks = host.banks();
    const double value = formula::runWith(view.rules.programs[program].program, banks, host);
    if (std::abs(value) <= largestAmount) [[likely]]
        return value;
    if (std::isfinite(value))
        return std::copysign(largestAmount, value);
    reportNoNumber(view, program, scope, hit);
    return 0;
}

Worked showWorking(const View& view, const Expression& expression, const Scope& scope, const Hit* hit)
{
    if (expression.program == none)
        return {expression.constant};
    const ProgramDef& def = view.rules.programs[expression.program];
    BattleHost host(view, scope, hit);
    formula::Banks banks = host.banks();
    const auto [value, mentioned] = formula::runWatched(def.program, banks, host);
    Worked worked{std::isfinite(value) ? std::clamp(value, -largestAmount, largestAmount) : 0, &def};
    for (std::size_t index = 0; index < mentioned.size(); ++index) {
        const formula::Mention& mention = def.program.mentions[index];
        if (!mentioned[index])
            continue;
        std::erase_if(worked.readings,
                      [&mention](const Worked::Reading& inner) { return inner.offset >= mention.offset; });
        worked.readings.push_back({mention.offset, mention.length, *mentioned[index]});
    }
    return worked;
}

std::vector<std::pair<std::string, double>> Worked::inputs() const
{
    std::vector<std::pair<std::string, double>> named;
    for (const Reading& reading : readings) {
        const std::string name = formula->text.substr(reading.offset, reading.length);
        if (std::none_of(named.begin(), named.end(), [&name](const auto& input) { return input.first == name; }))
            named.emplace_back(name, reading.value);
    }
    return named;
}

// A fault stays out of the hash: the 0 that it counted as is there already.
void reportFault(const View& view, schema::Problem fault)
{
    Journal& journal = *view.journal;
    const int subject = static_cast<int>(journal.faults.size());
    journal.faults.push_back(std::move(fault));
    if (journal.keeps)
        journal.events.push_back(
            {.type = EventType::Fault, .subject = subject, .turn = view.state.turn, .frame = view.state.frame});
}

} // namespace bw::battle
