#pragma once

#include "engine/content/records/balance_target.h"
#include "engine/content/records/troop_event.h"

namespace bw::content {

enum class Opening { Normal, PreEmptive, Ambush };

struct TroopMember {
    Link<Kind::Enemy> enemy;
    double x = 25; // Where its feet stand, in percent of the stage's width.
    double y = 65; // In percent of the stage's height.
    bool flipped = false;
    bool hidden = false;
    bool obstacle = false;
    std::vector<Link<Kind::Enemy>> shields;
    int column = 0; // On a field, from 1; 0 takes a free cell on the enemies' side.
    int row = 0;
};

struct TroopTimer {
    Link<Kind::Variable> timer;
    double seconds = 60;
};

struct TimerEnding {
    Link<Kind::Variable> timer;
    Result result = Result::Defeat;
};

struct TurnsEnding {
    int turns = 10;
    Result result = Result::Victory;
};

struct FallEnding {
    Selector who{Group::Enemy, Pick::All, LifeStatus::Either};
    Result result = Result::Victory;
    Quantifier holdsFor = Quantifier::Any;
};

struct FormulaEnding {
    Formula formula{"false"};
    Result result = Result::Victory;
};

struct Ending : std::variant<TimerEnding, TurnsEnding, FallEnding, FormulaEnding> {
    using variant::variant;
};

// A rectangle of cells, counted from 1.
struct Terrain {
    int column = 1;
    int row = 1;
    int width = 1;
    int height = 1;
    bool blocked = true;
    int cost = 2;
    Link<Kind::Hazard> hazard;
};

struct FieldCell {
    int column = 1;
    int row = 1;
};

struct Troop : Record {
    static constexpr Kind kind = Kind::Troop;

    Link<Kind::Background> background;
    Link<Kind::Asset> music;
    Link<Kind::Screen> screen;
    Link<Kind::Skin> skin;
    std::vector<TroopMember> members;
    Link<Kind::Party> party;
    Link<Kind::Rules> rules;
    Opening opening = Opening::Normal;

    std::vector<TroopEvent> events;

    bool canEscape = true;
    bool storyLoss = false;
    std::vector<TroopTimer> timers;
    std::vector<Ending> endings;

    bool hasField = false;
    int columns = 10;
    int rows = 5;
    std::vector<Terrain> terrain;
    std::vector<FieldCell> heroCells;

    std::vector<BalanceTarget> targets;
};

schema::Type describe(const Troop*);

} // namespace bw::content
