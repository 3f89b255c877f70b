#include "app/exchange/rpgmaker/art.h"

#include <fmt/ranges.h>

// Heroes, classes, equipment, enemies and the party.
namespace bw::exchange::rpgmaker {
namespace {

using content::Kind;

constexpr int topLevel = 99;

std::set<int> traitIds(const std::vector<const Value*>& rows, int code)
{
    std::set<int> ids;
    for (const Value* row : rows) {
        for (const Value& trait : (*row)["traits"].list()) {
            if (whole(trait["code"]) == code)
                ids.insert(whole(trait["dataId"]));
        }
    }
    return ids;
}

struct EquippedItem {
    Table table = Table::Armors;
    int id = 0;
    int slot = 0;
};

std::vector<const Value*> traitRows(const Game& game, const Value& actor, const std::vector<EquippedItem>& outfit)
{
    std::vector<const Value*> rows{&actor, &game.row(Table::Classes, whole(actor["classId"]))};
    for (const EquippedItem& worn : outfit)
        rows.push_back(&game.row(worn.table, worn.id));
    return rows;
}

// The actor's starting equipment, without the pieces that it cannot wear.
std::vector<EquippedItem> outfitOf(Conversion& conversion, const Value& actor)
{
    const Game& game = conversion.game;
    std::vector<EquippedItem> outfit;
    const auto typeOfSlot = [&](int slot, const std::vector<EquippedItem>& worn) {
        const std::set<int> slotTypes = traitIds(traitRows(game, actor, worn), 55);
        return slot == 1 && !slotTypes.empty() && *slotTypes.rbegin() == 1 ? 1 : slot + 1;
    };
    for (int slot = 0; slot + 1 < std::ssize(game.system["equipTypes"].list()); ++slot) {
        const EquippedItem worn{typeOfSlot(slot, {}) == 1 ? Table::Weapons : Table::Armors,
                                whole(at(actor["equips"], slot)), slot};
        if (!conversion.key(worn.table, worn.id).empty())
            outfit.push_back(worn);
    }
    const auto unwearable = [&](const EquippedItem& worn) {
        const Value& row = game.row(worn.table, worn.id);
        const std::vector<const Value*> rows = traitRows(game, actor, outfit);
        const bool granted = worn.table == Table::Weapons ? traitIds(rows, 51).contains(whole(row["wtypeId"]))
                                                          : traitIds(rows, 52).contains(whole(row["atypeId"]));
        return !granted || whole(row["etypeId"]) != typeOfSlot(worn.slot, outfit)
            || traitIds(rows, 54).contains(whole(row["etypeId"]));
    };
    for (auto worn = outfit.begin(); (worn = std::find_if(outfit.begin(), outfit.end(), unwearable)) != outfit.end();) {
        conversion.note("Cannot wear " + game.row(worn->table, worn->id)["name"].text());
        outfit.erase(worn);
    }
    return outfit;
}

List equipmentKeys(Conversion& conversion, const std::vector<EquippedItem>& outfit)
{
    List keys;
    for (const EquippedItem& worn : outfit)
        keys.emplace_back(
            conversion.key(worn.table == Table::Weapons && worn.slot == 1 ? Table::OffHand : worn.table, worn.id));
    return keys;
}

// The ids of the classes, or the actors, whose own traits let them wear it.
std::vector<int> wearersIn(const Game& game, Table wearers, Table table, int id)
{
    const Value& piece = game.row(table, id);
    const bool isArmor = table == Table::Armors;
    std::vector<int> found;
    for (int wearer = 1; wearer < std::ssize(game.rows(wearers)); ++wearer) {
        const std::vector rows{&game.row(wearers, wearer)};
        if (traitIds(rows, isArmor ? 52 : 51).contains(whole(piece[isArmor ? "atypeId" : "wtypeId"]))
            && !traitIds(rows, 54).contains(whole(piece["etypeId"])) && !(*rows.front())["name"].text().empty())
            found.push_back(wearer);
    }
    return found;
}

List traitsWithCounter(Conversion& conversion, const std::vector<const Value*>& rows)
{
    List traits = traitsOf(conversion, *rows.front());
    if (const std::set<int> skills = traitIds(rows, 35); conversion.attackSkills.size() > 1)
        traits.push_back(counterTrait(conversion, skills.empty() ? 1 : *skills.rbegin()));
    return traits;
}

std::string sharedMenu(Conversion& conversion, const std::string& identity, const std::string& name, Object fields)
{
    std::string& key = conversion.shared["menu " + identity];
    if (key.empty())
        key = conversion.addNew(Kind::Menu, name, std::move(fields));
    return key;
}

std::string rootMenu(Conversion& conversion, std::set<int> skillTypes)
{
    const Game& game = conversion.game;
    skillTypes.insert(conversion.changingSkillTypes.begin(), conversion.changingSkillTypes.end());
    const auto submenu = [](const std::string& key) { return typed("menu", {{"menu", key}}); };
    List entries{typed("attack")};
    std::vector<std::string> tags;
    for (const int type : skillTypes) {
        const std::string& tag = tags.emplace_back(skillTypeTag(game, type));
        const std::string when =
            conversion.changingSkillTypes.contains(type) ? "a." + skillTypeStat(conversion, type) : "";
        entries.push_back(submenu(
            sharedMenu(conversion, "type " + tag, tag,
                       {{"kind", "skill_list"}, {"lists_learnt", true}, {"tag", tag}, {"offered_when", when}})));
    }
    entries.push_back(typed("guard"));
    entries.push_back(submenu(
        sharedMenu(conversion, "items", at(game.system["terms"]["commands"], 4).text(), {{"kind", "inventory"}})));
    entries.push_back(typed("escape"));
    const std::string name = tags.empty() ? "Commands" : fmt::format("Commands with {}", fmt::join(tags, ", "));
    return sharedMenu(conversion, name, name, {{"kind", "list"}, {"entries", entries}});
}

Value statsOf(const Conversion& conversion, const Value& params, bool isEquipment)
{
    Value stats = Object();
    for (int param = 0; param < std::ssize(paramKeys); ++param) {
        const double value = at(params, param).number();
        if (value != 0 || !isEquipment)
            stats.set(paramKeys[param], value);
        if (value != 0 && conversion.splitParams.contains(param))
            stats.set(fmt::format("{}_{}", isEquipment ? "plus" : "base", paramKeys[param]), value);
    }
    return stats;
}

// Nothing if the action can never be chosen.
std::optional<List> actionClauses(Conversion& conversion, const Value& action)
{
    const Value& first = action["conditionParam1"];
    const Value& second = action["conditionParam2"];
    switch (const int type = whole(action["conditionType"]); type) {
    case 1: {
        // MV's enemies choose before the turn's number rises.
        const int turn = (whole(first) == 0 ? whole(second) : whole(first)) + (conversion.game.mz ? 0 : 1);
        return List{typed("turn",
                          {{"clock", conversion.game.hasTimeProgress() ? "own_with_gauges" : "battle"},
                           {"first", std::clamp(turn, 0, 100000)},
                           {"every", std::clamp(whole(second), 0, 100000)}})};
    }
    case 2:
    case 3:
        return List{formulaClause(fmt::format("a.{0}Rate() >= {1} && a.{0}Rate() <= {2}", type == 2 ? "hp" : "mp",
                                              exactText(first), exactText(second)))};
    case 4:
        if (const std::string state = conversion.key(Table::States, first); !state.empty())
            return List{typed("state", {{"state", state}})};
        return std::nullopt;
    case 5:
        return List{anyoneIn(group("heroes", "either", "b.level >= " + exactText(first)))};
    case 6:
        if (const std::string variable = conversion.key(Table::Switches, first); !variable.empty())
            return List{typed("switch", {{"variable", variable}})};
        return std::nullopt;
    default:
        return List();
    }
}

List aiOf(Conversion& conversion, const Value& enemy)
{
    List rules;
    for (const Value& action : enemy["actions"].list()) {
        const std::string skill = conversion.key(Table::Skills, action["skillId"]);
        if (const auto clauses = actionClauses(conversion, action); clauses && !skill.empty())
            rules.emplace_back(Object{{"skill", skill},
                                      {"condition", allOf(*clauses)},
                                      {"priority", std::clamp(whole(action["rating"]), -999, 999)}});
    }
    // An enemy with no rules at all would use its plain attack.
    if (rules.empty())
        rules.emplace_back(Object{{"weight", "0"}});
    return rules;
}

List dropsOf(Conversion& conversion, const Value& enemy)
{
    constexpr std::array tables{Table::Items, Table::Weapons, Table::Armors};
    List drops;
    for (const Value& drop : enemy["dropItems"].list()) {
        const int kind = whole(drop["kind"]);
        const std::string key = kind >= 1 && kind <= 3 ? conversion.key(tables[kind - 1], drop["dataId"]) : "";
        const int denominator = whole(drop["denominator"]);
        if (!key.empty())
            drops.emplace_back(Object{{kind == 1 ? "item" : "equipment", key},
                                      {"chance", denominator > 1 ? fmt::format("100 / {}", denominator) : "100"}});
    }
    return drops;
}

} // namespace

Value heroFields(Conversion& conversion, int id)
{
    const Value& actor = conversion.game.row(Table::Actors, id);
    const std::vector<EquippedItem> outfit = outfitOf(conversion, actor);
    const std::vector<const Value*> rows = traitRows(conversion.game, actor, outfit);
    const auto weapon = std::find_if(outfit.begin(), outfit.end(),
                                     [](const EquippedItem& worn) { return worn.table == Table::Weapons; });
    const bool armed = weapon != outfit.end();
    List traits = traitsWithCounter(conversion, rows);
    if (!armed || conversion.weaponsComeAndGo)
        traits.push_back(typed("attack_element",
                               {{"element", conversion.key(Table::Elements, 1)},
                                {"when", conversion.weaponsComeAndGo ? "!a." + armedStat(conversion) : ""}}));
    for (const char* text : {"nickname", "profile"}) {
        if (!actor[text].text().empty())
            conversion.note(actor[text].text());
    }
    return Object{
        {"sprite", sideViewSheet(conversion, actor["battlerName"].text())},
        {"face", faceAsset(conversion, actor["faceName"].text(), whole(actor["faceIndex"]))},
        {"max_level", whole(actor["maxLevel"]) < topLevel ? std::max(0, whole(actor["maxLevel"])) : 0},
        {"level", std::clamp(whole(actor["initialLevel"]), 1, topLevel)},
        {"stats", conversion.readsIds ? Object{{"actor_id", id}} : Object()},
        {"attack_sequence", attackSequence(conversion, conversion.game.row(Table::Weapons, armed ? weapon->id : 0))},
        {"traits", traits},
        {"menu", rootMenu(conversion, traitIds(rows, 41))},
        {"class", conversion.key(Table::Classes, actor["classId"])},
        {"equipment", equipmentKeys(conversion, outfit)}};
}

Value classFields(Conversion& conversion, int id)
{
    const Value& row = conversion.game.row(Table::Classes, id);
    Value curves = Object();
    for (int param = 0; param < std::ssize(paramKeys); ++param) {
        List values;
        for (int level = 1; level <= topLevel && at(at(row["params"], param), level).isNumber(); ++level)
            values.push_back(at(at(row["params"], param), level));
        const Value curve = typed("table", {{"values", values}});
        curves.set(paramKeys[param], curve);
        if (conversion.splitParams.contains(param))
            curves.set(fmt::format("base_{}", paramKeys[param]), curve);
    }
    List learnings;
    for (const Value& learning : row["learnings"].list()) {
        if (const std::string skill = conversion.key(Table::Skills, learning["skillId"]); !skill.empty())
            learnings.emplace_back(
                Object{{"level", std::clamp(whole(learning["level"]), 1, topLevel)}, {"skill", skill}});
    }
    const Value& shape = row["expParams"];
    const std::string experience =
        fmt::format("round({} * (level - 1) ** (0.9 + {} / 250) * level * (level + 1) / (6 + level ** 2 / 50 / {}) + "
                    "(level - 1) * {})",
                    whole(at(shape, 0)), whole(at(shape, 2)), std::max(1, whole(at(shape, 3))), whole(at(shape, 1)));
    return Object{{"max_level", topLevel},
                  {"curves", curves},
                  {"experience", typed("formula", {{"formula", experience}})},
                  {"learnings", learnings},
                  {"traits", traitsOf(conversion, row)}};
}

std::string slotName(const Game& game, int equipType)
{
    const Value& types = game.system["equipTypes"];
    const std::string& name = at(types, equipType).text();
    if (name.empty() || std::count(types.list().begin(), types.list().end(), at(types, equipType)) > 1)
        return fmt::format("{} {}", name.empty() ? "Slot" : name, equipType);
    return name;
}

bool dualWields(const Game& game, const Value& actor)
{
    const std::set<int> slotTypes = traitIds(traitRows(game, actor, {}), 55);
    return !slotTypes.empty() && *slotTypes.rbegin() == 1;
}

bool isWearable(const Game& game, Table table, int id)
{
    return !wearersIn(game, Table::Classes, table, id).empty() || !wearersIn(game, Table::Actors, table, id).empty();
}

Value equipmentFields(Conversion& conversion, Table table, int id)
{
    const Value& row = conversion.game.row(table, id);
    const auto wearers = [&](Table among) {
        List keys;
        if (conversion.changesEquipment || conversion.changesClass) {
            for (const int wearer : wearersIn(conversion.game, among, table, id))
                keys.emplace_back(conversion.key(among, wearer));
        }
        return keys;
    };
    Value stats = statsOf(conversion, row["params"], true);
    if (table != Table::Armors && conversion.weaponsComeAndGo)
        stats.set(armedStat(conversion), 1);
    if (const int weaponType = whole(row["wtypeId"]); conversion.neededWeaponTypes.contains(weaponType))
        stats.set(weaponTypeStat(conversion, weaponType), 1);
    if (!row["description"].text().empty())
        conversion.note(row["description"].text());
    return Object{{"slot", slotName(conversion.game, table == Table::OffHand ? 2 : whole(row["etypeId"]))},
                  {"stats", stats},
                  {"traits", traitsOf(conversion, row)},
                  {"heroes", wearers(Table::Actors)},
                  {"classes", wearers(Table::Classes)}};
}

Value enemyFields(Conversion& conversion, int id)
{
    const Value& row = conversion.game.row(Table::Enemies, id);
    Value stats = statsOf(conversion, row["params"], false);
    if (conversion.readsIds)
        stats.set("enemy_id", id);
    const char* folder = conversion.game.system["optSideView"].flag() ? "sv_enemies" : "enemies";
    return Object{{"sprite", imageAsset(conversion, folder, row["battlerName"].text(), whole(row["battlerHue"]))},
                  {"stats", stats},
                  {"attack_sequence", flashSequence(conversion)},
                  {"traits", traitsWithCounter(conversion, {&row})},
                  {"ai", aiOf(conversion, row)},
                  {"experience", std::max(0, whole(row["exp"]))},
                  {"money", std::max(0, whole(row["gold"]))},
                  {"drops", dropsOf(conversion, row)}};
}

static void addTestParty(Conversion& conversion)
{
    List members;
    std::set<std::string> seen{""};
    for (const Value& tester : conversion.game.system["testBattlers"].list()) {
        Value actor = conversion.game.row(Table::Actors, whole(tester["actorId"]));
        const std::string hero = conversion.key(Table::Actors, tester["actorId"]);
        if (!seen.insert(hero).second)
            continue;
        actor.set("equips", tester["equips"]);
        members.emplace_back(Object{{"hero", hero},
                                    {"level", std::clamp(whole(tester["level"]), 1, topLevel)},
                                    {"reserve", members.size() >= heroesInLine},
                                    {"equipment", equipmentKeys(conversion, outfitOf(conversion, actor))},
                                    {"only_listed", true}});
    }
    if (!members.empty())
        conversion.shared[testParty] = conversion.addNew(Kind::Party, "Battle test", Object{{"members", members}});
}

void addParties(Conversion& conversion)
{
    const Game& game = conversion.game;
    List members;
    std::set<std::string> seen{""};
    const auto enlist = [&](int id) {
        if (const std::string hero = conversion.key(Table::Actors, id); seen.insert(hero).second)
            members.emplace_back(Object{{"hero", hero}, {"reserve", members.size() >= heroesInLine}});
    };
    for (const Value& id : game.system["partyMembers"].list())
        enlist(whole(id));
    // Some games recruit everyone on the map.
    if (members.empty())
        conversion.warn(Cause::MissingRow, "The starting party is empty, so the first actor stands in for it.");
    for (int id = 1; members.empty() && id < std::ssize(game.rows(Table::Actors)); ++id)
        enlist(id);
    conversion.addNew(Kind::Party, "Starting party", Object{{"members", members}});
    addTestParty(conversion);
}

} // namespace bw::exchange::rpgmaker
