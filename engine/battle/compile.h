#pragma once

#include "engine/battle/ruleset.h"

namespace bw::battle {

// Compiles what the setup reaches. Fails with the errors of those records alone, so a draft elsewhere does no harm.
tl::expected<RulesetPtr, schema::Problems> compile(const content::Content& content, const Setup& setup);

// The same battles, slower. Tests compare the two.
tl::expected<RulesetPtr, schema::Problems> compileWithoutShortCuts(const content::Content& content, const Setup& setup);

// A digest of the reached records without their looks: the same for a project and its pack.
std::string rulesHash(const Ruleset& rules);

} // namespace bw::battle
