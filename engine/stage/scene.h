#pragma once

#include "engine/stage/command_menu.h"
#include "engine/stage/curtain.h"
#include "engine/stage/picture.h"
#include "engine/stage/prompt.h"
#include "engine/stage/story.h"
#include "engine/stage/turn_order.h"

namespace bw::stage {

// A larger field scrolls.
inline constexpr int mostColumnsShown = 18;
inline constexpr int mostRowsShown = 9;

// Everything that a frame of a battle is drawn from.
struct Scene {
    explicit Scene(const battle::Battle& battle)
        : picture(battle)
        , story(battle)
    {
    }

    std::string name(int battler) const { return story.narrator.names().of(battler); }

    Picture picture;
    Story story;
    Motion motion;
    Curtain curtain;
    TurnOrder order;
    CommandMenu menu;
    Prompt prompt;
    bool reading = false; // A message is up.
    std::vector<int> footprint; // The path or the area of the highlighted choice.
    Cursor party;
    Cursor spoils;
    Cursor fieldColumn;
    Cursor fieldRow;
};

} // namespace bw::stage
