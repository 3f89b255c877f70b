#pragma once

// Everything that changes in a battle, as plain data with no pointers.

#include "engine/battle/model/battler_set.h"
#include "engine/battle/model/choice.h"
#include "engine/battle/model/hot_list.h"
#include "engine/battle/model/rng.h"
#include "engine/content/records/state.h"
#include "engine/schema/problem.h"

#include <array>

namespace bw::battle {

enum class Presence : std::uint8_t { Fighting, Hidden, Reserve, Gone };

struct Battler {
    int fighter = none; // Index into Ruleset::fighters.
    int origin = none; // Its `fighter` before any transformation.
    int copy = 1; // Its number among battlers of the same origin, from 1.
    int number = 1; // Its number among battlers with the same key, as in the handle "slime:2".
    int member = none; // Index into the troop's members; none for heroes and summoned enemies.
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
    int heroClass = none;
    bool changeable = false; // Its class, level and equipment are read from the state, since steps may change them.
    int lastAction = none;
    int lastTarget = none;
    int rotationPlace = 0; // The entry of its rotation that it tries next.

    // These are cached from its traits and states by `updateTraitMasks`.
    content::Restriction restriction = content::Restriction::None;
    int attack = none;
    std::uint32_t traitKinds = 0;
    std::uint32_t temporaryKinds = 0; // The kinds of trait that `forEachTemporaryTraitSet` visits.
    std::uint32_t moments = 0;
    std::uint32_t upkeep = 0; // StateDef::upkeep of all its states together.

    int ownTurns = 0; // How many turns it has begun.
    int bonusTurns = 0; // Extra turns that it has been granted.
    int owedTurns = 0; // Turns that it must skip.
    int actionsLeft = 0; // In this turn.
    bool inTurn = false;
    bool inBonusTurn = false;
    bool turnCounted = false; // `ownTurns` already includes its next turn, which it has planned.
    bool releasing = false; // This turn is the one in which its charged skill is used.
    bool hasCast = false; // It has chosen in this turn, and its casting time is over.
    bool idle = false; // It could not act as this turn began, so its gauge was not really filling.
    bool moved = false;
    bool acted = false;
    Choice charging; // Its `action` is none unless a skill is charging.

    // These belong to the scheduler.
    std::int64_t chargeLeft = 0; // In rounds, frames or places in the order, by turn system.
    std::int64_t gauge = 0;
    std::int64_t castLeft = none; // In the gauge's unit.
    std::int64_t fill = none; // What its gauge gains in a frame; none if that has to be computed again.
    double bank = 0; // In the charge order: the speed that it has saved up.

    bool fighting() const { return presence == Presence::Fighting; }
    bool alive() const { return fighting() && !fallen; }
    bool takesTurns() const { return alive() && !obstacle; }
    bool canAct() const { return alive() && restriction != content::Restriction::CannotAct; }
    bool isCharging() const { return charging.action != none; }
    bool isCasting() const { return castLeft != none; }
    bool isSummoned() const { return !hero && member == none; }
};

// Battlers grouped by their status, so that a question about all of them needs no loop.
struct BattlerSets {
    BattlerSet heroes;
    BattlerSet fighting;
    BattlerSet fallen;
    BattlerSet obstacles;
    BattlerSet takingTurns;
    // These depend on the battler's traits.
    BattlerSet untargetable;
    BattlerSet covering;
    BattlerSet changingHits; // They have a reaction that runs before a hit lands.
    BattlerSet awaitingPhase; // They have a phase still to come.
    BattlerSet dynamicStats; // A formula in their stats or maximums reads something that may change at any time.

    BattlerSet side(bool ofHeroes) const { return ofHeroes ? fighting & heroes : fighting - heroes; }
    bool operator==(const BattlerSets&) const = default;
};

struct ActiveState {
    int battler = none;
    int state = none;
    int source = none;
    int stacks = 1;
    std::int64_t left = 0; // Time left, in the unit of the state's own clock.
    // The next countdown skips it, because it was added during its holder's turn or after that countdown's ticks.
    bool skipsNextCountdown = false;
};

struct Buff {
    int battler = none;
    int stat = none;
    int stage = 0;
    int turnsLeft = 0;
    bool skipsNextCountdown = false;
};

struct Cooldown {
    int battler = none;
    int action = none;
    int readyOnTurn = 0; // Counted in the battler's own turns.
};

struct Learnt {
    int battler = none;
    int action = none;
};

struct Worn {
    int battler = none;
    int equipment = none;
};

// A cell that a step has covered with a hazard.
struct LaidHazard {
    int cell = none;
    int hazard = none;
    int source = none;
    int lastTurn = 0; // It goes when this battle turn ends.
};

// The hit being calculated. Its numbers are an array so that formulas can read them by offset.
struct Hit {
    enum Slot { Amount, Critical, Weak, Resisted, ElementRate, Healing, Variance, Element, SlotCount };

