#pragma once

#include "engine/battle/compile.h"
#include "tests/engine/properties/random_project.h"

#include <QString>

namespace bw::testing {

struct Drawn {
    int seed = 0;
    battle::RulesetPtr rules;
};

// Drawing and compiling cost more than the battles, so the tests share them.
inline const std::vector<Drawn>& drawnBattles(Mischief mischief)
{
    static std::map<Mischief, std::vector<Drawn>> drawn;
    std::vector<Drawn>& battles = drawn[mischief];
    for (int seed = static_cast<int>(battles.size()) / 4; seed < seedCount(12); ++seed) {
        const content::Content project = randomProject(seed, mischief);
        for (int turns = 0; turns < 4; ++turns)
            battles.push_back(
                {seed, battle::compile(project, {.turns = static_cast<content::TurnSystem>(turns)}).value_or(nullptr)});
    }
    return battles;
}

// `check` returns what went wrong, or nothing. Valid content may still refuse a battle, as on a field with no room.
template <class Check>
QString firstFailure(Check check, Mischief mischief = Mischief::Any)
{
    int fought = 0;
    for (const Drawn& drawn : drawnBattles(mischief)) {
        if (!drawn.rules)
            continue;
        ++fought;
        if (const QString fault = check(drawn.rules, drawn.seed); !fault.isEmpty())
            return QStringLiteral("seed %1, turn system %2: %3")
                .arg(drawn.seed)
                .arg(static_cast<int>(drawn.rules->turns))
                .arg(fault);
    }
    return fought >= seedCount(12) * 2 ? "" : "too few of the projects could be fought";
}

} // namespace bw::testing
