// The stage's timing. Its input handling is in stage_input.cpp.

#include "engine/stage/stage.h"

#include "engine/battle/rules_hash.h"
#include "engine/content/fields/limits.h"
#include "engine/stage/event_animator.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/scene/message_pace.h"
#include "engine/stage/sequence_pacing.h"
#include "engine/stage/widgets/hud.h"

#include <utility>

namespace bw::stage {
namespace {

using battle::Awaiting;

// So that a tick stays short even in a battle where nothing takes any time to show.
constexpr int maxStepsInATick = 2000;
constexpr int maxStepsInAnAction = 200000;
constexpr int unwatchedFrames = 1 << 20;
constexpr double slideFrames = 12;
constexpr double fastSequencePace = 2.5;

bool endsAStep(const battle::Event& event)
{
    using Type = battle::EventType;
    return event.type == Type::ActionDone || event.type == Type::ActionFailed || event.type == Type::Pass
        || event.type == Type::Charge || event.type == Type::Moved || event.type == Type::EscapeFailed;
}

// What the player must supply. A menu whose recorded input is about to be submitted needs nothing.
Awaiting awaitedOfPlayer(const playthrough::Playthrough& playthrough)
{
    const battle::Battle& battle = playthrough.battle();
    const Awaiting awaiting = battle.awaiting();
    if (playthrough.refusedInput() || awaiting == Awaiting::Time || awaiting == Awaiting::Nothing)
        return awaiting;
    const std::string hero = awaiting == Awaiting::Command ? battle.handle(battle.deciding()) : "";
    const bool held = std::any_of(playthrough.waiting().begin(), playthrough.waiting().end(),
                                  [&hero](const playthrough::Input& input) { return input.hero == hero; });
    return held ? Awaiting::Time : awaiting;
}

} // namespace

Stage::Stage(playthrough::Playthrough playthrough, Host host)
    : m_playthrough(std::move(playthrough))
    , m_host(std::move(host))
    , m_scene(battle())
{
    rebuildScene(battle().events().size());
}

void Stage::open()
{
    constexpr double announcedFrames = 60;
    // A battle that is resumed part of the way through is shown at once, with no opening transition.
    const bool fresh = m_awaiting == Awaiting::Time && battle().actionCount() == 0 && battle().frame() == 0;
    if (std::exchange(m_opened, true) || !fresh || m_still)
        return;
    Motion& motion = m_scene.motion;
    m_scene.screenTransition.opening = motion.lasting(transitionLength());
    m_hold = transitionLength();
    if (const content::Opening opening = battle().rules().troop->opening; opening != content::Opening::Normal) {
        const content::Words& words = content::settingsOf(battle().rules().content).words;
        m_hold += announcedFrames;
        motion.showBanner(opening == content::Opening::Ambush ? words.ambush : words.preEmptive, m_hold);
    }
}

double Stage::transitionLength() const
{
    const bool cuts = content::settingsOf(battle().rules().content).transition == content::Transition::None;
    return m_still || !m_transitions || cuts ? 0 : transitionFrames;
}

void Stage::tick(double frames)
{
    open();
    const content::Content& content = battle().rules().content;
    // The battle waits while the player looks a battler up.
    for (int step = 0; step < maxStepsInATick && m_scene.inspected == none; ++step) {
        // A timed press is no easier or harder at another speed.
        const bool hurries =
            m_scene.motion.sequence && !m_scene.motion.press && m_scene.options.sequences != SequenceSpeed::Normal;
        const double pace = hurries ? fastSequencePace : 1;
        const double waited = std::min(frames * pace, m_hold);
        pass(content, m_scene.motion, waited);
        frames = std::max(0.0, frames - waited / pace);
        m_hold -= waited;
        if (m_hold > 0 || (m_scene.reading && !m_autoPlayer))
            break;
        m_scene.reading = false;
        if (eventsWait()) {
            m_hold = playUpToNextEvent(battle(), m_scene);
            if (m_hold <= 0)
                showNextEvent();
        } else if (!driveBattle(frames)) {
            break;
        }
    }
    pass(content, m_scene.motion, frames);
}

void Stage::stepAction(const Chooser& chooser)
{
    const Chooser player = std::exchange(m_autoPlayer, chooser);
    m_scene.motion = {.now = m_scene.motion.now};
    m_scene.screenTransition.opening = {};
    m_scene.inspected = none;
    m_opened = true;
    bool acted = false;
    for (int step = 0; step < maxStepsInAnAction && (eventsWait() || !acted); ++step) {
        double frames = battle::framesPerSecond;
        const double now = m_scene.motion.now;
        if (eventsWait()) {
            acted = acted || endsAStep(battle().events()[m_scene.history.told]);
            showNextEvent();
        } else if (!driveBattle(frames) && m_awaiting == Awaiting::Nothing) {
            break;
        }
        m_scene.motion.now = now;
    }
    m_autoPlayer = player;
    m_hold = 0;
    m_scene.reading = false;
    // Floating numbers and the banner stay, at their clearest point. Every other movement is finished.
    Motion settled{.now = m_scene.motion.now + 20};
    settled.floatingTexts = std::move(m_scene.motion.floatingTexts);
    settled.banner = m_scene.motion.banner;
    settled.bannerText = m_scene.motion.bannerText;
    settled.bannerIcon = m_scene.motion.bannerIcon;
    m_scene.motion = std::move(settled);
    catchUp();
}

void Stage::showNextEvent()
{
    const battle::Event& event = battle().events()[m_scene.history.told];
    m_scene.history.follow(battle());
    const EventDelay hold = animateEvent(battle(), m_scene);
    m_scene.picture.follow(battle(), event, m_scene.history.narrator.cue());
    m_hold = hold.frames;
    m_scene.reading = hold.forReader;
    if ((hold.forReader || event.type == battle::EventType::Question) && !m_still) {
        m_scene.motion.writing =
            m_scene.motion.lasting(framesToWrite(m_scene.history.speech.words, look().skin->lettersPerSecond));
        m_hold += hold.forReader ? m_scene.motion.writing.frames : 0;
    }
    m_behind = true;
    if (m_hold > 0)
        m_clockOwed = 0;
    if (event.type == battle::EventType::OwnTurn && !m_scene.menu.isOpen())
        m_scene.order.advanceTo(event.actor, slide());
    if (event.type == battle::EventType::Fell || event.type == battle::EventType::Left
        || event.type == battle::EventType::Interrupted)
        m_scene.order.drop(event, slide());

    const bool hits = event.type == battle::EventType::Damage || event.type == battle::EventType::Heal;
    const int watched = hits ? event.target : event.actor;
    if (watched != none && !m_scene.menu.isOpen())
        keepInView(watched, m_scene.picture.figures[watched].cell);
}

bool Stage::awaitsPlayer() const
{
    return m_awaiting == Awaiting::Command || m_awaiting == Awaiting::Answer;
}

// Returns whether there may be more to do in this tick.
bool Stage::driveBattle(double& frames)
{
    if (m_behind)
        catchUp();
    if (m_awaiting == Awaiting::Nothing)
        return false;
    if (m_awaiting == Awaiting::Command && m_chosen) {
        submit(*std::exchange(m_chosen, std::nullopt));
        return true;
    }
    if (m_awaiting == Awaiting::Answer && battle().awaitedPress())
        return answerPress();
    if (awaitsPlayer() && m_autoPlayer) {
        submit(m_autoPlayer(battle()));
        return true;
    }
    if (m_awaiting == Awaiting::Answer || (m_awaiting == Awaiting::Command && !battle().rules().activeTime))
        return false;
    if (content::info(battle().rules().turns).runsInRealTime)
        return runClock(frames);
    advance(unwatchedFrames);
    return true;
}

bool Stage::runClock(double& frames)
{
    pass(battle().rules().content, m_scene.motion, frames);
    m_clockOwed += std::exchange(frames, 0);
    if (m_clockOwed < 1)
        return false;
    const std::int64_t before = battle().frame();
    const Awaiting awaited = m_awaiting;
    advance(static_cast<int>(std::min<double>(m_clockOwed, unwatchedFrames)));
    m_clockOwed -= static_cast<double>(battle().frame() - before);
    const bool movedOn = battle().frame() != before || eventsWait() || m_awaiting != awaited;
    if (!movedOn || (awaitsPlayer() && m_awaiting != awaited))
        m_clockOwed = 0;
    return movedOn;
}

void Stage::advance(int frames)
{
    const Awaiting before = std::exchange(m_awaiting, m_playthrough.advance(frames));
    if (m_scene.menu.isOpen() && m_scene.menu.hero() != battle().deciding()) {
        m_scene.menu.close();
        m_scene.footprint.clear();
        m_chosen.reset();
    }
    if (m_awaiting != before || (m_awaiting == Awaiting::Command && !m_scene.menu.isOpen()))
        m_behind = true;
    else if (!eventsWait())
        m_scene.picture.catchUp(battle());
}

void Stage::submit(const battle::Choice& choice)
{
    m_behind = true;
    if (m_playthrough.submit(choice))
        return;
    m_awaiting = Awaiting::Time;
    m_touched.reset();
    m_scene.menu.close();
    m_scene.prompt.close();
    m_scene.footprint.clear();
}

void Stage::catchUp()
{
    m_behind = false;
    m_scene.picture.catchUp(battle());
    if (m_awaiting == Awaiting::Answer && !m_autoPlayer && !battle().awaitedPress())
        m_scene.prompt.refresh(battle());
    if (m_awaiting != Awaiting::Command || m_autoPlayer) {
        if (!m_scene.menu.isOpen())
            m_scene.order.show(battle().forecast(), slide(), turnPlacesOf(battle().rules(), m_scene.picture));
        return;
    }
    if (battle().rules().activeTime)
        m_lastAsked = battle();
    refreshControls();
}

void Stage::refreshControls()
{
    CommandMenu& menu = m_scene.menu;
    const bool opens = !menu.isOpen();
    menu.refresh(asked(), m_scene.history.narrator.names());
    if (opens && !battle().rules().activeTime)
        m_scene.motion.banner = {};

    const std::optional<battle::Choice> choice = menu.highlighted();
    const bool legal = choice && !asked().check(*choice);
    m_scene.footprint = legal && !battle().rules().field.empty() ? asked().footprint(*choice) : std::vector<int>{};
    if (m_awaiting == Awaiting::Command && !eventsWait())
        m_scene.order.show(legal ? orderAfter(battle(), *choice) : battle().forecast(), slide(),
                           turnPlacesOf(battle().rules(), m_scene.picture));

    const int watched = menu.target() != none ? menu.target() : menu.hero();
    keepInView(watched, menu.cell() != none ? menu.cell() : battle().battler(watched).cell);
}

int Stage::partyRows() const
{
    int rows = content::maxBattlers;
    const Look shown = look();
    for (const content::Widget& widget : shown.screen->widgets) {
        const auto* party = std::get_if<content::PartyWidget>(&widget);
        if (party && party->arrangement < content::Arrangement::OverHeads)
            rows = std::min(rows, std::max(1, party->most));
    }
    return rows;
}

void Stage::keepInView(int battler, int cell)
{
    const std::vector<int> party = m_scene.picture.party();
    if (const auto row = std::find(party.begin(), party.end(), battler); row != party.end())
        m_scene.party.goTo(static_cast<int>(row - party.begin()), static_cast<int>(party.size()), {partyRows()});
    if (const grid::Grid& field = battle().rules().field; field.holds(cell)) {
        m_scene.fieldColumn.goTo(field.columnOf(cell), field.columns, {maxColumnsShown});
        m_scene.fieldRow.goTo(field.rowOf(cell), field.rows, {maxRowsShown});
    }
}

Span Stage::slide()
{
    return m_scene.motion.lasting(m_still ? 0 : slideFrames);
}

// Rebuilds the scene from the start, with this many events shown.
void Stage::rebuildScene(std::size_t events)
{
    Scene scene(battle());
    scene.options = m_scene.options;
    scene.motion.now = m_scene.motion.now;
    scene.menu = std::move(m_scene.menu);
    while (scene.history.told < events) {
        const battle::Event& event = battle().events()[scene.history.told];
        scene.history.follow(battle());
        scene.picture.follow(battle(), event, scene.history.narrator.cue());
    }
    m_scene = std::move(scene);
    m_hold = 0;
    m_chosen.reset();
    m_awaiting = awaitedOfPlayer(m_playthrough);
    if (m_awaiting != Awaiting::Command)
        m_scene.menu.close();
    catchUp();
}

void Stage::replayOn(battle::RulesetPtr rules)
{
    const battle::RulesetPtr before = battle().sharedRules();
    const auto place = [this] {
        return std::tuple(battle().hash(), battle().events().size(), battle().frame(), battle().deciding());
    };
    const auto stood = place();
    const bool sameRules = battle::sameRules(*before, *rules);
    m_playthrough.replayOn(std::move(rules));
    if (!sameRules || place() != stood) {
        m_scene.menu.rebind(*before, battle().rules());
        rebuildScene(battle().events().size());
        return;
    }

    const std::size_t told = m_scene.history.told;
    m_scene.history = History(battle());
    while (m_scene.history.told < told)
        m_scene.history.follow(battle());
    if (m_scene.prompt.isOpen())
        m_scene.prompt.refresh(battle());
    if (m_scene.menu.isOpen())
        refreshControls();
}

void Stage::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    m_playthrough.rename(kind, from, to);
}

