// The input takes the place of one file of the tests' own small game, under a line that names it: "data/Skills.json".

#include "app/exchange/rpgmaker/import.h"
#include "tests/app/rpgmaker/fixture.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/named_file.h"

namespace bw::fuzz {
namespace {

using testing::GameFixture;

QString inTheGame(const std::string& name)
{
    return QString::fromStdString("game/www/" + name);
}

const GameFixture& illustratedGame()
{
    static const auto game = [] {
        auto made = std::make_unique<GameFixture>(true);
        QImage art(18, 12, QImage::Format_ARGB32);
        art.fill(Qt::red);
        for (const char* folder : {"sv_enemies", "sv_actors", "faces", "battlebacks1", "animations", "pictures"})
            made->picture(QString::fromLatin1(folder) + "/Art", art);
        made->scratch.write(inTheGame("audio/se/Bell.ogg"), "OggS");
        made->scratch.write(inTheGame("js/plugins.js"), "var $plugins = [];");
        made->change("Skills", 2, R"({"animationId": 1})");
        made->change("Items", 1, R"({"effects": [{"code": 44, "dataId": 1}]})");
        return made;
    }();
    return *game;
}

Reach runRpgMaker(std::string_view input)
{
    static const std::map<std::string, content::Kind> madeFrom{{"data/System.json", content::Kind::Settings},
                                                               {"data/Actors.json", content::Kind::Hero},
                                                               {"data/Classes.json", content::Kind::Class},
                                                               {"data/Skills.json", content::Kind::Skill},
                                                               {"data/Items.json", content::Kind::Item},
                                                               {"data/Weapons.json", content::Kind::Equipment},
                                                               {"data/Armors.json", content::Kind::Equipment},
                                                               {"data/Enemies.json", content::Kind::Enemy},
                                                               {"data/Troops.json", content::Kind::Troop},
                                                               {"data/States.json", content::Kind::State},
                                                               {"data/CommonEvents.json", content::Kind::SharedEvent},
                                                               {"data/Animations.json", content::Kind::Animation},
                                                               {"js/plugins.js", content::Kind::Settings}};
    const NamedFile file = NamedFile::in(input);
    const auto kind = madeFrom.find(file.name);
    if (kind == madeFrom.end())
        return Reach::Refused;
    const GameFixture& game = illustratedGame();
    const QByteArray own = testing::bytesOf(game.scratch.path(inTheGame(file.name)));
    game.scratch.write(inTheGame(file.name), QByteArray::fromStdString(file.bytes));
    const auto imported = exchange::rpgmaker::importGame(game.folder());
    game.scratch.write(inTheGame(file.name), own);
    if (!imported)
        return refused(imported.error().message);
    std::vector<content::RecordId> changed;
    for (const content::RecordPtr& record : imported->source.content.records(kind->second))
        changed.push_back({kind->second, record->key});
    return exerciseProject(imported->source.content, changed);
}

// The game's own file, after a change.
std::string seedFrom(const GameFixture& game, const char* table)
{
    const std::string name = std::string("data/") + table + ".json";
    const QByteArray bytes = testing::bytesOf(game.scratch.path(inTheGame(name)));
    return NamedFile{name, QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact).toStdString()}.input();
}

void addPageSeeds(std::vector<std::string>& seeds)
{
    GameFixture game;
    for (
        const char* commands :
        {"[111,0, 0,1,0], [122,1, 1,1,0,0,7], [411,0], [122,1, 1,1,4,2,1,6], [412,0], [121,0, 1,1,0]",
         "[112,0], [122,1, 1,1,1,3,4,1,0], [111,1, 1,1,0,4,1], [113,2], [412,1], [413,0], [115,0]",
         R"([118,0,"top"], [122,0, 1,1,1,4,"$gameParty.gold() + 1"], [111,0, 12,"v[1] < 3"], [119,1,"top"], [412,0])",
         R"([102,0,["A"]], [402,0,0,"A"], [103,1, 1,2], [403,0], [125,1, 0,0,5], [404,0], [111,0, 4,1,6,2], [412,0])",
         "[311,0, 0,1,1,0,9,false], [312,0, 0,0,1,1,1], [313,0, 0,1,0,2], [314,0, 0,0], [317,0, 0,1,2,0,0,5]",
         "[318,0, 0,1,0,2], [126,0, 1,0,0,3], [129,0, 2,0], [129,0, 1,1], [111,0, 5,0,1,2], [412,0], [340,0]",
         "[331,0, 0,1,0,30,false], [335,0, 2], [336,0, 0,2], [337,0, 0,1,false], [339,0, 1,1,1,1], [117,0, 1]",
         R"([101,0, "",0,0,2,"Mira"], [401,0,"\\C[2]\\N[1] {has} \\V[1]\\G \\P[1]"], [108,0,"<Tag>"], [355,0,"go"])",
         R"([250,0,{"name":"Bell","volume":80}], [224,0,[255,0,16],8], [225,0,5,5,20], [230,0,45], [283,0,"Art",""])",
         R"([231,0, 1,"Art",1,0,9,9], [235,0, 1], [241,0,{"name":"Air"}], [357,0,"Fog","on","",{}], [319,0, 1,1,1])"}) {
        game.page(commands, R"({"turnValid": true, "turnA": 0, "turnB": 0})");
        seeds.push_back(seedFrom(game, "Troops"));
    }
    game.page("[353,0]", R"({"turnValid": true, "turnA": 1, "turnB": 1, "turnEnding": true, "enemyValid": true,
        "enemyIndex": 0, "enemyHp": 50, "actorValid": true, "actorId": 1, "actorHp": 50, "switchValid": true,
        "switchId": 1})");
    seeds.push_back(seedFrom(game, "Troops"));
}

