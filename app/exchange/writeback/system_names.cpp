#include "app/exchange/writeback/system_names.h"

#include "app/exchange/writeback/rows/writers.h"
#include "engine/schema/text.h"

namespace bw::exchange::writeback {
namespace {

// Empty if the name has no place.
Path placeOfName(const Tracked& record)
{
    const std::optional<RowId> row = record.row();
    if (row && row->table >= Table::Elements && row->table <= Table::Variables)
        return {schema::lowered(rpgmaker::tableName(row->table)), std::to_string(row->id)};
    const std::string key = record.origin.substr(rpgmaker::madeUpOrigin("").size());
    if (const int param = paramOf(key); record.id.kind == Kind::Stat && param >= 0)
        return {"terms", "params", std::to_string(param)};
    if (record.id.kind == Kind::Pool)
        return {"terms", "basic", key == "hp" ? "3" : key == "mp" ? "5" : "7"};
    return record.id.kind == Kind::Settings ? Path{"gameTitle"} : Path();
}

// RPG Maker lists only who they are, and the first four fight.
std::optional<List> partyMembersOf(Comparison& comparison, const Value& members)
{
    const Value& blank = content::info(Kind::Party).type().field("members")->type().element().defaults();
    List ids;
    for (const Value& member : members.list()) {
        const auto row = rpgmaker::rowOf(comparison.keys.originOf({Kind::Hero, member["hero"].text()}));
        if (!row || member != entryLike(blank, {{"hero", member["hero"]}, {"reserve", ids.size() >= 4}}))
            return std::nullopt;
        ids.emplace_back(row->id);
    }
    return ids;
}

} // namespace

std::optional<SystemEdit> systemEditOf(Comparison& comparison, const Tracked& record)
{
    if (record.id.kind == Kind::Party && record.origin == rpgmaker::madeUpOrigin("starting-party")) {
        const std::optional<List> ids = partyMembersOf(comparison, record.now["members"]);
        if (!ids || record.now["members"] == record.then["members"])
            return std::nullopt;
        return SystemEdit{"members", {"partyMembers"}, *ids};
    }
    const Path place = placeOfName(record);
    // A list of terms that the game lacks is not begun, since it would be full of gaps.
    if (place.empty() || record.now["name"] == record.then["name"]
        || (place[0] == "terms" && !valueIn(comparison.gameThen.system, place).isText()))
        return std::nullopt;
    return SystemEdit{"name", place, record.now["name"]};
}

void setInSystem(Game& game, const Path& place, const Value& value)
{
    setValueIn(game.system, place, value);
    for (const Table table : {Table::Elements, Table::Switches, Table::Variables}) {
        if (place[0] == schema::lowered(rpgmaker::tableName(table)))
            setRow(game, {table, std::stoi(place[1])}, Object{{"name", value}});
    }
}

} // namespace bw::exchange::writeback
