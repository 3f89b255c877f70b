#include "engine/stage/event_animator.h"

#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/grid/search.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/sequence_pacing.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

using battle::Event;
using battle::EventType;
using content::Pose;

constexpr double beat = 22;
constexpr double poseFrames = 44;
constexpr double floatFrames = 64;
constexpr double bannerFrames = 76;
constexpr double framesPerCell = 8;
constexpr double longestHold = 3600;

class EventAnimator {
public:
    EventAnimator(const battle::Battle& battle, Scene& scene)
        : m_battle(battle)
        , m_rules(battle.rules())
        , m_settings(content::settingsOf(m_rules.content))
        , m_words(m_settings.words)
        , m_event(battle.events()[scene.history.told - 1])
        , m_before(battle.events().first(scene.history.told - 1))
        , m_coming(battle.events().subspan(scene.history.told))
        , m_options(scene.options)
        , m_history(scene.history)
        , m_picture(scene.picture)
        , m_motion(scene.motion)
    {
    }

    double event();
    EventDelay cue();

private:
    double action();
    double hit();
    double walk();
    double question();
    double answer();

    // Each starts a cue, and gives the frames that the next event must wait. A cue that is not here fails to compile.
    double play(const content::AnimationStep& step);
    double play(const content::SoundStep& step);
    double play(const content::PoseStep& step);
    double play(const content::MoveSpriteStep& step);
    double play(const content::FlashStep& step);
    double play(const content::ShakeStep& step);
    double play(const content::WaitStep&) { return cueFrames(0); }
    double play(const content::MessageStep&)
    {
        return 80 + 2.5 * static_cast<double>(m_history.narrator.cue().text.size());
    }
    // These change lasting scenery, which the history keeps, or they are for a prompt or the host.
    static double play(const content::MusicStep&) { return 0; }
    static double play(const content::ChangeLookStep&) { return 0; }
    static double play(const content::BackgroundStep&) { return 0; }
    static double play(const content::PictureStep&) { return 0; }
    static double play(const content::ChoiceStep&) { return 0; }
    static double play(const content::AskNumberStep&) { return 0; }
    static double play(const content::TimedPressStep&) { return 0; }
    static double play(const content::SignalStep&) { return 0; }
    double cueFrames(std::size_t value) const
    {
        return std::clamp(m_history.narrator.cue().number(value), 0.0, longestHold);
    }

    double announce(const std::string& text, const content::Icon& icon = {});
    double announceLog() { return m_history.log.empty() ? 0 : announce(m_history.log.back().text); }
    FloatingText& addFloatingText(int battler, std::string text, Tone tone);
    double floatRemark(int battler, std::string text, Tone tone);
    void startPose(int battler, Pose pose);
    void sound(const content::Link<content::Kind::Asset>& link) { startSound(m_rules.content, m_motion, link.key); }
    void flashTurnBarPanel();
    // The frames to wait, or 0 if the next event is the same step's effect on another target, so that they play
    // together.
    double waitUnlessSameStep() const;
    bool endsBattle() const;

    const battle::Battle& m_battle;
    const battle::Ruleset& m_rules;
    const content::Settings& m_settings;
    const content::Words& m_words;
    const Event& m_event;
    std::span<const Event> m_before;
    std::span<const Event> m_coming;
    const PlayerOptions& m_options;
    const History& m_history;
    const ShownBattle& m_picture;
    Motion& m_motion;
};

double EventAnimator::announce(const std::string& text, const content::Icon& icon)
{
    m_motion.showBanner(text, bannerFrames, icon);
    return 2 * beat;
}

FloatingText& EventAnimator::addFloatingText(int battler, std::string text, Tone tone)
{
    return m_motion.floatingTexts.emplace_back(
        FloatingText{.span = m_motion.lasting(floatFrames), .battler = battler, .text = std::move(text), .tone = tone});
}

double EventAnimator::floatRemark(int battler, std::string text, Tone tone)
{
    addFloatingText(battler, std::move(text), tone);
    return waitUnlessSameStep();
}

void EventAnimator::startPose(int battler, Pose pose)
{
    SpriteMotion& spriteMotion = m_motion.sprites[battler];
    if (spriteMotion.pose == pose && spriteMotion.posing.progress(m_motion.now) < 0.6)
        return;
    spriteMotion.pose = pose;
    spriteMotion.posing = m_motion.lasting(poseFrames);
}