std::vector<std::string> rpgMakerSeeds()
{
    std::vector<std::string> seeds{"js/plugins.js\nvar $plugins = [{\"name\": \"Loud\", \"status\": true}];"};
    addPageSeeds(seeds);
    GameFixture game(true);
    const auto add = [&](const char* table, int id, const QByteArray& fields) {
        game.change(table, id, fields);
        seeds.push_back(seedFrom(game, table));
    };
    const auto listOf = [](std::initializer_list<int> codes, const char* rest) {
        QByteArrayList items;
        for (const int code : codes)
            items << R"({"code": )" + QByteArray::number(code) + R"(, "dataId": 2, )" + rest + '}';
        return '[' + items.join(',') + ']';
    };
    for (const char* formula : {"x = a.paramBase(2); x + b._enemyId + v[1] // Twice", "a.gainHp(-5); b.addState(2); 12",
                                "b.addBuff(2, 3); b.isStateAffected(2) ? $gameSwitches.value(1) : a._level + b.level"})
        add("Skills", 1, R"({"damage": {"type": 1, "variance": 20, "formula": ")" + QByteArray(formula) + "\"}}");
    add("Skills", 1,
        R"({"mpCost": 1, "tpCost": 0, "tpGain": 5, "speed": -1, "stypeId": 1, "requiredWtypeId1": 1, "effects": )"
            + listOf({11, 12, 13, 21, 22, 31, 32, 33, 42, 43}, R"("value1": 1, "value2": 5)") + '}');
    add("Items", 1, R"({"scope": 9, "consumable": true, "damage": {"type": 3, "formula": "9"}, "note": "<Warm>"})");
    add("States", 2,
        R"({"restriction": 1, "autoRemovalTiming": 1, "minTurns": 1, "maxTurns": 3, "removeByDamage": true,
            "chanceByDamage": 50, "traits": )"
            + listOf({11, 12, 13, 14, 21, 22, 23, 62}, R"("value": 0.5)") + '}');
    add("Actors", 1,
        R"({"equips": [1, 1], "battlerName": "Art", "faceName": "Art", "faceIndex": 5, "traits": )"
            + listOf({21, 22, 31, 32, 33, 34, 35, 42, 43, 44, 55, 61}, R"("value": 1)") + '}');
    add("Enemies", 1, R"({"battlerName": "Art", "battlerHue": 120, "exp": 9, "gold": 3,
        "dropItems": [{"kind": 1, "dataId": 1, "denominator": 2}],
        "actions": [{"skillId": 1, "rating": 5, "conditionType": 1, "conditionParam1": 1, "conditionParam2": 1}]})");
    add("Classes", 1, R"({"learnings": [{"level": 1, "skillId": 2}]})");
    add("Weapons", 1, R"({"description": "Long", "traits": [{"code": 31, "dataId": 2}]})");
    add("CommonEvents", 1, R"({"name": "Fee"})");
    add("Animations", 1, R"({"animation1Name": "Art", "animation1Hue": 9, "frames": [[[0, 0, 0, 10, 0, 0, 255, 1]]],
        "timings": [{"frame": 0, "flashScope": 2, "flashColor": [9, 9, 9], "flashDuration": 2,
        "se": {"name": "Bell", "volume": 90}}]})");
    add("System", 0, R"({"battleSystem": 1, "battleback1Name": "Art", "sounds": [{"name": "Bell"}],
        "advanced": {"uiAreaWidth": 816}, "terms": {"basic": ["Level"], "messages": {"victory": "%1 won \\G"}}})");
    return seeds;
}

std::string reshapeRpgMaker(std::string_view input, Mutator& mutator)
{
    NamedFile file = NamedFile::in(input);
    // An import is slow, so each one tries a few changes.
    file.bytes = changedJson(file.bytes, mutator, [&mutator](schema::Value& table) {
        do
            mutator.changeAnywhere(table);
        while (!mutator.oneIn(3));
    });
    return file.input();
}

} // namespace

Target rpgMakerTarget()
{
    return {"rpg-maker", runRpgMaker, rpgMakerSeeds, reshapeRpgMaker};
}

} // namespace bw::fuzz
