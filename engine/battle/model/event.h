#pragma once

#include "engine/battle/model/event_types.h"

#include <cstdint>

namespace bw::battle {

inline constexpr int none = -1;
inline constexpr int framesPerSecond = 60;

enum class Outcome : std::uint8_t { Undecided, Victory, Defeat, Escape, Abort, Stalemate };

// Why something cannot be chosen, or why a chosen action failed.
enum class Blocked : std::uint8_t {
    No,
    CannotPay,
    CoolingDown,
    Sealed,
    ConditionFails, // The skill's `unusableReason` says why.
    NoTarget,
    OutOfReach,
    NoEscape,
    AlreadyMoved,
    AlreadyActed,
    EmptyMenu,
    NotOffered, // No menu of this hero holds it.
    BadTarget,
    BadAnswer,
    NotAwaited, // It is not this battler's moment to choose.
    CannotAct,
    OutOfSight,
};

struct Event {
    enum Flag : std::uint16_t {
        Critical = 1,
        Weak = 2,
        Resisted = 4,
        Evaded = 8,
        Forced = 16,
        Counter = 32,
        Quiet = 64,
        Expired = 128,
        ToReserve = 256,
        Continues = 512, // The same event for another battler or cell follows, to be played together.
        StoryLoss = 1024,
    };

    EventType type = EventType::BattleStart;
    int actor = none;
    int target = none;
    int subject = none;
    double amount = 0;
    double value = 0;
    std::uint16_t flags = 0;
    Blocked reason = Blocked::No;
    int turn = 0;
    std::int64_t frame = 0;
    // The part of a heal that did not fit in the pool, or of damage beyond what the pool held. It is not in the hash.
    double excess = 0;
    int element = none; // Of damage or healing. It is not in the hash either.

    bool has(Flag flag) const { return (flags & flag) != 0; }
    bool isPush() const { return type == EventType::Moved && has(Forced); }
    // Whether the lines of the log after its own belong to it.
    bool isHeadline() const { return info(type).line.isHeadline && !isPush(); }
    bool operator==(const Event&) const = default;
};

} // namespace bw::battle
