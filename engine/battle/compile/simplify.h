#pragma once

// Formulas made shorter by what is known of one ruleset, with every result the same to the bit.

#include "engine/battle/kernel.h"
#include "engine/content/skill.h"

#include <optional>
#include <span>

namespace bw::battle {

struct KnownStat {
    std::optional<double> value; // If it is the same for every battler, all through the battle.
    bool neverNegative = false;
};

// In a set of locals; nothing for an operand of another bank.
inline unsigned localBit(const formula::Operand& operand)
{
    return operand.bank == formula::Bank::Local ? 1U << operand.offset : 0;
}

// A program without its text. It holds only while the battlers that it needs are somebody.
struct Outline {
    std::vector<formula::Op> ops;
    std::vector<double> constants;
    formula::Operand result;
    bool needsUser = false;
    bool needsTarget = false;

    std::optional<double> constant() const;
    bool reads(formula::Bank bank) const;
    bool drawsLuck() const;
};

// A call that gives its argument, if that is a number within range.
inline constexpr int checkFunction = formula::rowFunction - 1;

// Nothing for a program that is too large for a kernel, or that runs other formulas.
std::optional<Outline> outlineOf(const formula::Program& program);
// One that runs them all in turn, each reading the one before as the hit's amount.
std::optional<Outline> chained(std::span<const Outline> stages);

// Given a skill, it holds only for those with the same hit kind and accuracy.
Outline simplified(Outline outline, std::span<const KnownStat> stats, const content::Usable* skill = nullptr);

struct Bounds {
    double least = 0;
    double most = 0;

    bool operator==(const Bounds&) const = default;
};

// Of the result, given those of one input. Nothing if it reads any other, or does more than add, subtract, min and max.
std::optional<Bounds> boundsOf(const Outline& outline, const formula::Operand& input, Bounds ofInput);

} // namespace bw::battle
