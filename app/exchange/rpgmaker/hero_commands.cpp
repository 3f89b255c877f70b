#include "app/exchange/rpgmaker/art.h"

namespace bw::exchange::rpgmaker {
namespace {

List equipSteps(Conversion& conversion, const Value& who, const Value& actor, int equipType, int id)
{
    const Game& game = conversion.game;
    const bool isOffHand = equipType == 2 && dualWields(game, actor);
    const Table table = equipType == 1 || isOffHand ? Table::Weapons : Table::Armors;
    const std::string piece = conversion.key(table, id);
    const Value takeOff = typed("unequip", {{"who", who}, {"slot", slotName(game, equipType)}});
    if (piece.empty())
        return {takeOff};
    if (whole(game.row(table, id)["etypeId"]) != (isOffHand ? 1 : equipType))
        return {};
    const Value isInStock = formulaClause(fmt::format(R"(spares("{}") > 0)", piece));
    if (!isWearable(game, table, id))
        return {ifStep(isInStock, {takeOff})};
    if (!isOffHand)
        return {typed("equip", {{"who", who}, {"equipment", piece}, {"from_spares", true}})};
    return {ifStep(isInStock,
                   {typed("spares", {{"direction", "take"}, {"equipment", piece}}),
                    typed("equip", {{"who", who}, {"equipment", conversion.key(Table::OffHand, id)}})})};
}

} // namespace

std::optional<List> heroCommandSteps(Conversion& conversion, int code, const Value& parameters)
{
    const auto number = [&parameters](int index) { return whole(at(parameters, index)); };
    if (conversion.key(Table::Actors, number(0)).empty())
        return List();
    const Value who = heroNumbered(conversion, number(0), "either");
    switch (code) {
    case 319:
        return equipSteps(conversion, who, conversion.game.row(Table::Actors, number(0)), number(1), number(2));
    case 320:
        return List{typed("change_look", {{"who", who}, {"name", at(parameters, 1).text()}})};
    case 321:
        if (const std::string heroClass = conversion.key(Table::Classes, number(1)); !heroClass.empty())
            return List{typed("change_class",
                              {{"who", who},
                               {"class", heroClass},
                               {"keeps_experience", at(parameters, 2).flag()},
                               {"teaches_earlier", conversion.game.mz}})};
        return List();
    default:
        return List{typed("change_look",
                          {{"who", who},
                           {"face", faceAsset(conversion, at(parameters, 3).text(), number(4))},
                           {"sprite", sideViewSheet(conversion, at(parameters, 5).text())}})};
    }
}

} // namespace bw::exchange::rpgmaker
