#include "app/cli/commands/play_route.h"

#include "app/cli/output/report.h"
#include "engine/schema/digest.h"
#include "engine/wording/party_changes.h"
#include "engine/wording/replay_notes.h"

#include <fmt/format.h>

#include <array>

namespace bw::cli {
namespace {

// Every line of JSON has a frame and a turn. Both belong to a battle, so on the map they are 0.
void printStep(const playthrough::RoutePlaythrough& walked, bool json)
{
    const route::Walk& walk = walked.walk();
    const auto [column, row] = walked.replay().steps.back();
    const bool meets = walk.status() == route::Status::Fighting;
    const bool rests = !meets && walk.preparedRoute().map.tiles[walk.cell()] == content::Tile::Rest;
    if (json) {
        printJson(schema::Value::Object{{"event", "step"},
                                        {"frame", 0},
                                        {"turn", 0},
                                        {"step", walk.steps()},
                                        {"column", column},
                                        {"row", row},
                                        {"rests", rests},
                                        {"troop", meets ? schema::Value(walk.meeting().troop) : schema::Value()}});
    } else if (meets || rests) {
        const content::RecordPtr troop = walk.preparedRoute().content.find(content::Kind::Troop, walk.meeting().troop);
        printLine(fmt::format("Step {}, column {}, row {}: the party {}", walk.steps(), column, row,
                              meets && troop ? "meets " + troop->title() : "rests"));
    }
}

void printRetry(route::Retry from, bool json)
{
    const bool fights = from == route::Retry::Fight;
    if (json)
        printJson(schema::Value::Object{
            {"event", "retry"}, {"frame", 0}, {"turn", 0}, {"from", fights ? "fight" : "last_rest"}});
    else
        printLine(fights ? "The party tries the fight again." : "The party goes on from its last rest.");
}

// Makes and prints the changes that the replay made at this point.
schema::Result<void> changeParty(playthrough::RoutePlaythrough& walked, const playthrough::RouteReplay& replay,
                                 const std::string& replayPath, bool json)
{
    const route::Walk& walk = walked.walk();
    while (walk.status() == route::Status::Walking && walk.partyChanges() < std::ssize(replay.changes)
           && replay.changes[walk.partyChanges()].steps == walked.replay().steps.size()) {
        const route::PartyChange& change = replay.changes[walk.partyChanges()].change;
        const std::string text = wording::changeText(walk.preparedRoute().content, change);
        if (!walked.changeParty(change))
            return schema::failure(
                fmt::format("{}: The replay stops after {} of its steps: “{}” is no longer possible.", replayPath,
                            walk.steps(), text));
        if (json)
            printJson(schema::Value::Object{{"event", "party_change"},
                                            {"frame", 0},
                                            {"turn", 0},
                                            {"change", wording::changeKey(change.kind)},
                                            {"hero", change.hero},
                                            {"key", change.key},
                                            {"target", change.target}});
        else
            printLine(text);
    }
    return {};
}

void printWalkEnd(const route::Walk& walk, bool json)
{
    // In the order of route::Status.
    constexpr std::array keys{"walking", "fighting", "arrived", "defeated"};
    constexpr std::array phrases{"is still on its way", "is in a fight", "has reached the goal", "has lost"};
    const auto status = static_cast<std::size_t>(walk.status());
    if (json)
        printJson(schema::Value::Object{{"event", "route_end"},
                                        {"frame", 0},
                                        {"turn", 0},
                                        {"status", keys[status]},
                                        {"steps", walk.steps()},
                                        {"fights", walk.fights()},
                                        {"hash", schema::hexText(walk.hash())}});
    else
        printLine(fmt::format("The party {}, after {} and {}.", phrases[status], counted(walk.steps(), "step"),
                              counted(walk.fights(), "fight")));
}

} // namespace

schema::Result<void> walkReplay(playthrough::RoutePlaythrough& walked, const playthrough::RouteReplay& replay,
                                const std::string& replayPath, bool json, const PlayFightToEnd& fightOut)
{
    const route::Walk& walk = walked.walk();
    for (;;) {
        if (auto changed = changeParty(walked, replay, replayPath, json); !changed)
            return changed;
        if (!walked.step(nextCellOf(replay, walk)))
            break;
        printStep(walked, json);
        while (const playthrough::RouteReplay::Fight* recorded = fightOf(replay, walk)) {
            const auto rules = walk.compileFight();
            if (!rules)
                return tl::unexpected(rules.error().front());
            playthrough::Playthrough fight(*rules, walk.meeting().seed, recorded->inputs, recorded->tweaks);
            if (auto fought = fightOut(fight); !fought)
                return fought;
            walked.finishFight(fight);
            if (!recorded->retry || !walked.retry(*recorded->retry))
                break;
            printRetry(*recorded->retry, json);
        }
    }
    printWalkEnd(walk, json);
    if (const std::string why = wording::whyReplayStops(replay, walk, nullptr); !why.empty())
        return schema::failure(replayPath + ": " + why);
    return {};
}

} // namespace bw::cli
