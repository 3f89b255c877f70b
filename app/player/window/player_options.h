#pragma once

#include "engine/content/records/words.h"
#include "engine/stage/scene/show.h"

#include <QStringList>

namespace bw::player {

// A player's options are the same in every game, and last from one run to the next.
stage::PlayerOptions storedOptions();
void storeOptions(const stage::PlayerOptions& options);
// The language that was last chosen, and then the system's, with commas between them.
std::string preferredLanguages();
void storeLanguage(const std::string& tag);

// A line for each option, with its value.
QStringList optionLines(const stage::PlayerOptions& options, const content::Words& words);
// Gives the option of that line its next value.
void stepOption(stage::PlayerOptions& options, int line);

} // namespace bw::player
