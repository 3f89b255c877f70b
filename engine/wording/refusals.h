#pragma once

#include "engine/playthrough/playthrough.h"
#include "engine/wording/names.h"

namespace bw::wording {

// "Costs 12 SP; Ada has 9". `action` is what was refused, or none. Blank if nothing was refused.
std::string refusalText(const battle::Ruleset& rules, const Names& names, const battle::Refusal& refusal, int action);

// The same, with the names that the battle has now.
std::string refusalText(const battle::Battle& battle, const battle::Choice& choice, const battle::Refusal& refusal);

// Why a replay stopped: "Flare now costs 12 SP; Ada has 9". It is for the designer, so it is not in the project's
// words.
std::string refusedInputText(const battle::Battle& battle, const playthrough::RefusedInput& refusedInput);

// A replay may name a record that has since been deleted.
std::string titleOrKey(const content::Content& content, content::Kind kind, const std::string& key);

// What a menu's line is called.
std::string optionLabel(const battle::Ruleset& rules, const Names& names, const battle::Option& option);

} // namespace bw::wording