    std::array<double, SlotCount> numbers{0, 0, 0, 0, 1, 0, 0, 0};
    bool cancelled = false;
};

// The user, target and action that a formula or a step is about.
struct Scope {
    int user = none;
    int target = none;
    int action = none;
    int source = none; // The battler who gave the state that the formula or step belongs to.
    int stacks = 1;
    int call = none; // Index into BattleState::calls of the call whose hit it reads.
    int firstTarget = 0; // Its range of BattleState::targets. If that is empty, `target` is the only one.
    int endTarget = 0;
    // Set inside the formula of an element or state rate. Reading a rate there would recurse for ever.
    bool inRate = false;
};

// One target of a running action.
struct alignas(16) Target {
    enum class Contact : std::uint8_t { Unrolled, Landed, Lost };

    int aimed = none;
    int battler = none; // Who is really hit, after a reflection or a cover.
    Contact contact = Contact::Unrolled;
    bool reflected = false;
    bool withdrawn = false; // The battler aimed at has got away, so repeats and linked skills skip it too.
};

// One frame of the stack of running steps.
struct Call {
    Call(int first, const Scope& about, int targets, int loops)
        : entry(first)
        , next(first)
        , scope(about)
        , targetsBelow(targets)
        , loopsBelow(loops)
    {
    }

    bool hasStarted() const { return next != entry; }

    int entry = 0; // Index into Ruleset::code of its first instruction.
    int next = 0; // Index of the instruction to run next.
    Scope scope;
    int targetsBelow = 0; // How many entries of BattleState::targets belong to its callers.
    int loopsBelow = 0; // The same for BattleState::loops.
    bool isSkill = false; // Its effects may miss, and its hits take the element, variance and criticals of its action.
    bool isAction = false; // When it returns, an action has finished.
    bool isReaction = false;
    bool isLinked = false; // A step of the call below started it, for the same user.
    bool pays = false; // For an action: its costs apply.
    bool pauses = false; // `advance` returns when it has finished.
    std::uint16_t flags = 0; // Event::Forced and Event::Counter.
    int menu = none; // For an action: the menu of its Choice.
    int cell = none; // The centre of an action's area, or the cell of a hazard.
    int skippedLoops = 0; // Loops of a single pass that the optimiser runs with no Loop entry, one bit each.
    int pressPercent = 100; // What its last timed press scales its hits by.
    Hit hit;
};

// A `repeat`, or a step going through the battlers that it selected.
struct Loop {
    int at = 0; // The number of the pass, or the position in BattleState::picks.
    int end = 0;
    int picksBelow = 0;
    Scope outer;
    Hit hitBefore; // For a step that hits: the last hit before the step, which its formula reads for every target.
};

// A battler that a step has selected.
struct Picked {
    int battler = none;
    int target = none; // Index into BattleState::targets, if it is one of the action's targets.
    Presence presence = Presence::Fighting; // As it was when the battler was picked.
};

// A choice made before the round, or by an AI rule.
struct Plan : Choice {
    int rule = none; // Index of the AI rule that chose it; none if a player did.
    content::Restriction restriction = content::Restriction::None; // The battler's restriction when it chose.
    bool outdated = false; // Its battler has since changed its form or its AI rules.
    int rotationPlaceAfter = none; // None unless it comes from a rotation.
};

// The rewards and counts of summoned enemies who fell or fled, and whose indexes were reused by later summons.
struct Replaced {
    HotList<int> origins; // How many were replaced, by fighter. Empty until one is.
    int fallen = 0;
    double experience = 0;
    double money = 0;
    HotList<int> items; // Their drops, rolled when they were replaced.
    HotList<int> equipment;
    HotList<int> recruits;
};

// A part of a turn that runs once the running steps, events and endings are done.
struct Task {
    enum class Kind : std::uint8_t {
        Plan,
        OpenOwnTurn,
        Decide,
        Counter,
        Walk,
        AfterAction,
        EndOwnTurn,
        CloseOwnTurn,
        UpkeepOfTurn,
        CountDownTurn,
        CloseTurn
    };

    Kind kind = Kind::Decide;
    int battler = none;
    int action = none;
    int target = none;
};

struct EventProgress {
    int runs = 0;
    int lastTurn = none;
    // For a trigger that holds for a while, such as low life: the battlers it has fired for. It must stop holding
    // before it fires for them again. A trigger about no one battler uses battler 0.
    BattlerSet fired;
};

struct DueEvent {
    int event = none; // Index into Ruleset::events or, for a due call, Ruleset::calledEvents.
    int user = none;
    int target = none;
    int action = none;
};

// The scheduler's own state.
struct Schedule {
    enum class Part : std::uint8_t { Between, Planning, Acting, Ended };

