#pragma once

// Where an AI walks on a field.

#include "engine/battle/model/engine.h"

#include <optional>

namespace bw::battle {

// Which paths a battler will consider, to get a target in reach.
enum class PathRule : std::uint8_t {
    Nowhere,
    Clear, // Only paths that nobody stands on.
    Crowded, // Also paths blocked by other battlers, who may move on.
    Any, // It walks towards a target even if no path leads there.
};

// Whom a battler could reach by walking, however many turns that takes. It remembers the ground between questions, so
// the battle must not change while it lives.
class WalkingReach {
public:
    WalkingReach(const View& view, int battler)
        : m_view(view)
        , m_battler(battler)
    {
    }

    // The candidates that the action could reach after such a walk. If some have a clear path, only those.
    BattlerSet filter(BattlerSet candidates, int action, PathRule pathRule);

private:
    const View& m_view;
    int m_battler;
    std::optional<grid::Region> m_clear;
    std::optional<grid::Region> m_crowded;
};

// A move towards a cell from which the action reaches the target, or EndTurn if staying is as good.
Choice approach(const View& view, int battler, int action, int target);
// For a battler with nothing more to do: a move off a hazard, or towards the distance that an enemy likes to keep.
// EndTurn if staying is as good.
Choice moveToRest(const View& view, int battler);
// The foes whom the action's push would drive into a hazard or a collision; or all the candidates if there are none.
BattlerSet bestToPush(const View& view, BattlerSet candidates, int user, int action);

} // namespace bw::battle
