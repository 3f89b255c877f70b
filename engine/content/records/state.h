#pragma once

#include "engine/content/looks/looks.h"
#include "engine/content/traits/trait.h"

namespace bw::content {

enum class Duration { OwnTurns, UntilOwnTurn, BattleTurns, Frames, Forever };
// From mildest to strongest: of a battler's states, the strongest decides.
enum class Restriction { None, Berserk, Confused, Charmed, CannotAct };
enum class Reapply { Refresh, Stack, Ignore, Restart };
enum class Tick { BattleTurnEnd, OwnTurnStart, OwnTurnEnd };
enum class Aura { None, Particles, Glow, Count };

struct State : RecordWithIcon {
    static constexpr Kind kind = Kind::State;

    Duration clock = Duration::OwnTurns;
    Formula duration{"3"};
    Restriction restriction = Restriction::None;
    Traits traits;
    Tick tick = Tick::BattleTurnEnd;
    Steps onTick;
    Steps onExpiry;

    Reapply reapply = Reapply::Refresh;
    int maxStacks = 5;
    Formula endsOnDamage; // The chance, in percent.
    bool endsOnRestriction = false;
    bool survivesFall = false;
    bool lasts = false;

    Template description;
    Aura aura = Aura::Particles;
    Color color{"#b48cf0"};
    Stance pose = Stance::Idle;
    std::string poseName;
    Color tint{"#ffffff00"};
    double scale = 100;
    Link<Kind::Asset> sprite;

    std::string heroMessage;
    std::string enemyMessage;
    std::string turnMessage;
    std::string endMessage;
};

struct Equipment : Record {
    static constexpr Kind kind = Kind::Equipment;

    std::string slot = "Weapon";
    LinkMap<Kind::Stat, double> stats;
    Traits traits;
    std::vector<Link<Kind::Hero>> heroes;
    std::vector<Link<Kind::Class>> classes;

    bool fits(std::string_view hero, std::string_view heroClass) const;
};

schema::Type describe(const State*);
schema::Type describe(const Equipment*);

} // namespace bw::content
