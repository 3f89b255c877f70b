#pragma once

#include "engine/stage/scene/geometry.h"
#include "engine/wording/narrator.h"

namespace bw::stage {

using battle::none;

struct PoolLevel {
    double value = 0;
    double most = 0;

    double share() const { return most > 0 ? value / most : 0; }
};

struct ShownState {
    int stacks = 1;
    double left = 0;
};

struct ShownBuff {
    int stage = 0;
    int turnsLeft = 0;
};

// A battler as the stage shows it.
struct ShownBattler {
    int fighter = none;
    int phase = none;
    battle::Presence presence = battle::Presence::Hidden;
    bool hero = false;
    bool fallen = false;
    int member = none;
    int place = none; // For a hero, its place in the line.
    int cell = none;
    Point spot; // Where a summoned enemy stands, in percent of the stage.
    Point offset; // The offset that a Move Sprite step has given it.
    std::shared_ptr<const content::Fighter> looks; // Its record with the art that steps have given it, or null.
    std::vector<PoolLevel> pools;
    std::map<int, ShownState> states;
    std::map<int, ShownBuff> buffs; // By stat.
    double gauge = 0;

    const content::Fighter& looksIn(const battle::Ruleset& rules) const
    {
        return looks ? *looks : *rules.fighters[fighter].record;
    }
    bool fighting() const { return presence == battle::Presence::Fighting; }
};

// Whether the battle is in front view, with the heroes out of sight. A battle on a field never is.
bool seenFromTheFront(const battle::Ruleset& rules);

// The battle as far as it has been shown. The engine runs up to an action ahead, and this follows it event by event.
struct ShownBattle {
    explicit ShownBattle(const battle::Battle& battle);

    void follow(const battle::Battle& battle, const battle::Event& event, const wording::CueValues& cue);
    // Once every event has been shown, copies what no event reports: maximums, gauges, durations and the clock.
    void catchUp(const battle::Battle& battle);

    // The fighting heroes, in the order of their line.
    std::vector<int> party() const;
    // The enemies who stand.
    std::vector<int> enemies() const;
    // The enemy with the most life when full, or none once that one has fallen.
    int boss(const battle::Ruleset& rules) const;
    // None if the cell has none.
    int hazardAt(const battle::Ruleset& rules, int cell) const;

    std::vector<ShownBattler> figures;
    std::map<int, int> laidHazards; // By cell.
    std::map<int, double> timers; // Frames left, by variable.
    std::vector<double> variables; // As they were when every event had last been shown.
    int places = 0; // The number of places in the heroes' line. It never shrinks, so nobody shifts when another leaves.
    int acting = none;
    int turn = 0;
    std::int64_t frame = 0;

private:
    void meet(const battle::Battle& battle, int battler);
    void enter(const battle::Ruleset& rules, int battler, int replaced);
    Point freeSpot(const battle::Ruleset& rules) const;
};

} // namespace bw::stage
