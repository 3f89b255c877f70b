#pragma once

#include "engine/content/records/words.h"

#include <array>
#include <cstdint>

namespace bw::battle {

// Battle hashes and the C interface use these numbers, so a new type goes last, just before Count.
// Each comment lists the members of Event that are set. `subject` is an index into the Ruleset list that is named.
enum class EventType : std::uint8_t {
    BattleStart, // amount: a content::Opening
    TurnStart, // Battle turns only.
    TurnEnd,
    OwnTurn, // actor; amount: its count of own turns
    Pass, // actor; reason: CannotAct if a state took the turn
    Charge, // actor, target; subject: actions; amount: turns
    Action, // actor, target (the first); subject: actions; flags: forced, counter
    ActionFailed, // actor; subject: actions; reason
    ActionDone, // actor; subject: actions
    Interrupted, // target; subject: actions
    Paid, // target; subject: pools; amount; value: what is left
    Missed, // actor, target; flags: evaded
    Reflected, // actor: the reflector; target: the user that it returns to
    Covered, // actor: the coverer; target: the one spared
    Damage, // actor, target; subject: pools; amount, not capped; value: what is left; flags: critical, weak, resisted
    Heal, // As Damage, but its amount is what the pool gained, and the rest is in `excess`.
    HitCancelled, // actor, target
    PoolChanged, // target; subject: pools; amount, signed; value; flags: quiet if nothing should float
    StateAdded, // actor: the source; target; subject: states; amount: stacks; value: duration left
    StateRemoved, // target; subject: states; amount: stacks that remain; flags: expired, quiet
    StateActs, // target; subject: states; flags: expired. Its steps on a tick, or on expiry, follow.
    StateResisted, // target; subject: states
    Buffed, // target; subject: stats; amount: the change; value: the stage now; flags: expired
    Grew, // target; subject: stats; amount
    Learnt, // target; subject: actions
    Fell, // target
    Revived, // target; value: its life
    // target: summoned, revealed, joined or called from the reserve; actor: whom it replaces. A summon may have the
    // index of an earlier one, so it also has subject: fighters; value: its Battler::number
    Appeared,
    Left, // target: fled, left or went to the reserve; flags: toReserve
    Transformed, // target; subject: fighters
    PhaseStarted, // target; amount: the phase's position, from 0
    Moved, // actor; amount: the cell left; value: the cell reached; flags: forced, for a push
    TurnsChanged, // target; amount: turns granted, or spent if negative
    GaugePushed, // target; amount: in turns, negative for a delay
    ItemsChanged, // subject: actions; amount, signed; value: the stock now
    MoneyChanged, // amount, signed; value
    VariableSet, // target, if each battler has its own; subject: variables; value
    TimerStarted, // subject: variables; value: frames left
    TimerStopped, // As TimerStarted.
    EventStarted, // subject: events
    EscapeFailed, // actor
    CueNumber, // value: a number for the next Cue or Question, in the order that CueDef gives
    CueBattler, // target: a battler for it, in place of a number
    Cue, // actor: the user; target: who it is about, or none; subject: cues; flags: continues
    Question, // actor: the user; subject: cues; amount, value: the least and the most that may be answered
    Answered, // value
    Experience, // target; amount; value: its total
    LevelUp, // target; value: the level
    EquipmentWon, // subject: equipment
    Recruited, // target: a hero who joins the party, in its reserve unless Appeared follows; subject: fighters
    Fault, // subject: Battle::faults
    End, // amount: an Outcome; flags: storyLoss
    NoRoom, // actor: the summoner; subject: fighters; amount: the limit of battlers, or 0 if it is the field that is
            // full
    HazardLaid, // actor; subject: hazards; amount: the cell; flags: continues, if another cell follows
    HazardEnded, // As HazardLaid, with no actor.
    HazardActs, // target; subject: hazards; amount: the cell. Its steps follow.
    Equipped, // target; subject: equipment; amount: 1 if it was put on, and -1 if it was taken off
    SparesChanged, // subject: equipment; amount, signed; value: the party's spares now
    ClassChanged, // target; subject: classes
    LevelChanged, // target; value: the level
    Forgot, // target; subject: actions

    Count,
};

// What Event::subject is an index of.
enum class EventSubject {
    None,
    Action,
    Pool,
    State,
    Stat,
    Fighter,
    Variable,
    Equipment,
    TroopEvent,
    Cue,
    Fault,
    Hazard,
    Class
};

// An event's line in the log. The narrator may pick another of the project's words for a special case.
struct EventLine {
    std::string content::Words::*word = nullptr;
    bool isHeadline = false; // The lines after it belong to it, as the hits of an action do.
};

// All that JSON, the log and the C and JavaScript interfaces need to know about one type of event.
struct EventInfo {
    // A constructor, so that a row with a part missing fails to compile.
    constexpr EventInfo(EventType eventType, const char* jsonKey, EventSubject subjectKind, const char* amountName,
                        const char* valueName, EventLine logLine, const char* headerComment)
        : type(eventType)
        , key(jsonKey)
        , subject(subjectKind)
        , amountKey(amountName)
        , valueKey(valueName)
        , line(logLine)
        , comment(headerComment)
    {
    }

