#include "engine/wording/replay_notes.h"

#include "engine/wording/refusals.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::wording {
namespace {

std::string whyNoStep(const playthrough::RouteReplay& replay, const route::Walk& walk)
{
    if (walk.status() == route::Status::Defeated)
        return "the party has now lost here";
    if (walk.status() == route::Status::Arrived)
        return "the party has now reached the goal";
    const content::RouteMap& map = walk.preparedRoute().map;
    const auto [column, row] = replay.steps[walk.steps()];
    const int cell = map.cellAt(column, row);
    const char* why = !map.grid.holds(cell)      ? "is now off the map"
        : map.tiles[cell] == content::Tile::Wall ? "is now a wall"
                                                 : "is no longer next to the party";
    return fmt::format("it goes on to column {}, row {}, which {}", column, row, why);
}

} // namespace

std::string whyReplayStops(const playthrough::Playthrough& fight, std::size_t recorded)
{
    const battle::Battle& battle = fight.battle();
    if (fight.refusedInput())
        return fmt::format("The replay stops on turn {}: {}.", battle.turn(),
                           refusedInputText(battle, *fight.refusedInput()));
    const bool asks = battle.awaiting() == battle::Awaiting::Answer;
    if ((!asks && battle.awaiting() != battle::Awaiting::Command) || fight.holdsBack()
        || static_cast<std::size_t>(fight.position().inputs) > recorded)
        return {};
    const std::string hero = asks ? "" : battle.handle(battle.deciding());
    const std::deque<playthrough::Input>& waiting = fight.waiting();
    if (std::any_of(waiting.begin(), waiting.end(), [&hero](const auto& input) { return input.hero == hero; }))
        return {};
    return fmt::format("The replay stops on turn {}: it has no more choices for {}.", battle.turn(),
                       asks ? "questions" : Names::now(battle).of(battle.deciding()));
}

std::string whyReplayStops(const playthrough::RouteReplay& replay, const route::Walk& walk,
                           const playthrough::Playthrough* fight)
{
    const auto stops = [&walk](const std::string& why) {
        return fmt::format("The replay stops after {} of its steps: {}.", walk.steps(), why);
    };
    if (walk.status() != route::Status::Fighting) {
        const bool stuck = walk.steps() < std::ssize(replay.steps) && nextCellOf(replay, walk) == route::none
            && !retryOf(replay, walk);
        return stuck ? stops(whyNoStep(replay, walk)) : "";
    }
    if (const playthrough::RouteReplay::Fight* recorded = fightOf(replay, walk))
        return fight ? whyReplayStops(*fight, recorded->inputs.size()) : "";
    const content::RecordPtr troop = walk.preparedRoute().content.find(content::Kind::Troop, walk.meeting().troop);
    return stops(fmt::format("the party now meets {}, which it did not fight here",
                             troop ? troop->title() : walk.meeting().troop));
}

} // namespace bw::wording
