#pragma once

#include "engine/content/steps/selector.h"

#include <variant>

namespace bw::content {

enum class Comparison { AtMost, Below, Equal, NotEqual, AtLeast, Above };
enum class Measure { Percent, Points };
enum class Holding { Has, Lacks };
enum class TurnClock { Battle, Own, OwnWithGauges };
enum class OnOff { On, Off };
enum class Match { All, Any };

struct PoolClause {
    Selector who{Group::User};
    Link<Kind::Pool> pool; // Blank is the life pool, here and in steps.
    Comparison comparison = Comparison::AtMost;
    Formula amount{"50"};
    Measure measure = Measure::Percent;
    Quantifier holdsFor = Quantifier::Any;
};

struct StateClause {
    Selector who{Group::User};
    Holding holding = Holding::Has;
    Link<Kind::State> state;
    Quantifier holdsFor = Quantifier::Any;
};

struct CountClause {
    Selector who{Group::Enemies};
    Comparison comparison = Comparison::AtMost;
    Formula amount{"1"};
};

struct TurnClause {
    TurnClock clock = TurnClock::Own;
    int first = 1;
    int every = 0;
};

struct VariableClause {
    Link<Kind::Variable> variable;
    Comparison comparison = Comparison::AtLeast;
    Formula amount{"1"};
};

struct SwitchClause {
    Link<Kind::Variable> variable;
    OnOff is = OnOff::On;
};

struct ItemClause {
    Link<Kind::Item> item;
    Formula count{"1"};
};

struct ChanceClause {
    Formula percent{"50"};
};

struct FormulaClause {
    Formula formula{"true"};
};

struct Clause : std::variant<PoolClause, StateClause, CountClause, TurnClause, VariableClause, SwitchClause, ItemClause,
                             ChanceClause, FormulaClause> {
    using variant::variant;
};

// With no clauses it always holds.
struct Condition {
    Match match = Match::All;
    std::vector<Clause> clauses;
};

schema::Type describe(const Condition*);
schema::Type describe(const OnOff*);

} // namespace bw::content
