#include "engine/playthrough/playthrough.h"

#include "engine/battle/compile.h"
#include "engine/battle/rules_hash.h"
#include "engine/playthrough/renaming.h"

#include <algorithm>
#include <limits>

namespace bw::playthrough {
namespace {

using battle::Awaiting;
using battle::none;
using battle::Verb;

bool isAsking(Awaiting awaiting)
{
    return awaiting == Awaiting::Command || awaiting == Awaiting::Answer;
}

std::int64_t framesInMenu(const battle::Battle& battle)
{
    return battle.deciding() == none ? 0 : battle.frame() - battle.state().menuOpenedAt;
}

int asFrames(std::int64_t frames)
{
    return static_cast<int>(std::clamp<std::int64_t>(frames, 0, std::numeric_limits<int>::max()));
}

} // namespace

Playthrough::Playthrough(battle::RulesetPtr rules, std::uint64_t seed, std::vector<Input> waiting,
                         std::vector<Tweak> tweaks, battle::Trace* trace)
    : Playthrough(
        battle::Battle(std::move(rules), seed, trace),
        Script{{std::make_move_iterator(waiting.begin()), std::make_move_iterator(waiting.end())}, std::move(tweaks)})
{
}

Playthrough::Playthrough(battle::Battle battle, Script script)
    : m_battle(std::move(battle))
    , m_waiting(std::move(script))
{
}

Awaiting Playthrough::advance(int maxFrames)
{
    constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
    if (m_refusedInput)
        return m_battle.awaiting();
    playDueTweaks(all);
    moveOn(maxFrames);
    playDueTweaks(all);
    const bool holdsInput = !m_refusedInput && nextInput() != m_waiting.inputs.end();
    return isAsking(m_battle.awaiting()) && holdsInput ? Awaiting::Time : m_battle.awaiting();
}

std::int64_t Playthrough::framesToWaitFor(const Input& input) const
{
    return m_battle.rules().activeTime && m_battle.awaiting() != Awaiting::Answer
        ? input.framesWaited - framesInMenu(m_battle)
        : 0;
}

void Playthrough::moveOn(int maxFrames)
{
    const auto input = nextInput();
    if (input == m_waiting.inputs.end())
        return run(maxFrames);
    const std::int64_t framesToWait = framesToWaitFor(*input);
    if (isAsking(m_battle.awaiting()) && framesToWait <= 0)
        return playInput(input);
    run(m_battle.rules().activeTime ? std::min(maxFrames, asFrames(std::max<std::int64_t>(framesToWait, 1)))
                                    : maxFrames);
}

void Playthrough::run(int maxFrames)
{
    const battle::BattleState& state = m_battle.state();
    const int hero = m_battle.deciding();
    const std::int64_t openedAt = state.menuOpenedAt;
    const std::size_t events = m_battle.events().size();
    bool onlyTimeIsLeft = false;
    // The clock must stop on the next tweak's frame.
    if (const Position* at = m_waiting.tweaks.empty() ? nullptr : &m_waiting.tweaks.front().at;
        at && at->actions == state.actionCount && at->frame >= state.frame && !m_stalled) {
        const std::int64_t least = state.awaiting == Awaiting::Command ? 1 : 0;
        maxFrames = std::min(maxFrames, asFrames(std::max(at->frame - state.frame, least)));
        onlyTimeIsLeft = at->frame == state.frame && state.calls.empty() && state.agenda.empty() && !state.needsCheck()
            && !state.pausing;
    }
    m_battle.advance(maxFrames);
    m_stalled = onlyTimeIsLeft && state.awaiting == Awaiting::Time && m_battle.events().size() == events;
    noteIfMenuClosed(hero, openedAt);
}

void Playthrough::noteIfMenuClosed(int hero, std::int64_t openedAt)
{
    if (hero == none || (m_battle.deciding() == hero && m_battle.state().menuOpenedAt == openedAt))
        return;
    // A menu that closed is recorded as an input. Otherwise a replay would use the hero's next choice in this menu.
    const std::string handle = m_battle.handle(hero);
    if (const auto recorded = firstInputOf(handle);
        recorded != m_waiting.inputs.end() && recorded->verb == Verb::OpenMenu)
        m_waiting.inputs.erase(recorded);
    m_played.push_back(
        {.hero = handle, .verb = Verb::OpenMenu, .framesWaited = asFrames(m_battle.frame() - openedAt + 1)});
}

void Playthrough::playInput(std::deque<Input>::iterator input)
{
    if (input->verb != Verb::OpenMenu) {
        const auto choice = choiceFor(m_battle, *input);
        const battle::Refusal refusal = choice ? m_battle.submit(*choice) : battle::Refusal{choice.error()};
        if (refusal) {
            m_refusedInput = {*input, choice.value_or(battle::Choice{input->verb, m_battle.deciding()}), refusal};
            return;
        }
        m_played.push_back(*input);
    }
    m_waiting.inputs.erase(input);
}

battle::Refusal Playthrough::submit(const battle::Choice& choice)
{
    if (const battle::Refusal refusal = m_battle.check(choice))
        return refusal;
    // This choice replaces the one that was recorded at this point.
    if (const auto replaced = nextInput(); replaced != m_waiting.inputs.end())
        m_waiting.inputs.erase(replaced);
    m_refusedInput.reset();
    m_goal.reset();
    m_later = {};
    m_played.push_back(inputFor(m_battle, choice));
    return m_battle.submit(choice);
}

std::deque<Input>::iterator Playthrough::nextInput()
{
    if (m_battle.awaiting() == Awaiting::Answer)
        return firstInputOf("");
    return m_battle.deciding() == none || m_waiting.inputs.empty() ? m_waiting.inputs.end()
                                                                   : firstInputOf(m_battle.handle(m_battle.deciding()));
}

std::deque<Input>::iterator Playthrough::firstInputOf(const std::string& hero)
{
    return std::find_if(m_waiting.inputs.begin(), m_waiting.inputs.end(),
                        [&hero](const Input& input) { return input.hero == hero; });
}

Playthrough::Goal Playthrough::ownGoal() const
{
    return m_goal.value_or(Goal{position(), framesInMenu(m_battle)});
}

void Playthrough::replayOn(battle::RulesetPtr rules)
{
    const Goal goal = ownGoal();
    Script script = playedScript();
    script.append(m_waiting);
    Script later = std::move(m_later);
    *this = Playthrough(battle::Battle(std::move(rules), m_battle.state().seed), std::move(script));
    m_later = std::move(later);
    playDueTweaks(std::numeric_limits<std::size_t>::max());
    seek(goal);
}

void Playthrough::replayFrom(const Playthrough& earlier)
{
    const Goal goal = ownGoal();
    *this = earlier;
    m_goal.reset();
    playOn();
    seek(goal);
}

void Playthrough::seek(const Goal& goal)
{
    const bool reached = seekAction(goal);
    if (reached)
        seekWithinAction(goal);
    if (!reached || m_refusedInput)
        m_goal = goal;
}

// Reads only the events after the first `known`, which ended `sinceAction` events after an action. A battle may go
// thousands of turns with no action, and reading them all at each step would take quadratic time.
static Position positionOf(const battle::Battle& battle, std::size_t inputs, std::size_t known = 0, int sinceAction = 0)
{
    const auto events = std::span<const battle::Event>(battle.events()).subspan(known);
    const auto lastAction = std::find_if(events.rbegin(), events.rend(), [](const battle::Event& event) {
        return event.type == battle::EventType::Action;
    });
    const int since = static_cast<int>(lastAction - events.rbegin()) + (lastAction == events.rend() ? sinceAction : 0);
    return {battle.actionCount(), since, static_cast<int>(inputs), battle.frame(), battle.awaiting() != Awaiting::Time};
}

Position Playthrough::position() const
{
    return positionOf(m_battle, m_played.size());
}

// In active time, a hero with no input left waits in its menu only for as long as it had when the edit was made.
Awaiting Playthrough::stepTowards(const Goal& goal, std::int64_t frames)
{
    if (m_battle.deciding() == none || nextInput() != m_waiting.inputs.end() || m_refusedInput)
        return advance(asFrames(frames));
    const std::int64_t mayIdle = std::min(frames, goal.framesInMenu - framesInMenu(m_battle));
    const bool offered = m_battle.awaiting() == Awaiting::Command;
    if (offered && mayIdle <= 0)
        return Awaiting::Command;
    const Awaiting awaiting = advance(asFrames(std::max<std::int64_t>(mayIdle, 1)));
    return awaiting == Awaiting::Command && m_battle.rules().activeTime ? Awaiting::Time : awaiting;
}

bool Playthrough::seekAction(const Goal& goal)
{
    while (m_battle.actionCount() < goal.actions) {
        if (stepTowards(goal, std::numeric_limits<int>::max()) != Awaiting::Time)
            return m_battle.actionCount() >= goal.actions;
    }
    return true;
}

// Goes on through the messages, menus and frames after the goal's action, but never into the next action.
void Playthrough::seekWithinAction(const Goal& goal)
{
    // `advance` may pause once for each nested call that returns, without a new event.
    constexpr int maxIdleSteps = 4;
    // A copy runs one step ahead, to see whether that step would go too far.
    Playthrough scout = *this;
    Position now = position();
    for (int idle = 0; idle < maxIdleSteps;) {
        if (now.eventsSinceAction >= goal.eventsSinceAction && now.inputs >= goal.inputs && now.frame >= goal.frame
            && (now.awaitsChoice || !goal.awaitsChoice))
            return;
        scout.stepTowards(goal, goal.frame - now.frame);
        const Position then =
            positionOf(scout.m_battle, scout.m_played.size(), m_battle.events().size(), now.eventsSinceAction);
        if (then.actions > now.actions)
            return;
        const Awaiting awaiting = stepTowards(goal, goal.frame - now.frame);
        if (awaiting != Awaiting::Time
            && !(awaiting == Awaiting::Command && framesInMenu(m_battle) < goal.framesInMenu))
            return;
        idle = then.eventsSinceAction == now.eventsSinceAction && then.inputs == now.inputs && then.frame == now.frame
            ? idle + 1
            : 0;
        now = then;
    }
}

void Playthrough::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    for (Input& input : m_played)
        renameInInput(input, kind, from, to);
    for (PlayedTweak& played : m_tweaks)
        renameInTweak(played.tweak, kind, from, to);
    for (Script* script : {&m_waiting, &m_later}) {
        for (Input& input : script->inputs)
            renameInInput(input, kind, from, to);
        for (Tweak& tweak : script->tweaks)
            renameInTweak(tweak, kind, from, to);
    }
}

Replay Playthrough::replay() const
{
    return {m_battle.rules().setup, m_battle.state().seed, battle::rulesHash(m_battle.rules()), m_played,
            playedScript().tweaks};
}

} // namespace bw::playthrough
