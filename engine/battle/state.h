#pragma once

// Everything that changes in a battle, as plain data with no pointers.

#include "engine/battle/choice.h"
#include "engine/battle/luck.h"
#include "engine/content/state.h"
#include "engine/schema/problem.h"

#include <array>

namespace bw::battle {

enum class Presence : std::uint8_t { Fighting, Hidden, Reserve, Gone };

struct Battler {
    int fighter = none; // In Ruleset::fighters.
    int origin = none; // What it was before any transformation.
    int copy = 1; // Its place among those of the same origin.
    int member = none; // In the troop's members; none for heroes and the summoned.
    int slot = 0; // A hero's place in the line.
    bool hero = false;
    bool obstacle = false;
    Presence presence = Presence::Fighting;
    bool inParty = false;
    bool fallen = false;
    bool falling = false; // Its about-to-fall reactions are running.
    int phase = none;
    int cell = none;
    int level = 1;
    double experience = 0;
    int lastAction = none;

    // Folded from its traits and states.
    content::Restriction restriction = content::Restriction::None;
    std::uint32_t traitKinds = 0;
    std::uint32_t moments = 0;
    bool unsteady = false; // A formula in its stats or maxima reads something that may change at any time.

    int ownTurns = 0;
    int bonusTurns = 0;
    int owedTurns = 0;
    int actionsLeft = 0;
    bool inTurn = false;
    bool inBonusTurn = false;
    bool turnCounted = false;
    bool releasing = false; // This turn is its charged skill going off.
    bool moved = false;
    bool acted = false;
    Choice charging; // Its `action` is none unless a skill is charging.

    // The turn system's own.
    std::int64_t chargeLeft = 0; // Rounds, frames or places.
    std::int64_t gauge = 0;
    std::int64_t fill = none; // None until it is worked out afresh.
    double bank = 0;

    bool fighting() const { return presence == Presence::Fighting; }
    bool alive() const { return fighting() && !fallen; }
    bool takesTurns() const { return alive() && !obstacle; }
    bool isCharging() const { return charging.action != none; }
};

struct ActiveState {
    int battler = none;
    int state = none;
    int source = none;
    int stacks = 1;
    std::int64_t left = 0; // In the state's own clock.
    bool fresh = false; // Added during its holder's present turn, which therefore does not count.
};

struct Buff {
    int battler = none;
    int stat = none;
    int stage = 0;
    int turnsLeft = 0;
    bool fresh = false;
};

struct Cooldown {
    int battler = none;
    int action = none;
    int readyOnTurn = 0; // In its own turns.
};

struct Learnt {
    int battler = none;
    int action = none;
};

// The hit being worked out, laid out so that formulas can read it as a bank.
struct Hit {
    enum Slot { Amount, Critical, Weak, Resisted, ElementRate, Healing, Variance, Element, SlotCount };

    std::array<double, SlotCount> numbers{0, 0, 0, 0, 1, 0, 0, 0};
    bool cancelled = false;
};

// Who and what a formula or a step is about.
struct Scope {
    int user = none;
    int target = none;
    int action = none;
    int source = none; // Of the state that it belongs to.
    int stacks = 1;
    int call = none; // The Call whose hit it reads.
    int firstTarget = 0; // Its part of State::targets. With none, `target` is the only one.
    int endTarget = 0;
    bool inRate = false; // In the formula of a rate, which would never finish if it read rates in turn.
};

struct Target {
    enum class Contact : std::uint8_t { Unrolled, Landed, Lost };

