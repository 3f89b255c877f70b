#pragma once

#include "engine/content/checks.h"
#include "engine/content/references.h"

namespace bw::content {

struct Troop;

// Only warnings, since a target has no say in how its troop is fought.
void checkTargets(Findings& findings, const Troop& troop);

// A target's bot is text, as it may be a stock bot's name. Any other text is a link to a Bot record.
void addBotReferences(const Troop& troop, std::vector<Reference>& found);

} // namespace bw::content
