#pragma once

#include "engine/battle/model/engine.h"

namespace bw::battle {

inline bool hasHazards(const View& view)
{
    return !view.rules.fieldHazards.empty() || !view.state.laidHazards.empty();
}

// Its `hazard` is none if the cell has none, and its `source` is none for the troop's own terrain.
LaidHazard hazardAt(const View& view, int cell);

// How a battler regards the field's cells: 1 for a hazard to avoid, -1 for one to seek, and otherwise 0. The battle
// must not change while it lives.
class Dangers {
public:
    Dangers(const View& view, int battler);

    // False if every cell is 0.
    bool any() const { return !m_byHazard.empty(); }
    int ofEntering(int cell) const { return dangerOf(cell, &HazardDef::onEnter); }
    int ofEndingTurn(int cell) const { return dangerOf(cell, &HazardDef::onTurnEnd); }
    // What a path pays to enter the cell, or grid::blocked.
    int costOfEntering(int cell) const;

    // A way round a hazard is worth this many more cells.
    static constexpr int detour = 8;

private:
    int dangerOf(int cell, int HazardDef::*steps) const;

    const View& m_view;
    std::vector<int> m_byHazard;
};

// The cells that a move to `goal` goes through, without the start. It goes round hazards if the move is long enough.
std::vector<int> pathOfMove(const View& view, int battler, int goal);

struct Slide {
    std::vector<int> cells; // Without the start.
    bool collides = false;
    int blocker = none; // The battler in the way, if it was one.
};

// Where a push by `user` takes the battler. Negative `cells` pull.
Slide slideOf(const View& view, int user, int battler, int cells);

} // namespace bw::battle
