#include "engine/stage/sequence_pacing.h"

#include "engine/battle/model/engine.h"
#include "engine/stage/scene/animation.h"

namespace bw::stage {
namespace {

using battle::contains;
using battle::Event;
using battle::EventType;

// Between blows, once the sequence has no hit left for them.
constexpr double framesBetweenExtraBlows = 18;
// Less than this is what rounding has left of a wait.
constexpr double noTime = 1e-6;

// An action that another one forces cuts the first one's sequence short.
bool endsSequence(const Event& event)
{
    using enum EventType;
    return contains(std::array{ActionDone, Action, ActionFailed, OwnTurn, TurnEnd, End}, event.type);
}

bool isStrike(const Event& event)
{
    using enum EventType;
    return contains(std::array{Damage, Heal, Missed, HitCancelled}, event.type);
}

bool playsAnimation(const battle::Ruleset& rules, const Event& event)
{
    return event.type == EventType::Cue
        && std::holds_alternative<content::AnimationStep>(rules.cues[event.subject].step->held());
}

// Whether the event shows the action taking effect.
bool isEffect(const battle::Ruleset& rules, const RunningSequence& running, const Event& event)
{
    using enum EventType;
    if (playsAnimation(rules, event))
        return event.target != running.user || running.aimedAt == running.user;
    return !event.has(Event::Quiet)
        && (isStrike(event) || pressAskedBy(rules, event)
            || contains(std::array{Reflected, Covered, PoolChanged, StateAdded, StateRemoved, StateResisted, Buffed,
                                   Revived, Appeared, Interrupted, Transformed},
                        event.type));
}

bool beginsBlow(const battle::Ruleset& rules, const RunningSequence& running, std::span<const Event> coming)
{
    const Event& event = coming.front();
    if (playsAnimation(rules, event) && pressComesFirst(rules, coming))
        return false;
    if (running.blows == 0)
        return isEffect(rules, running, event);
    if (pressAskedBy(rules, event))
        return !running.struck.empty();
    return (isStrike(event) || playsAnimation(rules, event)) && contains(running.struck, event.target);
}

void start(const battle::Battle& battle, const ShownBattle& picture, std::span<const Event> coming,
           RunningSequence& running)
{
    const auto add = [&](int target) {
        const auto isShown = [&picture](int battler) { return battler >= 0 && battler < std::ssize(picture.figures); };
        // What a drain or a buff does for the user's own side is not aimed at it.
        if (isShown(target) && isShown(running.aimedAt) && !contains(running.targets, target)
            && picture.figures[target].hero == picture.figures[running.aimedAt].hero)
            running.targets.push_back(target);
    };
    const auto end = std::find_if(coming.begin(), coming.end(), endsSequence);
    for (const Event& event : std::span(coming.begin(), end)) {
        if (isEffect(battle.rules(), running, event) && event.type != EventType::Covered)
            add(event.target);
    }
    // The battle has paused in the middle of the action, and still knows whom it is for.
    if (end == coming.end()) {
        for (const battle::Target& target : battle.state().targets)
            add(target.battler);
    }
    if (running.targets.empty())
        add(running.aimedAt);
    running.figures[running.user] = picture.figures[running.user];
    for (const int target : running.targets)
        running.figures[target] = picture.figures[target];
}

void noteStrike(RunningSequence& running, const Event& event)
{
    const bool lands = event.type == EventType::Damage || event.type == EventType::Heal;
    if (lands)
        std::erase(running.missed, event.target);
    else if (!contains(running.struck, event.target))
        running.missed.push_back(event.target);
    running.struck.push_back(event.target);
}

} // namespace

double playUpToNextEvent(const battle::Battle& battle, Scene& scene)
{
    if (!scene.motion.sequence)
        return 0;
    RunningSequence& running = *scene.motion.sequence;
    const std::span<const Event> coming = battle.events().subspan(scene.history.told);
    const Event& event = coming.front();
    const bool begins = running.blowEvent != scene.history.told && beginsBlow(battle.rules(), running, coming);
    if (!running.hasStarted() && (begins || endsSequence(event)))
        start(battle, scene.picture, coming, running);
    if (endsSequence(event)) {
        running.until = running.timing.length();
        if (running.framesLeft() > noTime)
            return running.framesLeft();
        if (event.type != EventType::ActionDone)
            scene.motion.sequence.reset();
        return 0;
    }
    if (begins) {
        running.blowEvent = scene.history.told;
        running.struck.clear();
        ++running.blows;
        const SequenceTiming::Hit& last = running.timing.hits().back();
        running.until = running.hit() ? running.hit()->frame : last.frame + last.stop;
        // A timed press does its own waiting, while its ring closes.
        if (pressAskedBy(battle.rules(), event))
            return 0;
        if (const double wait = running.framesLeft() + (running.hit() ? 0 : framesBetweenExtraBlows); wait > noTime)
            return wait;
    }
    if (isStrike(event))
        noteStrike(running, event);
    return 0;
}

double passInSequence(const content::Content& content, Motion& motion, double frames)
{
    if (!motion.sequence)
        return frames;
    RunningSequence& running = *motion.sequence;
    const double waited = std::min(frames, running.delay);
    running.delay -= waited;
    const double from = running.frame;
    const double reached = from + frames - waited;
    running.frame = reached > running.until - noTime ? running.until : reached;
    if (running.frame == from)
        return frames;
    for (const auto& [index, clip] : clipsOf<content::SoundClip>(*running.sequence)) {
        if (clip->start >= from && clip->start < running.frame)
            startSound(content, motion, clip->sound.key, clip->volume, clip->pitch);
    }
    for (const auto& [index, clip] : clipsOf<content::AnimationClip>(*running.sequence)) {
        if (const auto animation = animationOf(content, clip->animation.key))
            startSound(content, motion, *animation, framesOf(*animation) * running.timing.progress(*clip, from),
                       framesOf(*animation) * running.timing.progress(*clip, running.frame));
    }
    return std::max(0.0, frames - (running.frame - from) + running.timing.moving(from, running.frame));
}

} // namespace bw::stage