double EventAnimator::waitUnlessSameStep() const
{
    for (const Event& next : m_coming) {
        if (next.has(Event::Quiet))
            continue;
        const bool alike = next.type == m_event.type || next.type == EventType::Missed;
        return alike && next.target != m_event.target ? 0 : beat;
    }
    return beat;
}

bool EventAnimator::endsBattle() const
{
    const auto other = std::find_if_not(m_coming.begin(), m_coming.end(),
                                        [](const Event& next) { return isSpoil(next) || next.has(Event::Quiet); });
    return other != m_coming.end() && other->type == EventType::End;
}

double EventAnimator::action()
{
    const battle::ActionDef& action = m_rules.actions[m_event.subject];
    const std::string& name = action.record->title();
    const std::string own = m_history.narrator.ownMessage(m_event);
    const std::string& usual = own.empty() ? name : own;
    announce(m_event.has(Event::Counter) ? wording::fill(m_words.counter, {{"name", name}}) : usual,
             action.record->icon());
    if (m_event.actor < std::ssize(m_picture.figures) && m_options.sequences != SequenceSpeed::Off) {
        const battle::FighterDef& user = m_rules.fighters[m_picture.figures[m_event.actor].fighter];
        const auto& own = user.record->attackSequence;
        const bool isAttack =
            m_event.subject == user.attack || m_event.subject == m_battle.battler(m_event.actor).attack;
        const auto& link = own && isAttack ? own : action.record->sequence;
        if (auto sequence = content::resolved<content::Sequence>(m_rules.content, link.key)) {
            m_motion.sequence.emplace(std::move(sequence), m_event.actor, m_event.target);
            return 8;
        }
    }
    const bool strikes = action.record->hitKind == content::HitKind::Physical && m_event.target != m_event.actor;
    const Pose pose = strikes ? Pose::Lunge : Pose::Cast;
    startPose(m_event.actor, m_event.subject == m_rules.guard ? Pose::Guard : pose);
    return 16;
}

double EventAnimator::hit()
{
    const bool heals = m_event.type == EventType::Heal;
    FloatingText& floatingText =
        addFloatingText(m_event.target, wording::number(m_event.amount), heals ? Tone::Good : Tone::Plain);
    floatingText.isNumber = true;
    const auto note = [&floatingText](const std::string& word) {
        floatingText.note += (floatingText.note.empty() ? "" : " · ") + word;
    };
    if (m_event.subject != m_rules.lifePool) {
        const content::Pool& pool = *m_rules.pools[m_event.subject].record;
        floatingText.text = wording::signedNumber(heals ? m_event.amount : -m_event.amount) + " " + pool.title();
        floatingText.tone = Tone::Own;
        floatingText.color = pool.color;
        floatingText.isNumber = false;
    } else if (m_event.has(Event::Critical) || m_event.has(Event::Weak)) {
        floatingText.tone = Tone::Notable;
    }
    if (m_event.has(Event::Critical))
        note(m_words.critical);
    if (m_event.has(Event::Weak))
        note(m_words.weak);
    if (m_event.has(Event::Resisted))
        note(m_words.resist);

    if (m_event.amount > 0 && heals)
        m_motion.sprites[m_event.target].healed = m_motion.lasting(36);
    else if (m_event.amount > 0)
        flashTurnBarPanel();
    return waitUnlessSameStep();
}

void EventAnimator::flashTurnBarPanel()
{
    sound(m_settings.hitSound);
    SpriteMotion& spriteMotion = m_motion.sprites[m_event.target];
    spriteMotion.struck = m_motion.lasting(struckFrames);
    if (m_event.subject != m_rules.lifePool || m_event.target >= std::ssize(m_picture.figures))
        return;
    const ShownBattler& figure = m_picture.figures[m_event.target];
    spriteMotion.draining = m_motion.lasting(48);
    spriteMotion.drainsFrom = figure.pools[m_rules.lifePool].share();
    // In front view the heroes are not drawn, so a hit on one shakes the screen.
    const bool jolts = m_event.has(Event::Critical) || (figure.hero && seenFromTheFront(m_rules));
    if (jolts && !m_motion.shake.holds(m_motion.now)) {
        m_motion.shake = m_motion.lasting(16);
        m_motion.shakeStrength = m_settings.stageWidth / 140.0;
    }
}

