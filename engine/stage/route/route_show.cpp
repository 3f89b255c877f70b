// The timing of a route's display. Its input handling is in route_show_input.cpp.

#include "engine/stage/route/route_show.h"

#include "engine/content/records/settings.h"
#include "engine/route/route_bot.h"
#include "engine/stage/scene/animation.h"
#include "engine/wording/replay_notes.h"

#include <utility>

namespace bw::stage {
namespace {

constexpr double strideFrames = 9;
constexpr double alarmFrames = 42;
constexpr double mapOpeningFrames = 20;
constexpr double routeNoticeFrames = 120;
constexpr double unwatchedEndScreenFrames = 180;
constexpr std::size_t longestTrail = 5;

} // namespace

RouteShow::RouteShow(playthrough::RoutePlaythrough playthrough, Host host)
    : m_playthrough(std::move(playthrough))
    , m_host(std::move(host))
{
    m_scene.offersParty = true;
    standOnCell();
    refreshCamp();
    arrive();
}

void RouteShow::tick(double frames)
{
    if (m_fight) {
        m_fight->tick(frames);
        const bool replays = m_followed && fightOf(*m_followed, walk());
        const bool waits = m_fight->scene().history.end || (replays && m_fight->scene().reading);
        m_endScreenFrames = waits ? m_endScreenFrames + frames : 0;
        if ((m_autoPlayer || replays) && m_endScreenFrames > unwatchedEndScreenFrames) {
            m_endScreenFrames = m_fight->scene().history.end ? m_endScreenFrames : 0;
            m_fight->press(Key::Confirm);
        }
        settle();
        return;
    }
    while (!m_fight && framesToWait() <= frames) {
        const double waited = framesToWait();
        frames -= waited;
        m_scene.now += waited;
        if (!moveOn())
            break;
    }
    m_scene.now += frames;
}

double RouteShow::framesToWait() const
{
    const Span& span = m_phase == Phase::Alarmed ? m_scene.alarm : m_scene.stride;
    return std::max(0.0, span.end() - m_scene.now);
}

// Starts whatever follows the current phase. Returns whether there was anything to start.
bool RouteShow::moveOn()
{
    if (m_scene.partyScreen)
        return false;
    if (const auto from = m_followed && m_phase == Phase::Ended ? retryOf(*m_followed, walk()) : std::nullopt)
        return retry(*from);
    followPartyChanges();
    if (m_phase == Phase::Standing && m_scene.path.empty())
        m_scene.path = automaticPath(playsItself());
    if (m_phase == Phase::Striding)
        arrive();
    else if (m_phase == Phase::Alarmed)
        beginFight();
    else if (m_phase == Phase::Standing && !m_scene.path.empty())
        takeStep();
    else
        return false;
    return true;
}

// The path that the party takes by itself: a replay's, or a bot's.
std::vector<int> RouteShow::automaticPath(bool guided) const
{
    if (const int cell = m_followed ? nextCellOf(*m_followed, walk()) : none; cell != none)
        return {cell};
    return guided ? route::nextLeg(walk(), route::Way::Thorough) : std::vector<int>();
}

void RouteShow::takeStep()
{
    const grid::Grid& grid = walk().preparedRoute().map.grid;
    const int cell = m_scene.path.front();
    m_scene.path.erase(m_scene.path.begin());
    m_scene.offered.clear();
    m_hovered = -1;
    const bool asRecorded = m_followed && nextCellOf(*m_followed, walk()) == cell;
    if ((playsItself() || m_stepsByBot) && !asRecorded && walk().mayMeetTroopAt(cell)) {
        m_playthrough.readyParty();
        refreshCamp();
    }
    if (!m_playthrough.step(cell))
        return m_scene.path.clear();
    if (!asRecorded)
        m_followed.reset();
    m_phase = Phase::Striding;
    if (!walk().troopWaitsAt(cell))
        return strideToCell();
    // The party stays face to face with a troop, and takes its cell once it is beaten.
    if (const double across = placeOf(grid, cell).x - m_scene.trail.front().place.x; across != 0)
        m_scene.trail.front().facesRight = across > 0;
    m_scene.stride = {};
}

void RouteShow::followPartyChanges()
{
    if (!m_followed || m_phase != Phase::Standing || std::exchange(m_changesFollowed, walk().steps()) == walk().steps())
        return;
    const int before = walk().partyChanges();
    m_playthrough.changePartyAs(*m_followed, walk().steps());
    if (walk().partyChanges() != before)
        refreshCamp();
}

bool RouteShow::retry(route::Retry from)
{
    const bool asRecorded = m_followed && retryOf(*m_followed, walk()) == from;
    if (!m_playthrough.retry(from))
        return false;
    if (!asRecorded)
        m_followed.reset();
    m_dismissed = m_scene.bare = false;
    m_scene.ending = {};
    m_phase = Phase::Standing;
    if (from == route::Retry::LastRest) {
        standOnCell();
        m_scene.opening = {m_scene.now, mapOpeningFrames};
    }
    refreshCamp();
    arrive();
    settle();
    return true;
}

void RouteShow::strideToCell()
{
    const RouteScene::Footprint from = m_scene.trail.front();
    const Point to = placeOf(walk().preparedRoute().map.grid, walk().cell());
    if (to == from.place)
        return;
    m_scene.trail.insert(m_scene.trail.begin(), {to, to.x == from.place.x ? from.facesRight : to.x > from.place.x});
    m_scene.trail.resize(std::min(m_scene.trail.size(), longestTrail));
    m_scene.stride = {m_scene.now, strideFrames};
}

// Shows what the party has found on its cell.
void RouteShow::arrive()
{
    const content::Settings& settings = content::settingsOf(walk().preparedRoute().content);
    const bool strode = std::exchange(m_phase, Phase::Standing) == Phase::Striding;
    if (walk().status() != route::Status::Walking)
        m_scene.path.clear();
    if (walk().status() == route::Status::Fighting) {
        m_phase = Phase::Alarmed;
        m_scene.alarm = {m_scene.now, alarmFrames};
    } else if (walk().status() != route::Status::Walking) {
        m_phase = Phase::Ended;
        m_scene.ending = {m_scene.now, mapOpeningFrames};
    } else if (strode && walk().preparedRoute().map.tiles[walk().cell()] == content::Tile::Rest) {
        refreshCamp();
        m_scene.resting = {m_scene.now, alarmFrames};
        tell(settings.words.rests);
        play(settings.confirmSound);
    }
}

void RouteShow::beginFight()
{
    m_phase = Phase::Fighting;
    m_scene.alarm = {};
    auto rules = walk().compileFight();
    m_errors = rules ? schema::Problems() : rules.error();
    const route::PendingFight& meeting = walk().meeting();
    const bool goesOn = m_fight && m_troop == meeting.troop && m_fight->battle().state().seed == meeting.seed;
    m_troop = meeting.troop;
    if (!rules && !goesOn)
        m_fight.reset();
    if (!rules)
        return;
    if (goesOn)
        return m_fight->replayOn(std::move(*rules));
    const auto* followed = m_followed ? fightOf(*m_followed, walk()) : nullptr;
    playthrough::RouteReplay::Fight recorded = followed ? *followed : playthrough::RouteReplay::Fight();
    replaceFight({std::move(*rules), meeting.seed, std::move(recorded.inputs), std::move(recorded.tweaks)});
}

void RouteShow::replaceFight(playthrough::Playthrough fight)
{
    m_endScreenFrames = 0;
    m_fight = std::make_unique<Stage>(std::move(fight), m_host);
    m_fight->setStill(m_still);
    m_fight->setViewport(m_viewport);
    m_fight->setOptions(m_options);
    m_fight->open();
    if (m_autoPlayer)
        m_fight->setAutoPlayer(m_autoPlayer);
}

void RouteShow::resumeFight(playthrough::Playthrough fight)
{
    m_phase = Phase::Fighting;
    m_scene.alarm = {};
    m_troop = walk().meeting().troop;
    replaceFight(std::move(fight));
}

void RouteShow::endFight()
{
    for (Sound& sound : m_fight->takeSounds())
        m_sounds.push_back(std::move(sound));
    m_playthrough.finishFight(m_fight->playthrough());
    m_fight.reset();
    strideToCell();
    m_scene.opening = {m_scene.now, mapOpeningFrames};
    refreshCamp();
    arrive();
}

// Applies whatever has come due after time has passed or input has arrived.
void RouteShow::settle()
{
    if (m_fight && m_fight->dismissed())
        endFight();
    if (!m_still)
        return;
    const auto ordered = [this] { return m_phase != Phase::Standing || !m_scene.path.empty(); };
    while (!m_fight && ordered() && moveOn()) { }
    m_scene.now = std::max({m_scene.now, m_scene.stride.end(), m_scene.opening.end(), m_scene.ending.end()});
}

// The followers line up behind the leader, on whatever floor is free.
void RouteShow::standOnCell()
{
    const content::RouteMap& map = walk().preparedRoute().map;
    std::vector<int> line{walk().cell()};
    const auto isTaken = [&](int cell) {
        return map.tiles[cell] != content::Tile::Floor || walk().troopWaitsAt(cell)
            || std::find(line.begin(), line.end(), cell) != line.end();
    };
    while (line.size() < longestTrail) {
        std::vector<int> free = map.openAround(line.back());
        std::erase_if(free, isTaken);
        if (free.empty())
            break;
        const bool opensLeft = std::find(free.begin(), free.end(), line.back() - 1) != free.end();
        line.push_back(opensLeft ? line.back() - 1 : free.front());
    }
    m_scene.trail.clear();
    for (const int cell : line)
        m_scene.trail.push_back({placeOf(map.grid, cell)});
    m_scene.stride = {};
}

void RouteShow::refreshCamp()
{
    auto camp = route::campOf(walk().preparedRoute(), walk().party());
    m_scene.camp = camp ? std::optional(std::move(*camp)) : std::nullopt;
}

void RouteShow::tell(const std::string& text)
{
    m_scene.noticeText = text;
    m_scene.notice = {m_scene.now, routeNoticeFrames};
}

void RouteShow::play(const content::Link<content::Kind::Asset>& sound)
{
    if (Sound heard = soundOf(walk().preparedRoute().content, sound.key, 100); !heard.hash.empty())
        m_sounds.push_back(std::move(heard));
}

void RouteShow::setAutoPlayer(Stage::Chooser chooser)
{
    m_autoPlayer = std::move(chooser);
    m_scene.offersParty = !m_autoPlayer;
    m_scene.partyScreen.reset();
    m_scene.path.clear();
    if (m_fight)
        m_fight->setAutoPlayer(m_autoPlayer);
}

void RouteShow::setStill(bool still)
{
    if (still && !m_still)
        m_scene.path.clear();
    m_still = still;
    if (m_fight)
        m_fight->setStill(still);
}

void RouteShow::stepAction(const Stage::Chooser& chooser)
{
    if (m_fight && !m_fight->scene().history.end)
        return m_fight->stepAction(chooser);
    if (m_fight) {
        endFight();
    } else if (m_phase == Phase::Standing) {
        m_scene.partyScreen.reset();
        followPartyChanges();
        m_scene.path = automaticPath(true);
        m_scene.path.resize(std::min<std::size_t>(m_scene.path.size(), 1));
    }
    const bool still = std::exchange(m_still, true);
    m_stepsByBot = true;
    if (const auto from = m_followed && m_phase == Phase::Ended ? retryOf(*m_followed, walk()) : std::nullopt)
        retry(*from);
    settle();
    m_stepsByBot = false;
    m_still = still;
}

void RouteShow::replayOn(route::PreparedRoutePtr preparedRoute, const Stage::Chooser& standIn)
{
    const Point stood = placeOf(walk().preparedRoute().map.grid, walk().cell());
    const route::Status status = walk().status();
    m_playthrough.replayOn(std::move(preparedRoute), standIn);
    m_scene.path.clear();
    m_scene.offered.clear();
    m_hovered = -1;
    m_errors.clear();
    if (placeOf(walk().preparedRoute().map.grid, walk().cell()) != stood)
        standOnCell();
    refreshCamp();
    if (m_scene.partyScreen)
        openPartyScreen(m_scene.partyScreen->line().hero);
    if (walk().status() == route::Status::Fighting) {
        m_scene.ending = {};
        return beginFight();
    }
    m_fight.reset();
    strideToCell();
    if (m_phase == Phase::Ended && walk().status() == status)
        return;
    m_scene.alarm = m_scene.ending = {};
    m_phase = Phase::Standing;
    m_dismissed = false;
    arrive();
    settle();
}

void RouteShow::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    m_playthrough.rename(kind, from, to);
    if (kind == content::Kind::Troop && m_troop == from)
        m_troop = to;
    if (m_fight)
        m_fight->rename(kind, from, to);
}

