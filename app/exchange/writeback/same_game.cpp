#include "app/exchange/writeback/same_game.h"

#include "engine/content/records/settings.h"

#include <fmt/format.h>

namespace bw::exchange::writeback {
namespace {

// Whether most of the rows that the project knows still have their names.
bool sharesMostNames(const Comparison& comparison)
{
    int known = 0;
    int shared = 0;
    for (const Tracked& record : comparison.records) {
        const std::optional<RowId> row = record.row();
        const bool wasImported =
            !record.now.isNull() && comparison.project.find(record.id.kind, record.id.key)->number > 0;
        if (comparison.hasBaseline ? !row || !hasWrittenRows(row->table) : !wasImported || record.id.kind > Kind::Troop)
            continue;
        ++known;
        if (!row)
            continue;
        const Value& name = comparison.game.row(row->table, row->id)["name"];
        const Value& before =
            comparison.hasBaseline ? comparison.gameThen.row(row->table, row->id)["name"] : record.now["name"];
        shared += name == before || name == record.now["name"] ? 1 : 0;
    }
    return known > 0 && 2 * shared >= known;
}

} // namespace

std::string whyAnotherGame(const Comparison& comparison)
{
    const Game& game = comparison.game;
    const Value& before = comparison.gameThen.system;
    const std::string folder = game.top.toStdString();
    const std::string& title = game.system["gameTitle"].text();
    const std::string& own = content::settingsOf(comparison.project).name;
    const std::string& expected = comparison.hasBaseline ? before["gameTitle"].text() : own;
    // MZ gives each game an id for good. Both give one to each save, which tells only that nothing was saved since.
    const Value& id = game.system["advanced"]["gameId"];
    const bool hasSameId = comparison.hasBaseline
        && (id.isNull() ? !before["versionId"].isNull() && before["versionId"] == game.system["versionId"]
                        : id == before["advanced"]["gameId"]);
    if (title != expected && title != own && !hasSameId)
        return fmt::format("“{}” holds the game “{}”, but this project is from “{}”.", folder, title, expected);
    if (game.mz != comparison.gameThen.mz || id != before["advanced"]["gameId"] || !sharesMostNames(comparison))
        return fmt::format("“{}” does not hold the game that this project is from, although its title fits.", folder);
    return {};
}

} // namespace bw::exchange::writeback