double EventAnimator::walk()
{
    const int from = static_cast<int>(m_event.amount);
    const int to = static_cast<int>(m_event.value);
    std::vector<int> taken;
    for (const ShownBattler& other : m_picture.figures) {
        if (other.fighting() && !other.fallen && other.cell != none && other.cell != from && other.cell != to)
            taken.push_back(other.cell);
    }
    SpriteMotion& spriteMotion = m_motion.sprites[m_event.actor];
    const grid::Grid& field = m_rules.field;
    // A hazard that acts on entering ends a Moved event, so the way between the two cells went round any.
    const auto costOf = [&](int cell) {
        const int hazard = m_picture.hazardAt(m_rules, cell);
        const bool wasAvoided = hazard != none && cell != to && m_rules.hazards[hazard].onEnter != none;
        return field.costs[cell] == grid::blocked ? grid::blocked : field.costs[cell] + (wasAvoided ? 1000 : 0);
    };
    spriteMotion.path = m_event.isPush()
        ? std::vector{to}
        : grid::findRouteBy(field, from, to, taken, 0, costOf, [](int) { return true; }).cells;
    if (spriteMotion.path.empty())
        spriteMotion.path = {to};
    spriteMotion.walking =
        m_motion.lasting(framesPerCell * std::min(12.0, static_cast<double>(spriteMotion.path.size())));
    spriteMotion.path.insert(spriteMotion.path.begin(), from);
    return spriteMotion.walking.frames + 6;
}

double EventAnimator::question()
{
    const content::TimedPressStep* press = pressAskedBy(m_rules, m_event);
    if (press && m_options.timedPresses)
        return openPress(m_motion, *press, m_event.target);
    return press && m_motion.sequence ? m_motion.sequence->framesLeft() : 0;
}

double EventAnimator::answer()
{
    const auto asked = std::find_if(m_before.rbegin(), m_before.rend(),
                                    [](const Event& event) { return event.type == EventType::Question; });
    if (asked == m_before.rend() || !pressAskedBy(m_rules, *asked))
        return 0;
    m_motion.press.reset();
    for (Playing& playing : std::exchange(m_motion.afterPress, {})) {
        playing.span = m_motion.lasting(playing.span.frames);
        m_motion.animations.push_back(std::move(playing));
    }
    // It floats over the hero, so as not to crowd the blow's own number.
    const bool heroActs =
        asked->actor != none && asked->actor < std::ssize(m_picture.figures) && m_picture.figures[asked->actor].hero;
    const int result = static_cast<int>(m_event.value);
    if (m_options.timedPresses)
        addFloatingText(heroActs ? asked->actor : asked->target, wording::pressWord(m_words, result),
                        std::array{Tone::Plain, Tone::Good, Tone::Notable}.at(result));
    return 0;
}