    int aimed = none;
    int battler = none; // Whom it lands on, after a reflection or a cover.
    Contact contact = Contact::Unrolled;
    bool reflected = false;
};

// A running list of steps.
struct Call {
    int next = 0; // In Ruleset::code.
    Scope scope;
    int targetsBelow = 0; // How much of State::targets
    int loopsBelow = 0; // and of State::loops belongs to its callers.
    bool isSkill = false; // Its effects may miss, and its hits take the element, variance and criticals of its action.
    bool pays = false;
    bool pauses = false; // `advance` returns when it has finished.
    std::uint16_t flags = 0; // Event::Forced, Event::Counter.
    int menu = none; // For the call that wraps an action, as chosen.
    int cell = none;
    Hit hit;
};

// A `repeat`, or a step going through the battlers that it selected.
struct Loop {
    int at = 0; // The pass, or the place in State::picks.
    int end = 0;
    int picksBelow = 0;
    Scope outer;
};

struct Picked {
    int battler = none;
    int target = none; // In State::targets, if it is one of the action's.
};

// Work that waits for the running steps, the events and the endings.
struct Task {
    enum class Kind : std::uint8_t { Plan, Decide, Counter, AfterAction, EndOwnTurn, AgeOwnTurn, AgeTurn, CloseTurn };

    Kind kind = Kind::Decide;
    int battler = none;
    int action = none;
    int target = none;
};

struct EventProgress {
    int runs = 0;
    int lastTurn = none;
    bool armed = true; // A trigger that holds for a while must stop holding before it fires again.
};

struct DueEvent {
    int event = none;
    int user = none;
    int target = none;
    int action = none;
};

// The turn system's own.
struct Schedule {
    enum class Stage : std::uint8_t { Between, Planning, Acting, Ended };

    Stage stage = Stage::Between;
    std::vector<int> queue;
    int planning = 0;
    bool offered = false; // The open menu has had its chance on this frame.
};

struct Question {
    int cue = none;
    int least = 0;
    int most = 0;
    int answer = 0;
};

struct State {
    std::vector<Battler> battlers; // Heroes first.
    std::vector<double> rows; // Each battler's numbers: see RowLayout.
    std::vector<ActiveState> activeStates;
    std::vector<Buff> buffs;
    std::vector<Cooldown> cooldowns;
    std::vector<Learnt> learnt;
    std::vector<double> variables;
    std::vector<int> runningTimers;
    std::vector<int> timersRunOut;
    std::vector<int> stock; // By action.
    std::vector<int> equipmentWon;
    double money = 0;

    std::vector<Call> calls;
    std::vector<Target> targets;
    std::vector<Loop> loops;
    std::vector<Picked> picks;
    std::vector<Task> agenda; // The last is next.
    std::vector<Choice> plans; // Chosen before the round.
    std::vector<int> bonusQueue; // Who has bonus turns, each once, in the order granted.
    std::vector<EventProgress> eventProgress;
    std::vector<DueEvent> dueEvents;
    Schedule schedule;
    Question question;

    Luck luck;
    std::uint64_t seed = 0;
    std::uint64_t hash = 0;
    std::int64_t frame = 0;
    int turn = 0;
    int turnsEnded = 0;
    int actionCount = 0;
    int work = 0;
    int escapeTries = 0;
    int deciding = none;
    int acting = none;
    std::int64_t menuOpenedAt = 0;
    Awaiting awaiting = Awaiting::Time;
    Outcome verdict = Outcome::Undecided; // Reached, while the closing events still run.
    Outcome outcome = Outcome::Undecided;
    bool anyUnsteady = false;
    bool planningMenu = false;
    bool closing = false;
    bool storyLoss = false;
    bool overworked = false; // It hit the work limit.
    bool unchecked = false; // Something has happened since events and endings were last tested.
    bool pausing = false;
    bool calm = false; // No luck: everything lands, nothing is critical, and nothing varies.
};

struct Trace;

// What a battle has reported. It never affects what happens next.
struct Journal {
    std::vector<Event> events;
    schema::Problems faults;
    std::vector<int> suspects; // Records that ran just before the work limit.
    std::vector<double> scratch;
    bool keeps = true;
    Trace* trace = nullptr;

    void clear()
    {
        events.clear();
        faults.clear();
        suspects.clear();
    }
};

} // namespace bw::battle
