#include "app/exchange/rpgmaker/maps.h"

#include "app/storage/files.h"
#include "engine/schema/json.h"

#include <QDir>
#include <QRegularExpression>

namespace bw::exchange::rpgmaker {
namespace {

constexpr int maxMapMegabytes = 64;

class MapReader {
public:
    explicit MapReader(const Game& game)
        : m_game(game)
    {
    }

    Maps maps;
    bool scriptsSetVariables = false;

    void readMap(const Value& map)
    {
        Encounter here;
        if (map["specifyBattleback"].flag())
            here.background = {map["battleback1Name"].text(), map["battleback2Name"].text()};
        for (const Value& random : map["encounterList"].list())
            meet(whole(random["troopId"]), here);
        for (const Value& event : map["events"].list()) {
            for (const Value& page : event["pages"].list())
                readCommands(page["list"], here);
        }
    }

    void readCommands(const Value& commands, Encounter here)
    {
        for (const Value& command : commands.list()) {
            const Value& parameters = command["parameters"];
            const int code = whole(command["code"]);
            noteVariables(code, parameters);
            if (code == 283)
                here.background = {at(parameters, 0).text(), at(parameters, 1).text()};
            else if (code == 132)
                here.music = at(parameters, 0);
            else if (code == 301 && whole(at(parameters, 0)) == 0)
                meet(whole(at(parameters, 1)),
                     {here.background, here.music, at(parameters, 2).flag(), at(parameters, 3).flag()});
        }
    }

private:
    void meet(int troop, const Encounter& encounter)
    {
        Encounter& first = maps.encounters.try_emplace(troop, encounter).first->second;
        if (!first.background)
            first.background = encounter.background;
    }

    void noteVariables(int code, const Value& parameters)
    {
        const int first = whole(at(parameters, 0));
        const int last = std::min(whole(at(parameters, 1)), static_cast<int>(m_game.rows(Table::Variables).size()));
        for (int id = std::max(1, first); code == 122 && id <= last; ++id)
            maps.setVariables.insert(id);
        // Input Number, Select Item and Get Location Info.
        if (code == 103 || code == 104 || code == 285)
            maps.setVariables.insert(first);
        for (const Value& parameter : parameters.list())
            scriptsSetVariables |= parameter.text().find("$gameVariables") != std::string::npos;
    }

    const Game& m_game;
};

} // namespace

Maps readMaps(const Game& game)
{
    static const QRegularExpression mapName(QStringLiteral(R"(^map\d+\.json$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    if (game.maps)
        return *game.maps;
    MapReader reader(game);
    const QDir folder(game.data);
    const QStringList files =
        game.data.isEmpty() ? QStringList() : folder.entryList(QDir::Files, QDir::Name).filter(mapName);
    for (const QString& file : files) {
        const auto map =
            storage::readFile(folder.filePath(file), maxMapMegabytes).and_then([](const std::string& text) {
                return schema::parseJson(text);
            });
        if (map)
            reader.readMap(*map);
        else
            reader.maps.faults.push_back(file.toStdString() + ": " + map.error().message);
    }
    for (const Value& event : game.rows(Table::CommonEvents))
        reader.readCommands(event["list"], {});
    for (const Value& troop : game.rows(Table::Troops)) {
        for (const Value& page : troop["pages"].list())
            reader.readCommands(page["list"], {});
    }
    reader.maps.areComplete =
        !files.isEmpty() && reader.maps.faults.empty() && !reader.scriptsSetVariables && game.plugins.empty();
    return std::move(reader.maps);
}

} // namespace bw::exchange::rpgmaker