double EventAnimator::event()
{
    const auto span = [this](Span SpriteMotion::*part, double frames) {
        m_motion.sprites[m_event.target].*part = m_motion.lasting(frames);
        return waitUnlessSameStep() > 0 ? frames : 0;
    };
    if (m_event.has(Event::Quiet))
        return 0;
    if (isSpoil(m_event))
        return endsBattle() || m_event.type == EventType::Experience ? 0 : announceLog();
    // A state's own message takes the place of its floating name.
    if (const std::string own = m_history.narrator.ownMessage(m_event);
        !own.empty() && m_event.type != EventType::Action)
        return announce(own);

    switch (m_event.type) {
    case EventType::Equipped:
    case EventType::ClassChanged:
    case EventType::LevelChanged:
    case EventType::Forgot:
        return announceLog();
    case EventType::Pass:
        return m_event.reason == battle::Blocked::CannotAct ? floatRemark(m_event.actor, m_words.cannotAct, Tone::Plain)
                                                            : 8;
    case EventType::Charge:
        startPose(m_event.actor, Pose::Cast);
        return announceLog();
    case EventType::Action:
        return action();
    case EventType::ActionFailed:
    case EventType::EscapeFailed:
    case EventType::NoRoom:
        return announceLog() + beat;
    case EventType::ActionDone:
        // A sequence ends with a pause of its own.
        return std::exchange(m_motion.sequence, std::nullopt) ? beat / 4 : beat;
    case EventType::Question:
        return question();
    case EventType::Answered:
        return answer();
    case EventType::Interrupted:
        return floatRemark(m_event.target, m_words.interrupt, Tone::Bad);
    case EventType::Missed:
        sound(m_settings.missSound);
        return floatRemark(m_event.target, m_event.has(Event::Evaded) ? m_words.evade : m_words.miss, Tone::Plain);
    case EventType::Reflected:
        return floatRemark(m_event.actor, m_words.reflect, Tone::Notable);
    case EventType::Covered:
        startPose(m_event.actor, Pose::Guard);
        return floatRemark(m_event.actor, m_words.cover, Tone::Notable);
    case EventType::Damage:
    case EventType::Heal:
        return hit();
    case EventType::HitCancelled:
        return floatRemark(m_event.target, m_words.block, Tone::Notable);
    case EventType::PoolChanged: {
        if (m_event.amount == 0)
            return 0;
        const content::Pool& pool = *m_rules.pools[m_event.subject].record;
        // A loss of life is drawn as damage. In the life pool's own colour it would look like healing.
        const Tone tone = m_event.subject == m_rules.lifePool && m_event.amount < 0 ? Tone::Bad : Tone::Own;
        addFloatingText(m_event.target, wording::signedNumber(m_event.amount) + " " + pool.title(), tone).color =
            pool.color;
        return waitUnlessSameStep();
    }
    case EventType::StateAdded: {
        const content::State& state = *m_rules.states[m_event.subject].record;
        if (state.aura == content::Aura::None)
            return 0;
        const std::string stacks = m_event.amount > 1 ? " ×" + wording::number(m_event.amount) : "";
        addFloatingText(m_event.target, state.title() + stacks, Tone::Own).color = state.color;
        return waitUnlessSameStep();
    }
    case EventType::StateResisted:
        return floatRemark(m_event.target, m_words.resist, Tone::Plain);
    case EventType::Buffed:
    case EventType::Grew:
        if (m_event.has(Event::Expired) || m_event.amount == 0)
            return 0;
        return floatRemark(m_event.target,
                           m_rules.stats[m_event.subject]->title() + " " + wording::signedNumber(m_event.amount),
                           m_event.amount > 0 ? Tone::Good : Tone::Bad);
    case EventType::Fell:
        sound(m_settings.fallSound);
        [[fallthrough]];
    case EventType::Revived:
        return span(&SpriteMotion::toppling, 30);
    case EventType::Appeared:
        return span(&SpriteMotion::entering, 26);
    case EventType::Left:
        return span(&SpriteMotion::leaving, 26);
    case EventType::Transformed:
    case EventType::PhaseStarted:
        return span(&SpriteMotion::morphing, 36);
    case EventType::Moved:
        return walk();
    case EventType::HazardLaid:
    case EventType::HazardEnded:
        return m_event.has(Event::Continues) ? 0 : 20;
    case EventType::HazardActs:
        return floatRemark(m_event.target, m_rules.hazards[m_event.subject].record->title(), Tone::Notable);
    case EventType::TurnsChanged:
        return floatRemark(m_event.target, m_event.amount > 0 ? m_words.extraTurn : m_words.lostTurn, Tone::Notable);
    case EventType::GaugePushed:
        return floatRemark(m_event.target, m_event.amount > 0 ? m_words.hastened : m_words.delayed, Tone::Notable);
    case EventType::End:
        m_motion.banner = {};
        m_motion.ending = m_motion.lasting(30);
        m_motion.tally = m_motion.lasting(90);
        return m_motion.ending.frames;
    default:
        return 0;
    }
}

double EventAnimator::play(const content::AnimationStep& step)
{
    const auto animation = animationOf(m_rules.content, step.animation.key);
    if (!animation)
        return 0;
    const double frames = framesOf(*animation);
    const bool waitsForPress = m_event.target != m_event.actor && pressComesFirst(m_rules, m_coming);
    (waitsForPress ? m_motion.afterPress : m_motion.animations)
        .push_back({m_motion.lasting(frames), step.animation.key, m_event.target});
    const SequenceTiming::Hit* hit = m_motion.sequence ? m_motion.sequence->hit() : nullptr;
    // The hit that follows lands while the last sparks fade.
    return waitsForPress || (hit && !hit->waitsForAnimations) ? 0 : frames * 0.75;
}

