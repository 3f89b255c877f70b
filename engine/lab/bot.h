#pragma once

#include "engine/battle/battle.h"
#include "engine/lab/sensible.h"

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

// The same for one battle of a ruleset after another, without allocating afresh for each.
class Pilot {
public:
    explicit Pilot(Bot bot)
        : m_bot(bot)
    {
    }

    void playOut(battle::Battle& battle);

private:
    Bot m_bot;
    Sensible m_sensible;
};

} // namespace bw::lab
