#pragma once

// What a formula's words stand for in a battle.

#include "engine/battle/model/engine.h"
#include "engine/content/vocabulary.h"

#include <cmath>
#include <limits>

namespace bw::battle {

inline constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr Hit noHit;

inline double truth(bool holds)
{
    return holds ? 1 : 0;
}

// The given hit, else the one that the scope names.
inline const Hit& hitOf(const View& view, const Scope& scope, const Hit* hit)
{
    if (hit)
        return *hit;
    return scope.call != none ? view.state.calls[scope.call].hit : noHit;
}

// Formulas hold a battler as its index plus one. Anything else, such as 0 or NaN, is none.
inline int battlerFrom(const View& view, double number)
{
    return number >= 1 && number <= view.battlerCount() ? static_cast<int>(number) - 1 : none;
}

// Answers any formula::Host call.
double anyWord(const View& view, const Scope& scope, const Hit* hit, int function, double first, double second);
double rareWord(const View& view, const Scope& scope, const Hit* hit, content::Word word, double first, double second);

// The words that most hits read are here, so that a kernel has each one inlined.
[[gnu::always_inline]] inline double commonWord(const View& view, const Scope& scope, const Hit* hit,
                                                content::Word word, double first, double second)
{
    using content::Word;
    const auto skill = [&] { return view.rules.actions[scope.action].record; };
    switch (word) {
    case Word::Random:
        return view.fraction();
    case Word::RandomInt:
        return formula::roundDown(view.fraction() * first);
    case Word::User:
        return scope.user + 1;
    case Word::Target:
        return scope.target + 1;
    case Word::Accuracy:
        return scope.action == none ? 100 : skill()->accuracy;
    case Word::Priority:
        return scope.action == none ? 0 : skill()->priority;
    case Word::Physical:
        return truth(scope.action != none && skill()->hitKind == content::HitKind::Physical);
    case Word::Magical:
        return truth(scope.action != none && skill()->hitKind == content::HitKind::Magical);
    case Word::UsingAttack:
        return truth(scope.action != none && scope.user != none && scope.action == view.battler(scope.user).attack);
    case Word::CanAct: {
        const int battler = battlerFrom(view, first);
        return battler == none ? noNumber : truth(view.battler(battler).canAct());
    }
    case Word::LifeRate: {
        const int battler = battlerFrom(view, first);
        return battler == none ? noNumber : view.lifeRate(battler);
    }
    default:
        return rareWord(view, scope, hit, word, first, second);
    }
}

} // namespace bw::battle
