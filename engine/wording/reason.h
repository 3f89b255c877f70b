#pragma once

// The pieces of an explanation. They are for the designer, so they are not in the project's words.

#include "engine/battle/verdict.h"
#include "engine/playthrough/playthrough.h"
#include "engine/wording/names.h"

namespace bw::wording {

// One line of an explanation.
struct Reason {
    enum class Tone : std::uint8_t { Plain, Good, Bad, Faint };

    std::string label;
    std::string working; // "a.atk * 4  =  52 * 4"
    std::string detail; // Words, below the label.
    std::string result;
    Tone tone = Tone::Plain;
    bool minor = false; // It made no difference.
    schema::Path path; // The field to edit; empty if there is none.
};

// As `number`, with up to four decimals.
std::string fineNumber(double value);

// "52 * 4 - 55 * 2"
std::string withValues(const battle::Worked& worked, std::string (*spell)(double) = fineNumber);
// "a.atk * 4  =  52 * 4", on one line. Blank for a constant.
std::string workingText(const battle::Worked& worked);

// "on", "0:41", "Slime A", "3"
std::string variableText(const battle::Ruleset& rules, const Names& names, int variable, double value);

// A line for each clause: what it asks, and what it found.
std::vector<Reason> clauseReasons(const battle::Ruleset& rules, const Names& names,
                                  const battle::ConditionDef& condition, const battle::Verdict& verdict);

// "Tweak: Warden's HP set to 10%"
std::string tweakText(const battle::Ruleset& rules, const Names& names, const playthrough::PlayedTweak& played);

} // namespace bw::wording
