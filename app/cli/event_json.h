#pragma once

#include "engine/battle/battle.h"
#include "engine/schema/value.h"
#include "engine/wording/narrator.h"

namespace bw::cli {

std::string outcomeKey(battle::Outcome outcome);

// An event with keys in place of its indexes, or null for one that only carries a number for the next.
// The narrator has just been told the event.
schema::Value eventJson(const battle::Battle& battle, const battle::Event& event, const wording::Narrator& narrator);

} // namespace bw::cli
