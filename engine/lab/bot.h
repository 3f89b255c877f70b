#pragma once

#include "engine/battle/battle.h"

#include <optional>

namespace bw::lab {

enum class Bot {
    FirstAttack,
    Random,
    Sensible,
    Written, // The Bot record that Setup::bot names.
};

// "first-attack", "random" or "sensible".
std::optional<Bot> stockBot(std::string_view name);

// A legal command or answer for a battle that awaits one. It depends on the battle alone, and draws its own luck.
battle::Choice choose(const battle::Battle& battle, Bot bot);

// Plays to the end.
void playOut(battle::Battle& battle, Bot bot);

} // namespace bw::lab