double EventAnimator::play(const content::SoundStep& step)
{
    startSound(m_rules.content, m_motion, step.sound.key, step.volume, step.pitch);
    return 0;
}

double EventAnimator::play(const content::PoseStep& step)
{
    // A sequence poses its own user, except for a blow that it has no hit for.
    const std::optional<RunningSequence>& running = m_motion.sequence;
    if (running && m_event.target == running->user && running->blows < running->timing.hits().size())
        return 0;
    startPose(m_event.target, step.pose);
    return running ? 0 : 12;
}

double EventAnimator::play(const content::MoveSpriteStep&)
{
    if (m_event.target == none)
        return 0;
    SpriteMotion& spriteMotion = m_motion.sprites[m_event.target];
    spriteMotion.glidesFrom =
        m_event.target < std::ssize(m_picture.figures) ? m_picture.figures[m_event.target].offset : Point{};
    spriteMotion.gliding = m_motion.lasting(cueFrames(2));
    return cueFrames(2);
}

double EventAnimator::play(const content::FlashStep& step)
{
    m_motion.flash = m_motion.lasting(cueFrames(0));
    m_motion.flashColor = step.color;
    return 0;
}

double EventAnimator::play(const content::ShakeStep&)
{
    m_motion.shake = m_motion.lasting(cueFrames(0));
    m_motion.shakeStrength = std::clamp(m_history.narrator.cue().number(1), -200.0, 200.0);
    return 0;
}

EventDelay EventAnimator::cue()
{
    const content::AnyStep& step = m_rules.cues[m_event.subject].step->held();
    const auto playIfCue = [this]<class Step>(const Step& held) {
        if constexpr (content::isCue<Step>)
            return play(held);
        else
            return 0.0;
    };
    const double frames = std::visit(playIfCue, step);
    const bool isMessage = std::holds_alternative<content::MessageStep>(step);
    return {m_event.has(Event::Continues) ? 0 : frames, isMessage};
}

void followInLog(const Event& event, Scene& scene)
{
    const std::vector<LogLine>& log = scene.history.log;
    Motion& motion = scene.motion;
    if (log.empty() || log.back().event + 1 != scene.history.told || !log.back().isOnStage)
        return;
    if (event.isHeadline() || event.type == EventType::OwnTurn
        || !(motion.logging.holds(motion.now) || motion.sequence))
        motion.firstLogLine = log.size() - 1;
    motion.logging = {motion.now, 2 * bannerFrames};
}

} // namespace

EventDelay animateEvent(const battle::Battle& battle, Scene& scene)
{
    const Event& event = battle.events()[scene.history.told - 1];
    followInLog(event, scene);
    EventAnimator performer(battle, scene);
    if (event.type == EventType::Cue)
        return performer.cue();
    const double frames = performer.event();
    // Once a sequence has started, it sets the pace.
    const bool isPaced = scene.motion.sequence && scene.motion.sequence->hasStarted();
    return {isPaced && event.type != EventType::Question ? 0 : frames};
}

double openPress(Motion& motion, const content::TimedPressStep& step, int battler)
{
    // The moment is the sequence's hit, so a sequence that would get there too soon sets out later.
    const double untilHit = motion.sequence ? motion.sequence->framesLeft() : 0;
    const double frames = std::max<double>(step.lead, untilHit);
    if (motion.sequence)
        motion.sequence->delay += frames - untilHit;
    motion.press = {{.window = step.window, .perfectWindow = step.perfectWindow}, battler, frames};
    return frames;
}

void pass(const content::Content& content, Motion& motion, double frames)
{
    if (motion.press)
        motion.press->framesLeft -= frames;
    frames = passInSequence(content, motion, frames);
    for (const Playing& playing : motion.animations) {
        const double from = motion.now - playing.span.start;
        if (const auto animation = animationOf(content, playing.animation))
            startSound(content, motion, *animation, from, from + frames);
    }
    motion.now += frames;
    const auto over = [&motion](const auto& each) { return motion.now >= each.span.end(); };
    std::erase_if(motion.animations, over);
    std::erase_if(motion.floatingTexts, over);
}

} // namespace bw::stage
