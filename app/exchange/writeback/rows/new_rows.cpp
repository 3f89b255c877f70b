#include "app/exchange/writeback/rows/new_rows.h"

#include "engine/schema/json.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

// In the order of the tables. A skill's and an item's have the same start.
constexpr std::string_view blankUsable =
    R"("damage":{"critical":false,"elementId":0,"formula":"0","type":0,"variance":20},"description":"","effects":[],)"
    R"("hitType":0,"iconIndex":0,"name":"","note":"","occasion":0,"repeats":1,"speed":0,"successRate":100,"tpGain":0,)"
    R"("animationId":0,)";
constexpr std::array<std::string_view, 9> blankRows{
    R"("battlerName":"","characterIndex":0,"characterName":"","classId":1,"equips":[0,0,0,0,0],"faceIndex":0,)"
    R"("faceName":"","traits":[],"initialLevel":1,"maxLevel":99,"name":"","nickname":"","note":"","profile":"")",
    R"("expParams":[30,20,30,30],"traits":[],"learnings":[],"name":"","note":"","params":[])",
    R"("message1":"","message2":"","mpCost":0,"requiredWtypeId1":0,"requiredWtypeId2":0,"scope":1,"stypeId":0,)"
    R"("tpCost":0)",
    R"("consumable":true,"itypeId":1,"price":0,"scope":7)",
    R"("animationId":0,"description":"","etypeId":1,"traits":[],"iconIndex":0,"name":"","note":"",)"
    R"("params":[0,0,0,0,0,0,0,0],"price":0,"wtypeId":1)",
    R"("atypeId":1,"description":"","etypeId":2,"traits":[],"iconIndex":0,"name":"","note":"",)"
    R"("params":[0,0,0,0,0,0,0,0],"price":0)",
    R"("actions":[],"battlerHue":0,"battlerName":"","dropItems":[{"dataId":1,"denominator":1,"kind":0},)"
    R"({"dataId":1,"denominator":1,"kind":0},{"dataId":1,"denominator":1,"kind":0}],"exp":0,"traits":[],"gold":0,)"
    R"("name":"","note":"","params":[1,1,1,1,1,1,1,1])",
    R"("members":[],"name":"","pages":[{"conditions":{"actorHp":50,"actorId":1,"actorValid":false,"enemyHp":50,)"
    R"("enemyIndex":0,"enemyValid":false,"switchId":1,"switchValid":false,"turnA":0,"turnB":0,"turnEnding":false,)"
    R"("turnValid":false},"list":[{"code":0,"indent":0,"parameters":[]}],"span":0}])",
    R"("autoRemovalTiming":0,"chanceByDamage":100,"iconIndex":0,"maxTurns":1,"message1":"","message2":"",)"
    R"("message3":"","message4":"","minTurns":1,"motion":0,"name":"","note":"","overlay":0,"priority":50,)"
    R"("removeAtBattleEnd":false,"removeByDamage":false,"removeByRestriction":false,"removeByWalking":false,)"
    R"("restriction":0,"stepsToRemove":100,"traits":[])"};

} // namespace

std::optional<Table> tableFor(const Game& game, Kind kind, const std::string& slot)
{
    static const std::map<Kind, Table> tables{{Kind::Hero, Table::Actors},   {Kind::Class, Table::Classes},
                                              {Kind::Skill, Table::Skills},  {Kind::Item, Table::Items},
                                              {Kind::Enemy, Table::Enemies}, {Kind::Troop, Table::Troops},
                                              {Kind::State, Table::States},  {Kind::Element, Table::Elements}};
    if (kind == Kind::Equipment) {
        // The importer adds the type's number to a name that is blank or shared.
        const std::string& hand = at(game.system["equipTypes"], 1).text();
        const bool isWeapon = slot == hand || slot == hand + " 1" || slot == "Slot 1" || slot == "Weapon";
        return isWeapon ? Table::Weapons : Table::Armors;
    }
    const auto found = tables.find(kind);
    return found == tables.end() ? std::nullopt : std::optional(found->second);
}

int freeId(const Game& game, Table table, const std::function<bool(int id)>& isUsed)
{
    const bool isSmall = table == Table::Actors || table == Table::Classes || table == Table::States;
    const int usual = table == Table::Elements ? 99 : isSmall ? 1000 : 2000;
    const int size = std::max(1, static_cast<int>(game.rows(table).size()));
    // A table that is already longer is from a version of MZ that allows more.
    if (size <= (size > usual + 1 ? 9999 : usual) && !isUsed(size))
        return size;
    // A blank row is the last resort, since a map or a plugin may use it even so.
    int id = size - 1;
    while (id > 0 && (!isBlankRow(game, {table, id}) || !game.row(table, id)["note"].text().empty() || isUsed(id)))
        --id;
    return id;
}

Value blankRow(const Game& game, RowId row)
{
    if (!hasWrittenRows(row.table))
        return Object{{"name", ""}};
    const bool isUsable = row.table == Table::Skills || row.table == Table::Items;
    Value blank = schema::parseJson(R"({"id":0,)" + std::string(isUsable ? blankUsable : "")
                                    + std::string(blankRows.at(static_cast<std::size_t>(row.table))) + '}')
                      .value();
    blank.set("id", row.id);
    if (row.table == Table::Classes)
        blank.set("params", List(8, List(100, 1)));
    if (game.mz && (row.table == Table::Skills || row.table == Table::States))
        blank.set("messageType", 1);
    return blank;
}

std::size_t resemblance(Kind kind, const Value& copy, const Value& original)
{
    const Value& defaults = content::info(kind).type().defaults();
    std::size_t given = 0;
    std::size_t shared = 0;
    std::size_t weight = 0;
    for (const auto& [field, value] : copy.object()) {
        if (field == "name" || value == defaults[field])
            continue;
        ++given;
        if (value == original[field]) {
            ++shared;
            weight += schema::toJson(value).size();
        }
    }
    // A copy is named after its original, until the designer renames it.
    const bool isNamesake =
        !original["name"].text().empty() && copy["name"].text().starts_with(original["name"].text());
    constexpr std::size_t fewest = 3;
    if (shared < (isNamesake ? 1 : fewest) || 2 * shared < given)
        return 0;
    return (shared + (isNamesake ? 2 : 0)) * 100000 + weight;
}

} // namespace bw::exchange::writeback