void Stage::setAutoPlayer(Chooser chooser)
{
    m_autoPlayer = std::move(chooser);
    m_scene.menu.close();
    m_scene.prompt.close();
    m_scene.footprint.clear();
    m_scene.inspected = none;
    if (!eventsWait())
        catchUp();
}

Look Stage::look() const
{
    Look look = lookOf(battle().rules().content, battle().rules().troop, m_viewport, m_lookChoice);
    look.reducedMotion = m_scene.options.reducedMotion;
    return look;
}

DrawList Stage::draw() const
{
    DrawList list = draw(look());
    if (!m_still)
        m_scene.screenTransition.draw(list, content::settingsOf(battle().rules().content).transition,
                                      m_scene.motion.now);
    return list;
}

bool Stage::busy() const
{
    const bool clockRuns = m_awaiting == Awaiting::Time
        || (m_awaiting == Awaiting::Command && battle().rules().activeTime) || battle().awaitedPress();
    return m_scene.motion.now < m_scene.motion.stillFrom
        || (!m_scene.reading && m_scene.inspected == none && (eventsWait() || clockRuns));
}

std::vector<Sound> Stage::takeSounds()
{
    return std::exchange(m_scene.motion.sounds, {});
}

Sound Stage::music() const
{
    const content::Content& content = battle().rules().content;
    const std::optional<content::MusicStep>& step = m_scene.history.musicStep;
    Sound music = step ? soundOf(content, m_scene.history.music, step->volume, step->pitch)
                       : musicOf(content, m_scene.history.music);
    music.once = !music.hash.empty() && m_scene.history.end;
    return music;
}

} // namespace bw::stage
