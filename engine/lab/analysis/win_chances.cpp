#include "engine/lab/analysis/win_chances.h"

#include "engine/bots/expert/strategy_search.h"

#include <cmath>
#include <utility>

namespace bw::lab {
namespace {

using battle::Awaiting;

constexpr bots::SearchLimits firstSearch{.work = 4000000, .rollouts = 12000, .winsThatSuffice = 40};
constexpr bots::SearchLimits laterSearch{.work = 300000, .rollouts = 3000, .winsThatSuffice = 16};
constexpr int mostRollouts = 200;
constexpr std::int64_t workForRollouts = 600000;
// After each this many points, they are spaced one action further apart.
constexpr int pointsAtOneSpacing = 100;
constexpr double largeSwing = 0.25;

} // namespace

std::optional<std::size_t> turningPoint(std::span<const WinChance> chances)
{
    std::optional<std::size_t> found;
    double largest = largeSwing;
    for (std::size_t index = 1; index < chances.size(); ++index) {
        if (const double swing = std::abs(chances[index].chance - chances[index - 1].chance); swing > largest) {
            largest = swing;
            found = index;
        }
    }
    return found;
}

WinChances::Point WinChances::measureAt(const battle::Battle& battle, parallel::Progress& progress) const
{
    Point point{{battle.events().size()}, battle.hash()};
    if (battle.awaiting() == Awaiting::Nothing) {
        point.shown.chance = battle.outcome() == battle::Outcome::Victory || battle.state().isBrokenOff() ? 1 : 0;
        return point;
    }
    if (!m_points.empty())
        point.strategy = m_points.back().strategy;
    // Decisions are numbered from this moment, so only tactics that hold at all of them carry over.
    std::erase_if(point.strategy, [](const bots::Tactic& tactic) { return tactic.last != bots::Tactic::noEnd; });

    const bots::Position position = bots::positionOf(battle);
    bots::Rollouts rollouts;
    battle::Rng rng(battle.hash(), 0);
    bots::Position next = position;
    next.battle.reseed(rng.bits());
    bots::advanceToDecision(next.battle);
    bots::SearchLimits limits = m_points.empty() ? firstSearch : laterSearch;
    limits.cancelled = &progress.cancelled;
    if (next.battle.awaiting() != Awaiting::Nothing)
        improve(point.strategy, next, rollouts, limits, rng);

    const std::int64_t limit = rollouts.work() + workForRollouts;
    int played = 0;
    for (; played < mostRollouts && rollouts.work() < limit; ++played)
        point.shown.chance += rollouts.play(position, rng.bits(), point.strategy).chance;
    point.shown.chance /= played;
    return point;
}

void WinChances::measure(const playthrough::Playthrough& played, parallel::Progress& progress,
                         const std::function<void()>& onPoint)
{
    const battle::Battle& whole = played.battle();
    if (std::exchange(m_rules, whole.sharedRules()) != whole.sharedRules())
        m_points.clear();
    playthrough::Playthrough again = played.rewound(0);
    again.playOn();
    const battle::Battle& battle = again.battle();
    std::size_t count = 0;
    for (int dueAtAction = 0; !progress.cancelled;) {
        if (battle.actionCount() >= dueAtAction || battle.awaiting() == Awaiting::Nothing) {
            if (count == m_points.size() || m_points[count].hash != battle.hash()) {
                m_points.resize(count);
                Point point = measureAt(battle, progress);
                if (progress.cancelled)
                    return;
                m_points.push_back(std::move(point));
                if (onPoint)
                    onPoint();
            }
            dueAtAction = battle.actionCount() + 1 + static_cast<int>(++count) / pointsAtOneSpacing;
        }
        const auto moment = std::pair(battle.events().size(), battle.frame());
        if (battle.awaiting() == Awaiting::Nothing || moment.first >= whole.events().size())
            break;
        const std::size_t inputs = again.waiting().size();
        if (again.advance(std::numeric_limits<int>::max()) != Awaiting::Time && inputs == again.waiting().size()
            && moment == std::pair(battle.events().size(), battle.frame()))
            break;
    }
    if (!progress.cancelled)
        m_points.resize(count);
}

std::vector<WinChance> WinChances::points() const
{
    std::vector<WinChance> shown;
    shown.reserve(m_points.size());
    for (const Point& point : m_points)
        shown.push_back(point.shown);
    return shown;
}

} // namespace bw::lab