    EventType type;
    const char* key; // Null for an event that hosts never see.
    EventSubject subject;
    const char* amountKey; // The JSON key for Event::amount, or null to leave it out.
    const char* valueKey; // The same for Event::value.
    EventLine line;
    const char* comment; // For battlewright.h: "key; amount; value".
};

// After adding a row, run scripts/generate to update battlewright.h and the JavaScript module.
inline constexpr auto eventInfos = [] {
    using enum EventType;
    using content::Words;
    using Subject = EventSubject;
    const auto line = [](std::string Words::*word) { return EventLine{word, false}; };
    const auto headline = [](std::string Words::*word) { return EventLine{word, true}; };
    const EventLine noLine;
    // clang-format off
    return std::to_array<EventInfo>({
        {BattleStart, "start", Subject::None, nullptr, nullptr, headline(&Words::battleStarts),
         "troop; 0 normal, 1 pre-emptive or 2 ambush"},
        {TurnStart, "turn_start", Subject::None, nullptr, nullptr, noLine, ""},
        {TurnEnd, "turn_end", Subject::None, nullptr, nullptr, noLine, ""},
        {OwnTurn, "own_turn", Subject::None, "count", nullptr, noLine, "-; the actor's count of own turns"},
        {Pass, "pass", Subject::None, nullptr, nullptr, headline(&Words::passes), ""},
        {Charge, "charge", Subject::Action, "turns", nullptr, headline(&Words::charges), "skill; turns"},
        {Action, "action", Subject::Action, nullptr, nullptr, headline(&Words::uses), "skill or item"},
        {ActionFailed, "action_failed", Subject::Action, nullptr, nullptr, headline(&Words::fails), "skill or item"},
        {ActionDone, "action_done", Subject::Action, nullptr, nullptr, noLine, "skill or item"},
        {Interrupted, "interrupted", Subject::Action, nullptr, nullptr, line(&Words::isInterrupted), "skill"},
        {Paid, "paid", Subject::Pool, "amount", "left", line(&Words::pays), "pool; amount; what is left"},
        {Missed, "missed", Subject::None, nullptr, nullptr, line(&Words::misses), ""},
        {Reflected, "reflected", Subject::None, nullptr, nullptr, line(&Words::reflects),
         "The actor sends it back to the target."},
        {Covered, "covered", Subject::None, nullptr, nullptr, line(&Words::covers),
         "The actor takes it for the target."},
        {Damage, "damage", Subject::Pool, "amount", "left", line(&Words::takesDamage), "pool; amount; what is left"},
        {Heal, "heal", Subject::Pool, "amount", "left", line(&Words::recovers), "pool; what it gained; what is left"},
        {HitCancelled, "hit_cancelled", Subject::None, nullptr, nullptr, line(&Words::blocks), ""},
        {PoolChanged, "pool_changed", Subject::Pool, "amount", "left", line(&Words::poolBecomes),
         "pool; the change; what is left"},
        {StateAdded, "state_added", Subject::State, "stacks", "duration", line(&Words::gainsState),
         "state; stacks; duration"},
        {StateRemoved, "state_removed", Subject::State, "stacks", nullptr, line(&Words::losesState),
         "state; stacks that remain"},
        {StateActs, "state_acts", Subject::State, nullptr, nullptr, headline(&Words::stateActs), "state"},
        {StateResisted, "state_resisted", Subject::State, nullptr, nullptr, line(&Words::resistsState), "state"},
        {Buffed, "buffed", Subject::Stat, "amount", "stage", line(&Words::statRises),
         "stat; the change; the stage now"},
        {Grew, "grew", Subject::Stat, "amount", nullptr, line(&Words::grows), "stat; amount"},
        {Learnt, "learnt", Subject::Action, nullptr, nullptr, line(&Words::learns), "skill"},
        {Fell, "fell", Subject::None, nullptr, nullptr, line(&Words::falls), ""},
        {Revived, "revived", Subject::None, nullptr, "hp", line(&Words::revives), "-; -; life"},
        {Appeared, "appeared", Subject::None, nullptr, nullptr, line(&Words::appears),
         "The actor is whom the target replaces. A summon may take the index of one that fell."},
        {Left, "left", Subject::None, nullptr, nullptr, line(&Words::leaves), ""},
        {Transformed, "transformed", Subject::Fighter, nullptr, nullptr, line(&Words::transforms), "hero or enemy"},
        {PhaseStarted, "phase", Subject::None, "phase", nullptr, line(&Words::entersPhase), "-; its position from 0"},
        {Moved, "moved", Subject::None, nullptr, nullptr, headline(&Words::moves),
         "-; the cell left; the cell reached. It is forced if the actor was pushed."},
        {TurnsChanged, "turns_changed", Subject::None, "turns", nullptr, line(&Words::gainsTurns),
         "-; turns granted, or spent if negative"},
        {GaugePushed, "gauge_pushed", Subject::None, "turns", nullptr, line(&Words::comesSooner),
         "-; turns, negative for a delay"},
        {ItemsChanged, "items_changed", Subject::Action, "amount", "left", line(&Words::partyGains),
         "item; the change; the stock now"},
        {MoneyChanged, "money_changed", Subject::None, "amount", "left", line(&Words::moneyGained),
         "-; the change; the money now"},
        {VariableSet, "variable_set", Subject::Variable, nullptr, "value", noLine, "variable; -; its value"},
        {TimerStarted, "timer_started", Subject::Variable, nullptr, "frames_left", line(&Words::timerStarts),
         "variable; -; frames left"},
        {TimerStopped, "timer_stopped", Subject::Variable, nullptr, "frames_left", line(&Words::timerStops),
         "variable; -; frames left"},
        {EventStarted, "troop_event", Subject::TroopEvent, nullptr, nullptr, headline(&Words::eventRuns), "its name"},
        {EscapeFailed, "escape_failed", Subject::None, nullptr, nullptr, headline(&Words::escapeFails), ""},
        {CueNumber, nullptr, Subject::None, nullptr, nullptr, noLine, ""},
        {CueBattler, nullptr, Subject::None, nullptr, nullptr, noLine, ""},
        {Cue, "cue", Subject::Cue, nullptr, nullptr, line(&Words::says),
         "The step, such as \"animation\", \"sound\" or \"wait\". Its fields are in `json`."},
        {Question, "question", Subject::Cue, "least", "most", noLine,
         "The step; the least and the most that may be answered. `text` is what is asked."},
        {Answered, "answered", Subject::None, nullptr, "answer", line(&Words::answers), "-; -; the answer"},
        {Experience, "experience", Subject::None, "amount", "total", line(&Words::gainsExperience),
         "-; amount; the total"},
        {LevelUp, "level_up", Subject::None, nullptr, "level", line(&Words::levelsUp), "-; -; the level"},
        {EquipmentWon, "equipment_won", Subject::Equipment, nullptr, nullptr, line(&Words::partyGains), "equipment"},
        {Recruited, "recruited", Subject::Fighter, nullptr, nullptr, line(&Words::recruited), "hero"},
        {Fault, "fault", Subject::Fault, nullptr, nullptr, noLine,
         "A formula gave no number, or steps ran away. `text` says where."},
        {End, "end", Subject::None, nullptr, nullptr, headline(nullptr), "-; a bw_outcome"},
        {NoRoom, "no_room", Subject::Fighter, "limit", nullptr, line(&Words::noRoom),
         "The enemy that could not be summoned; the limit of battlers, or 0 if the field is full"},
        {HazardLaid, "hazard_laid", Subject::Hazard, nullptr, nullptr, line(&Words::hazardLaid), "hazard; the cell"},
        {HazardEnded, "hazard_ended", Subject::Hazard, nullptr, nullptr, headline(&Words::hazardEnds),
         "hazard; the cell"},
        {HazardActs, "hazard_acts", Subject::Hazard, nullptr, nullptr, headline(&Words::hazardActs),
         "hazard; the cell"},
        {Equipped, "equipped", Subject::Equipment, "amount", nullptr, line(&Words::equips),
         "equipment; 1 if it was put on, and -1 if it was taken off"},
        {SparesChanged, "spares_changed", Subject::Equipment, "amount", "left", line(&Words::partyGains),
         "equipment; the change; the party's spares now"},
        {ClassChanged, "class_changed", Subject::Class, nullptr, nullptr, line(&Words::changesClass), "class"},
        {LevelChanged, "level_changed", Subject::None, nullptr, "level", line(&Words::changesLevel), "-; -; the level"},
        {Forgot, "forgot", Subject::Action, nullptr, nullptr, line(&Words::forgets), "skill"},
    });
    // clang-format on
}();

static_assert(
    [] {
        for (std::size_t row = 0; row < eventInfos.size(); ++row) {
            if (eventInfos[row].type != static_cast<EventType>(row))
                return false;
        }
        return eventInfos.size() == static_cast<std::size_t>(EventType::Count);
    }(),
    "eventInfos needs one row for each EventType, in the same order.");

constexpr const EventInfo& info(EventType type)
{
    return eventInfos[static_cast<std::size_t>(type)];
}

} // namespace bw::battle
