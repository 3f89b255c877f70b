#pragma once

#include "engine/route/camp.h"

namespace bw::wording {

// In the project's words: "Costs 12 SP; Ada has 9".
std::string refusalText(const route::Camp& camp, const route::PartyChange& change, const route::ChangeRefusal& refusal);

// For the designer: "Ada equips Iron sword".
std::string changeText(const content::Content& content, const route::PartyChange& change);
// "use_skill"
const char* changeKey(route::PartyChange::Kind kind);

} // namespace bw::wording
