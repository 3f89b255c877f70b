#include "app/exchange/writeback/comparison.h"

#include "app/exchange/rpgmaker/conversion.h"
#include "app/exchange/writeback/first_imports.h"
#include "app/storage/folder_swap.h"
#include "engine/content/records/state.h"
#include "engine/content/references.h"

#include <QDir>

namespace bw::exchange::writeback {
namespace {

using content::Record;
using content::RecordPtr;

// Finds each record's origin among those of `earlier`, by key. A record's own word is taken first. But a project from
// an earlier release has none, and a record whose file was copied by hand shares its original's.
std::map<std::string, std::string> originsOf(const content::Content& project, const content::Content& earlier,
                                             Kind kind)
{
    const auto slotOf = [kind](const Record& record) {
        return kind == Kind::Equipment ? static_cast<const content::Equipment&>(record).slot : std::string();
    };
    const std::array<std::function<std::string(const Record&)>, 5> marks{
        [](const Record& each) { return each.origin + '\n' + each.key; },
        [kind](const Record& each) { return kind == Kind::Settings ? "settings" : each.origin; },
        [](const Record& each) { return each.key + '\n' + std::to_string(each.number); },
        [&](const Record& each) { return each.number > 0 ? slotOf(each) + '\n' + std::to_string(each.number) : ""; },
        [](const Record& each) { return each.key; }};
    std::map<std::string, std::string> origins;
    std::set<std::string> claimed;
    for (const auto& markOf : marks) {
        std::map<std::string, std::string> open;
        for (const RecordPtr& record : earlier.records(kind)) {
            if (!claimed.contains(record->origin))
                open.emplace(markOf(*record), record->origin);
        }
        open.erase("");
        for (const RecordPtr& record : project.records(kind)) {
            const auto found = open.empty() || origins.contains(record->key) ? open.end() : open.find(markOf(*record));
            if (found == open.end())
                continue;
            origins[record->key] = found->second;
            claimed.insert(found->second);
            open.erase(found);
        }
    }
    return origins;
}

void track(Comparison& comparison, const rpgmaker::Baseline& baseline)
{
    const content::Content& earlier = baseline.records;
    const content::Content& project = comparison.project;
    std::map<RecordId, std::size_t> byOrigin;
    for (const content::KindInfo& kind : content::kinds()) {
        std::map<std::string, std::string> origins = originsOf(project, earlier, kind.kind);
        for (const RecordPtr& record : project.records(kind.kind)) {
            const RecordId id{kind.kind, record->key};
            const std::string& origin = origins[record->key];
            comparison.keys.add(id, origin.empty() ? '+' + id.key : origin);
            byOrigin[{kind.kind, origin}] = comparison.records.size();
            comparison.records.push_back(
                {id, record->title(), origin, {}, comparableFields(kind.kind, *content::resolved(project, id))});
        }
    }
    KeyBook earlierKeys(earlier);
    const Rekeying toProject{earlier, earlierKeys, comparison.keys};
    for (const content::KindInfo& kind : content::kinds()) {
        for (const RecordPtr& record : earlier.records(kind.kind)) {
            Value then = toProject.fields(kind.kind, comparableFields(kind.kind, *record));
            const auto found = byOrigin.find({kind.kind, record->origin});
            if (found == byOrigin.end()) {
                comparison.records.push_back({{kind.kind, toProject.key({kind.kind, record->key})},
                                              record->title(),
                                              record->origin,
                                              std::move(then)});
                continue;
            }
            comparison.records[found->second].then = std::move(then);
            if (const auto places = baseline.behind.find({kind.kind, record->key}); places != baseline.behind.end())
                comparison.records[found->second].behind = places->second;
        }
    }
}

// The number that the importer gives a row's record.
int numberFor(const std::string& origin)
{
    const std::optional<RowId> row = rpgmaker::rowOf(origin);
    return row && row->table < Table::OffHand && row->table != Table::Switches ? row->id : 0;
}

} // namespace

bool Comparison::wasDeletedInGame(RowId row) const
{
    return isBlankRow(game, row) && (!isBlankRow(gameThen, row) || game.row(row.table, row.id).isNull());
}

schema::Result<Comparison> compare(const content::Content& project, const QString& folder)
{
    // The data folder is the one that was given, or is in it or in its www folder.
    for (const QString& parent : {QFileInfo(QDir::cleanPath(folder)).path(), folder, folder + u"/www"_qs})
        storage::restoreSwappedFolders(parent);
    auto game = rpgmaker::readGame(folder);
    if (!game)
        return tl::unexpected(game.error());
    std::optional<rpgmaker::Baseline> baseline = rpgmaker::baselineOf(project, *game);
    Comparison comparison{.project = project, .game = std::move(*game), .hasBaseline = baseline.has_value()};
    if (!baseline) {
        rpgmaker::holdMaps(comparison.game);
        const auto imported = rpgmaker::Conversion(comparison.game).run({});
        if (!imported)
            return tl::unexpected(imported.error());
        baseline = {comparison.game, rpgmaker::withOrigins(*imported)};
    }
    comparison.gameThen = std::move(baseline->game);
    track(comparison, *baseline);
    if (!comparison.hasBaseline) {
        rpgmaker::Conversion conversion(comparison.game);
        for (Tracked& record : comparison.records) {
            if (!record.then.isNull() && !record.now.isNull())
                allowForFirstImport(record, project, conversion);
        }
    }
    return comparison;
}

std::vector<content::Edit> baselineEdits(const content::Content& content, const Game& gameThen,
                                         const std::vector<Tracked>& records)
{
    std::vector<content::Edit> edits;
    rpgmaker::Baseline baseline{gameThen};
    content::Content& earlier = baseline.records;
    for (const Tracked& record : records) {
        const RecordPtr own = content.find(record.id.kind, record.id.key);
        if (own && record.id.kind != Kind::Settings && own->origin != record.origin) {
            edits.push_back(content::Edit::set(record.id.path() / content::originKey, record.origin));
            edits.push_back(content::Edit::set(record.id.path() / "number", numberFor(record.origin)));
        }
        if (record.origin.empty() || record.then.isNull())
            continue;
        baseline.behind[record.id] = record.behind;
        Value then = record.then;
        then.set("key", record.id.key);
        then.set("number", numberFor(record.origin));
        then.set(content::originKey, record.origin);
        earlier.insert(record.id.kind, earlier.records(record.id.kind).size(),
                       content::info(record.id.kind).decode(then));
    }
    const std::string packed = rpgmaker::packedBaseline(baseline);
    if (const content::Records& settings = content.records(Kind::Settings); settings.empty())
        edits.push_back(content::Edit::insert({"settings"}, -1, Object{{"key", "settings"}, {"origin", packed}}));
    else if (settings.front()->origin != packed)
        edits.push_back(content::Edit::set({"settings", settings.front()->key, "origin"}, packed));
    return edits;
}

} // namespace bw::exchange::writeback