    Part part = Part::Between;
    HotList<int> queue;
    int planning = 0;
    std::int64_t lastFrame = 0; // Of this battle turn, if battle turns follow the enemies.
    bool offered = false; // In active time: the open menu has already been offered on this frame.
};

struct Question {
    int cue = none;
    int least = 0;
    int most = 0;
    int answer = 0;
};

// The most steps and actions in one battle turn. More than that is taken to be an endless loop.
inline constexpr int workLimit = 100000;
inline constexpr int nearWorkLimit = workLimit - 2000;

// A set of event types, one bit each.
using EventMask = std::uint64_t;
// Not an event. It forces a test of troop events and endings.
inline constexpr EventMask alwaysCheck = EventMask{1} << 63U;
static_assert(static_cast<int>(EventType::Count) <= 63);

template <class... Types>
constexpr EventMask maskOf(Types... types)
{
    return ((EventMask{1} << static_cast<unsigned>(types)) | ...);
}

struct BattleState {
    HotList<Battler> battlers; // Heroes first.
    HotList<double> rows; // Each battler's numbers: see RowLayout.
    HotList<ActiveState> activeStates;
    HotList<Buff> buffs;
    HotList<Cooldown> cooldowns;
    HotList<Learnt> learnt;
    HotList<Learnt> forgotten;
    HotList<Worn> worn; // By changeable heroes.
    HotList<int> spares; // By index into Ruleset::equipment. Empty unless Ruleset::changesHeroes.
    HotList<double> variables;
    HotList<int> runningTimers;
    HotList<int> timersRunOut;
    HotList<int> stock; // The party's count of each item, by index into Ruleset::actions.
    HotList<int> equipmentWon;
    double money = 0;
    Replaced replaced;
    HotList<LaidHazard> laidHazards; // In the order of their cells.
    HotList<int> walk; // While a hazard holds up a move: its cells, from the last back to the one that was reached.

    HotList<Call> calls;
    HotList<Target> targets;
    HotList<Loop> loops;
    HotList<Picked> picks;
    HotList<Task> agenda; // The last entry runs next.
    HotList<Plan> plans; // Actions chosen before the round.
    HotList<int> bonusQueue; // Who has bonus turns, each once, in the order granted.
    HotList<EventProgress> eventProgress;
    HotList<DueEvent> dueEvents;
    HotList<DueEvent> dueCalls;
    Schedule schedule;
    Question question;

    BattlerSets sets;
    Rng rng;
    RngStreams rngStreams{0};
    std::uint64_t seed = 0;
    std::uint64_t hash = 0;
    EventMask recentEvents = 0; // The events since troop events and endings were last tested.
    EventMask watched = ~EventMask{0}; // The events that could set off a troop event or an ending.
    std::int64_t frame = 0;
    int turn = 0;
    int turnsEnded = 0;
    int actionCount = 0;
    std::int64_t earlierWork = 0; // The `work` of all the battle turns before this one.
    int work = 0; // Steps and actions run in this battle turn: see `workLimit`.
    // Once `work` passes this, each step is checked against the work limit one by one, so ordinary battles skip the
    // check. It is 0 once any battler has dynamic stats, which are recomputed in the same check.
    int slowPathWork = nearWorkLimit;
    int escapeTries = 0;
    int deciding = none; // The hero whose menu is open.
    int acting = none; // The battler whose turn it is.
    std::int64_t menuOpenedAt = 0;
    Awaiting awaiting = Awaiting::Time;
    Outcome pendingOutcome = Outcome::Undecided; // The outcome once it is decided, while the closing events still run.
    Outcome outcome = Outcome::Undecided;
    bool anyDynamicStats = false;
    bool hasDynamicFills = false; // Some battler's `fill` has been computed, and may change at any time.
    bool planningMenu = false; // The choice being made is a plan, for the coming round or to be cast.
    bool closing = false; // The "battle ends" events have been queued.
    bool eventsWait = false; // No troop event may start for now.
    bool endingTurn = false; // It is the moment for the events at the end of a battle turn.
    bool forcedInTurn = false; // A forced action has taken a place in this battle turn.
    bool storyLoss = false;
    bool hitWorkLimit = false; // Whoever sets this also sets `pausing`.
    bool pausing = false; // The loop is to return to the host after this instruction.
    bool withoutRandomness = false; // Everything lands, nothing is critical, and nothing varies.

    std::int64_t totalWork() const { return earlierWork + work; }
    bool isBrokenOff() const { return outcome == Outcome::Abort && !hitWorkLimit; }
    bool needsCheck() const { return (recentEvents & watched) != 0; }
    // No step is running, and no event, ending or pause is waiting.
    bool isAtRest() const { return calls.empty() && !needsCheck() && !pausing; }
    void requestCheck() { recentEvents |= alwaysCheck; }
};

struct Trace;

// What a battle has reported. It never affects what happens next.
struct Journal {
    std::vector<Event> events;
    schema::Problems faults;
    // The records that ran just before the work limit was hit, as indexes into Ruleset::reached.
    std::vector<int> suspects;
    std::vector<int> calledEvents; // Indexes into Ruleset::calledEvents, each once.
    std::vector<double> scratch;
    bool keeps = true;
    Trace* trace = nullptr;

    void clear()
    {
        events.clear();
        faults.clear();
        suspects.clear();
        calledEvents.clear();
    }
};

} // namespace bw::battle
