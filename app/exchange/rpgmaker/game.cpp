#include "app/exchange/rpgmaker/game.h"

#include "app/exchange/rpgmaker/quoted_numbers.h"
#include "app/storage/files.h"
#include "engine/content/content.h"
#include "engine/schema/json.h"
#include "engine/schema/json_limits.h"
#include "engine/schema/text.h"

#include <QDir>
#include <fmt/format.h>

#include <algorithm>

namespace bw::exchange::rpgmaker {
namespace {

constexpr int maxTableMegabytes = 64;

struct TableFile {
    const char* name;
    const char* list; // The name of a list that every row has.
};
constexpr std::array<TableFile, 11> tableFiles{{{"Actors", "equips"},
                                                {"Classes", "params"},
                                                {"Skills", "effects"},
                                                {"Items", "effects"},
                                                {"Weapons", "params"},
                                                {"Armors", "params"},
                                                {"Enemies", "params"},
                                                {"Troops", "members"},
                                                {"States", "traits"},
                                                {"CommonEvents", "list"},
                                                {"Animations", nullptr}}};

// Finds a folder's entry ignoring case, since most games are made on Windows. Blank if there is none.
QString entryIn(const QString& folder, const QString& pattern)
{
    const QFileInfoList found = folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({pattern});
    return found.isEmpty() ? QString() : found.first().filePath();
}

schema::Result<QString> findData(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        return storage::fileFailure(
            folder, QFileInfo::exists(folder) ? "is a file. Give the game's folder." : "does not exist.");
    const QStringList places{folder, entryIn(folder, "data"), entryIn(entryIn(folder, "www"), "data")};
    for (const QString& place : places) {
        if (!entryIn(place, "System.json").isEmpty())
            return place;
    }
    constexpr std::array<std::pair<const char*, const char*>, 7> older{{{"*.rvdata2", "VX Ace"},
                                                                        {"*.rgss3a", "VX Ace"},
                                                                        {"*.rvdata", "VX"},
                                                                        {"*.rgss2a", "VX"},
                                                                        {"*.rxdata", "XP"},
                                                                        {"*.rgssad", "XP"},
                                                                        {"*.ldb", "2000 or 2003"}}};
    for (const QString& place : places) {
        for (const auto& [pattern, maker] : older) {
            if (const QString file = entryIn(place, pattern); !file.isEmpty())
                return storage::fileFailure(
                    file,
                    fmt::format("is in the binary format of RPG Maker {}. Only MV and MZ games can be imported.",
                                maker));
        }
    }
    return storage::fileFailure(
        folder, "is not an RPG Maker MV or MZ game: it has no System.json, data/System.json or www/data/System.json.");
}

QString dataFile(const QString& data, const QString& name)
{
    const QString found = entryIn(data, name + ".json");
    return found.isEmpty() ? QDir(data).filePath(name + ".json") : found;
}

schema::Result<Value> readData(const QString& path)
{
    const auto text = storage::readFile(path, maxTableMegabytes);
    if (!text)
        return tl::unexpected(text.error());
    // Row 0 is always null.
    if (!schema::ListLengthScanner(1, content::maxRecordsOfAKind + 1).skim(*text))
        return storage::fileFailure(path,
                                    fmt::format("has too many rows: a project may hold at most {} records of a kind.",
                                                content::maxRecordsOfAKind));
    return schema::parseJson(*text).map_error([&path](const schema::Problem& problem) {
        return storage::fileFailure(path, "is broken. " + problem.message).value();
    });
}

schema::Result<Value> readTable(const QString& data, const TableFile& file)
{
    const QString path = dataFile(data, file.name);
    auto table = readData(path);
    if (table && !table->isList())
        return storage::fileFailure(path, "is broken: it should hold a list of rows, in [ ].");
    for (std::size_t id = 1; table && id < table->list().size(); ++id) {
        const Value& row = table->list()[id];
        if (!row.isNull() && !row.isObject())
            return storage::fileFailure(path, fmt::format("is broken: row {} should be an object, in {{ }}.", id));
        if (row.isObject() && file.list && !row[file.list].isList())
            return storage::fileFailure(path, fmt::format("is broken: row {} has no list “{}”.", id, file.list));
    }
    return table;
}

// The file is one assignment: var $plugins = [ … ];
std::vector<std::string> enabledPlugins(const QString& root)
{
    const QString path = entryIn(entryIn(root, "js"), "plugins.js");
    if (path.isEmpty())
        return {};
    const std::string text = storage::readFile(path, maxTableMegabytes).value_or("");
    const std::size_t open = std::min(text.find('[', text.find("$plugins")), text.size());
    const auto plugins = schema::parseJson(text.substr(open, text.rfind(']') - open + 1));
    if (!plugins)
        return {"js/plugins.js could not be read, so any plugin may be on"};
    std::vector<std::string> names;
    for (const Value& plugin : plugins->list()) {
        if (plugin["status"].flag())
            names.push_back(plugin["name"].text());
    }
    return names;
}

Value namedRows(const Value& names)
{
    List rows;
    for (const Value& name : names.list())
        rows.emplace_back(Object{{"name", name.text()}});
    return rows;
}

} // namespace

const Value& at(const Value& list, int index)
{
    static const Value null;
    return index >= 0 && index < std::ssize(list.list()) ? list.list()[index] : null;
}

int whole(const Value& number)
{
    constexpr double limit = 999999999;
    // Only the command that reads an event's parameter knows whether it is a number, so its quotes come off here.
    const double value = number.isText() ? schema::parseNumber(number.text()).value_or(0) : number.number();
    return static_cast<int>(std::clamp(value, -limit, limit));
}

const Value& Game::row(Table table, int id) const
{
    const Table source = table == Table::OffHand ? Table::Weapons : table == Table::Counters ? Table::Skills : table;
    return at(tables[static_cast<std::size_t>(source)], id > 0 ? id : -1);
}

schema::Result<Game> readGame(const QString& folder)
{
    const auto data = findData(folder);
    if (!data)
        return tl::unexpected(data.error());
    Game game;
    const QFileInfo dataFolder(QDir(*data).canonicalPath());
    game.data = dataFolder.filePath();
    game.root =
        dataFolder.fileName().compare(u"data", Qt::CaseInsensitive) == 0 ? dataFolder.path() : dataFolder.filePath();
    game.top = game.root.endsWith(u"/www", Qt::CaseInsensitive) ? QFileInfo(game.root).path() : game.root;

    auto system = readData(dataFile(*data, "System"));
    if (!system)
        return tl::unexpected(system.error());
    if (!(*system)["elements"].isList() || !(*system)["partyMembers"].isList())
        return storage::fileFailure(dataFile(*data, "System"), "is not RPG Maker's: it lists no elements or no party.");
    game.system = std::move(*system);
    unquoteNumbers(game.system, "System.json", game.notNumbers);
    game.mz = game.system["advanced"].isObject() || game.system["battleSystem"].isNumber();

    for (std::size_t index = 0; index < tableFiles.size(); ++index) {
        auto table = readTable(*data, tableFiles[index]);
        if (!table)
            return tl::unexpected(table.error());
        game.tables[index] = std::move(*table);
        unquoteNumbers(game.tables[index], fmt::format("{}.json", tableFiles[index].name), game.notNumbers);
    }
    for (const auto& [table, list] : {std::pair(Table::Elements, "elements"), std::pair(Table::Switches, "switches"),
                                      std::pair(Table::Variables, "variables")})
        game.tables[static_cast<std::size_t>(table)] = namedRows(game.system[list]);
    game.plugins = enabledPlugins(game.root);
    return game;
}

} // namespace bw::exchange::rpgmaker