std::string RouteShow::whyReplayStops() const
{
    return m_followed ? wording::whyReplayStops(*m_followed, walk(), m_fight ? &m_fight->playthrough() : nullptr) : "";
}

playthrough::RouteReplay RouteShow::replay() const
{
    return replayOf(m_playthrough, m_fight ? &m_fight->playthrough() : nullptr);
}

DrawList RouteShow::draw() const
{
    return m_fight ? m_fight->draw() : drawRoute(walk(), m_scene, m_host, m_viewport);
}

bool RouteShow::busy() const
{
    if (m_fight)
        return m_fight->busy();
    return m_phase == Phase::Striding || m_phase == Phase::Alarmed || !m_scene.path.empty()
        || m_scene.opening.holds(m_scene.now) || m_scene.ending.holds(m_scene.now);
}

std::vector<Sound> RouteShow::takeSounds()
{
    std::vector<Sound> sounds = std::exchange(m_sounds, {});
    for (Sound& sound : m_fight ? m_fight->takeSounds() : std::vector<Sound>())
        sounds.push_back(std::move(sound));
    return sounds;
}

Sound RouteShow::music() const
{
    if (m_fight)
        return m_fight->music();
    const content::Content& content = walk().preparedRoute().content;
    const content::Settings& settings = content::settingsOf(content);
    const auto& ending = walk().status() == route::Status::Arrived ? settings.victoryMusic : settings.defeatMusic;
    Sound music = musicOf(content, (m_phase == Phase::Ended ? ending : walk().preparedRoute().record->music).key);
    music.once = m_phase == Phase::Ended && !music.hash.empty();
    return music;
}

} // namespace bw::stage
