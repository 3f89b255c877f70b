#pragma once

// How a battle's numbers came about, noted as the engine works them out. Tracing changes nothing in the battle.

#include "engine/battle/verdict.h"

namespace bw::battle {

enum class Purpose : std::uint8_t {
    // A hit, in order.
    HitFormula,
    Critical,
    Stage,
    Reaction, // One that changed or cancelled it.
    Landing, // It has no number of its own; its subject is the element.
    // Rolls.
    Accuracy,
    Evasion,
    Counter,
    Reflection,
    Chance, // A step's own.
    State, // Against the target's rate for the state that is its subject.
    AttackState,
    ShakeOff,
    ExtraAction,
    Escape,
    Drop,
    Recruit,
    // Other numbers.
    Amount, // A step's own.
    Duration,
    StateChance,
    Drain,
    Cost,
    Regeneration,
    Experience,
    Embedded, // In a message.
};

struct About {
    Purpose purpose = Purpose::Amount;
    int subject = none; // The pool, state or element.
    std::string_view name; // Of a stage, or of the record that reacts.
};

// One number worked out, or one roll.
struct Working {
    About about;
    std::size_t event = 0; // The next to be reported, in Battle::events.
    int user = none;
    int target = none;
    int action = none;
    bool bySkill = false; // In an action's own steps, and not in a reaction, a state or an event.
    int hit = none; // Tells a hit's workings from those of the hits that its reactions deal.
    Worked worked; // For a roll, its value is the chance in percent.
    bool isRoll = false;
    std::optional<double> rolled; // From 0 up to 100; it succeeds below the chance. A certainty needs none.

    bool succeeded() const { return rolled ? *rolled < worked.value : worked.value >= 100; }
};

// One of an enemy's rules, as it stood at a choice.
struct Considered {
    const AiRuleDef* rule = nullptr;
    int action = none;
    bool tested = false; // Not if a higher priority had settled the choice.
    Verdict verdict;
    double weight = 0;
    Refusal refusal;
    double odds = 0; // From 0 to 1.
    bool drawn = false;
};

struct Deliberation {
    std::size_t event = 0;
    int battler = none;
    std::vector<Considered> rules; // Highest priority first.
};

struct Trace {
    int firstTurn = 0; // Nothing is noted before it.
    std::vector<Working> workings;
    std::vector<Deliberation> deliberations;

    // What made a Damage, Heal or HitCancelled event: the formula, the critical roll, each stage and reaction, and the
    // landing. Empty for a drain's gain.
    std::vector<const Working*> hitAt(std::size_t event) const;
};

// Each is called just before what it notes, while the luck is still to be drawn.
[[gnu::cold]] void noteWorking(const View& view, About about, const Expression& formula, const Scope& scope,
                               const Hit* hit = nullptr);
[[gnu::cold]] void noteRoll(const View& view, About about, const Expression& percent, const Scope& scope);

// As `evaluate`, for a number that a designer may ask about.
[[gnu::always_inline]] inline double workOut(const View& view, About about, const Expression& formula,
                                             const Scope& scope, const Hit* hit = nullptr)
{
    if (view.traces) [[unlikely]]
        noteWorking(view, about, formula, scope, hit);
    return evaluate(view, formula, scope, hit);
}

// As `View::chance`, likewise.
[[gnu::always_inline]] inline bool roll(const View& view, About about, const Expression& percent, const Scope& scope)
{
    if (view.traces) [[unlikely]]
        noteRoll(view, about, percent, scope);
    return view.chance(evaluate(view, percent, scope));
}

bool rollInFull(const View& view, Purpose purpose, const Expression& percent, const Scope& scope);

// With its short cut, if it has one. The target must be somebody.
[[gnu::always_inline]] inline bool roll(const View& view, About about, const Expression& percent,
                                        const std::optional<ScaledStat>& simply, const Scope& scope)
{
    if (!simply || view.traces || scope.user == none) [[unlikely]]
        return rollInFull(view, about.purpose, percent, scope);
    if (simply->stat == none)
        return view.chance(simply->scale);
    return view.chance(simply->scale * view.row(simply->ofTarget ? scope.target : scope.user)[simply->stat]);
}

inline bool roll(const View& view, About about, double percent, int user, int target)
{
    if (view.traces) [[unlikely]]
        noteRoll(view, about, {none, true, percent}, {user, target});
    return view.chance(percent);
}

// An AI's choice, in order: its rules; each one about to be tested; each one drawn, of which the last is followed.
[[gnu::cold]] void noteRules(const View& view, int battler, std::span<const AiRuleDef> rules);
[[gnu::cold]] void noteTest(const View& view, const AiRuleDef& rule);
[[gnu::cold]] void noteDraw(const View& view, const AiRuleDef& rule);

} // namespace bw::battle
