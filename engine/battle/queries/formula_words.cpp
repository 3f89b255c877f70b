#include "engine/battle/queries/formula_words.h"

#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/queries/states.h"
#include "engine/battle/queries/traits.h"

namespace bw::battle {
namespace {

using content::Word;

double memberWord(const View& view, const Scope& scope, Word word, int index, int subject)
{
    if (index == none)
        return word == Word::Alive || word == Word::HasState ? 0 : noNumber;
    const Battler& battler = view.battler(index);
    switch (word) {
    case Word::PoolRate:
        return view.poolRate(index, subject);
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
    case Word::Place:
        return (battler.hero ? battler.slot : battler.member) + 1;
    case Word::Column:
        return battler.cell == none ? 0 : view.rules.field.columnOf(battler.cell) + 1;
    case Word::Row:
        return battler.cell == none ? 0 : view.rules.field.rowOf(battler.cell) + 1;
    case Word::HasState:
        return truth(stacksOf(view, index, subject) > 0);
    case Word::Stacks:
        return stacksOf(view, index, subject);
    case Word::Buff:
        return buffStage(view, index, subject);
    case Word::RateFor:
        return scope.inRate ? noNumber : traitProduct(view, index, traitKind<content::ElementRateTrait>, subject);
    case Word::Wears:
        return truth(contains(equipmentOf(view, index), view.rules.equipment[subject]->key));
    case Word::IsClass:
        return truth(battler.heroClass == subject);
    case Word::Knows:
        return truth(knows(view, index, subject));
    default:
        return noNumber;
    }
}

// The first living battler of this fighter, or else the first one, or none.
int battlerNamed(const View& view, int fighter)
{
    int found = none;
    for (int index = view.battlerCount() - 1; index >= 0; --index) {
        const Battler& battler = view.battler(index);
        if (battler.origin == fighter && (battler.alive() || found == none || !view.battler(found).alive()))
            found = index;
    }
    return found;
}

bool takesEnemies(const View& view, const Scope& scope, double groupWord)
{
    const auto group = static_cast<Word>(static_cast<int>(groupWord));
    const bool userSide = view.sidesWithHeroes(scope.user);
    return !(group == Word::Heroes || (group == Word::Allies && userSide) || (group == Word::Foes && !userSide));
}

BattlerSet membersOf(const View& view, const Scope& scope, double groupWord)
{
    const BattlerSets& sets = view.state.sets;
    const bool isEveryone = static_cast<Word>(static_cast<int>(groupWord)) == Word::Everyone;
    return (isEveryone ? sets.fighting : sets.side(!takesEnemies(view, scope, groupWord))) - sets.obstacles;
}

// The mean or the highest value of a stat in a group; 0 for an empty group.
double statOver(const View& view, BattlerSet group, int stat, bool mean)
{
    double result = 0;
    int seen = 0;
    for (const int battler : group) {
        const double value = view.row(battler)[stat];
        result = mean || seen == 0 ? result + value : std::max(result, value);
        ++seen;
    }
    return mean && seen > 0 ? result / seen : result;
}

double highestBase(const View& view, BattlerSet group, int stat)
{
    double highest = group.empty() ? 0 : -maxAmount;
    for (const int battler : group)
        highest = std::max(highest, baseStat(view, battler, stat));
    return highest;
}

double distanceBetween(const View& view, int from, int to)
{
    if (from == none || to == none)
        return noNumber;
    const int start = view.battler(from).cell;
    const int end = view.battler(to).cell;
    return start == none || end == none ? 0 : view.rules.field.distance(start, end);
}

} // namespace

double anyWord(const View& view, const Scope& scope, const Hit* hit, int function, double first, double second)
{
    if (function == formula::rowFunction)
        return view.row(battlerFrom(view, first))[static_cast<int>(second)];
    return commonWord(view, scope, hit, static_cast<Word>(function), first, second);
}

double rareWord(const View& view, const Scope& scope, const Hit* hit, Word word, double first, double second)
{
    const BattleState& state = view.state;
    switch (word) {
    case Word::UsingItem:
        return truth(scope.action != none && view.rules.actions[scope.action].isItem);
    case Word::UsingSkill:
        return truth(scope.action == first);
    case Word::IsElement:
        return truth(hitOf(view, scope, hit).numbers[Hit::Element] == first + 1);
    case Word::OwnStacks:
        return scope.stacks;
    case Word::Source:
        return scope.source + 1;
    case Word::Hero:
    case Word::Enemy:
        return battlerNamed(view, static_cast<int>(first)) + 1;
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
        return (membersOf(view, scope, first) - state.sets.fallen).size();
    case Word::CountFallen:
        return (membersOf(view, scope, first) & state.sets.fallen).size()
            + (takesEnemies(view, scope, first) ? state.replaced.fallen : 0);
    case Word::Highest:
    case Word::Mean:
        return statOver(view, membersOf(view, scope, first), static_cast<int>(second), word == Word::Mean);
    case Word::HighestBase:
        return highestBase(view, membersOf(view, scope, first), static_cast<int>(second));
    case Word::Spares:
        return sparesOf(view, static_cast<int>(first));
    case Word::Distance:
        return distanceBetween(view, battlerFrom(view, first), battlerFrom(view, second));
    default:
        return memberWord(view, scope, word, battlerFrom(view, first), static_cast<int>(second));
    }
}

} // namespace bw::battle
