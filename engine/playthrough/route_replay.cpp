#include "engine/playthrough/route_replay.h"

#include "engine/schema/digest.h"

#include <algorithm>

namespace bw::playthrough {

RouteReplay replayOf(RoutePlaythrough walked, const Playthrough* fight)
{
    if (fight)
        walked.finishFight(*fight);
    RouteReplay replay = walked.replay();
    const route::Walk& walk = walked.walk();
    if (walk.status() == route::Status::Fighting) {
        Replay soFar = fight ? fight->replay() : Replay();
        replay.fights.push_back(
            {replay.steps.size() - 1, walk.meeting().troop, std::move(soFar.inputs), std::move(soFar.tweaks)});
    }
    replay.walkHash = schema::hexText(walk.hash());
    return replay;
}

int nextCellOf(const RouteReplay& replay, const route::Walk& walk)
{
    if (walk.status() != route::Status::Walking || walk.steps() >= std::ssize(replay.steps))
        return route::none;
    const content::RouteMap& map = walk.preparedRoute().map;
    const RouteReplay::Step& step = replay.steps[walk.steps()];
    const int cell = map.cellAt(step.column, step.row);
    const std::vector<int> open = map.openAround(walk.cell());
    return std::find(open.begin(), open.end(), cell) != open.end() ? cell : route::none;
}

static const RouteReplay::Fight* lastTryOf(const RouteReplay& replay, const route::Walk& walk)
{
    int tries = 0;
    for (const RouteReplay::Fight& fight : replay.fights) {
        if (fight.step + 1 == static_cast<std::size_t>(walk.steps()) && fight.troop == walk.meeting().troop
            && tries++ == walk.retriesHere())
            return &fight;
    }
    return nullptr;
}

const RouteReplay::Fight* fightOf(const RouteReplay& replay, const route::Walk& walk)
{
    return walk.status() == route::Status::Fighting ? lastTryOf(replay, walk) : nullptr;
}

std::optional<route::Retry> retryOf(const RouteReplay& replay, const route::Walk& walk)
{
    const RouteReplay::Fight* lost = walk.status() == route::Status::Defeated ? lastTryOf(replay, walk) : nullptr;
    return lost ? lost->retry : std::nullopt;
}

bool goesAsRecorded(const RouteReplay& replay, route::PreparedRoutePtr preparedRoute)
{
    return replay.walkHash.empty()
        || schema::hexText(RoutePlaythrough(std::move(preparedRoute), replay).walk().hash()) == replay.walkHash;
}

} // namespace bw::playthrough
