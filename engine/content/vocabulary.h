#pragma once

// The words that formulas know besides the project's own stats, pools and variables.

#include "engine/content/fields/scope.h"
#include "engine/formula/vocabulary.h"

#include <span>

namespace bw::content {

enum class Word {
    // Defined by the project.
    Stat,
    Pool,
    PoolMax,
    PoolRate,
    OwnVariable,
    Variable,
    Timer,
    // These are stored in the Context bank, in this order.
    Value,
    Critical,
    Weak,
    Resisted,
    ElementRate,
    Healing,
    Variance,
    // Other words that need no battler.
    User,
    Target,
    Source,
    Nobody,
    Heroes,
    Enemies,
    Allies,
    Foes,
    Everyone,
    Turn,
    Frame,
    Seconds,
    Money,
    EscapeTries,
    Random,
    RandomInt,
    CountAlive,
    CountFallen,
    Highest,
    Mean,
    HighestBase,
    Wears,
    IsClass,
    Spares,
    Hero,
    Enemy,
    Items,
    Distance,
    Accuracy,
    Priority,
    Physical,
    Magical,
    UsingItem,
    UsingAttack,
    UsingSkill,
    IsElement,
    OwnStacks,
    // Only for screens.
    Life,
    LifeMax,
    TurnGauge,
    UsesGauges,
    FrontView,
    Boss,
    // Members of a battler, as in `a.level`.
    Level,
    OwnTurns,
    Alive,
    IsHero,
    IsEnemy,
    Charging,
    CanAct,
    Place,
    LifeRate,
    Column,
    Row,
    HasState,
    Stacks,
    Buff,
    RateFor,
    Knows,
};

struct WordInfo {
    std::string_view name;
    Word word;
    unsigned needs = ReadsBattle;
    formula::Type type = formula::Type::Number;
    std::vector<formula::Parameter> parameters;
};

std::span<const WordInfo> freeWords();
std::span<const WordInfo> memberWords();
const WordInfo* findWord(std::span<const WordInfo> words, std::string_view name);

} // namespace bw::content
