#include "app/exchange/rpgmaker/survey.h"

#include <QRegularExpression>

namespace bw::exchange::rpgmaker {
namespace {

// Returns the common events that skills and items start.
std::vector<int> surveyUsables(Survey& survey, const Game& game)
{
    static const QRegularExpression split(QStringLiteral(R"(param(?:Base|Plus)\(\s*([0-7])\s*\))"));
    std::vector<int> events;
    for (const Table table : {Table::Skills, Table::Items}) {
        for (const Value& row : game.rows(table)) {
            const QString formula = QString::fromStdString(row["damage"]["formula"].text());
            for (const QRegularExpressionMatch& match : split.globalMatch(formula))
                survey.splitParams.insert(match.captured(1).toInt());
            survey.readsIds |= formula.contains(u"enemyId") || formula.contains(u"actorId");
            survey.neededWeaponTypes.insert({whole(row["requiredWtypeId1"]), whole(row["requiredWtypeId2"])});
            for (const Value& effect : row["effects"].list()) {
                if (whole(effect["code"]) == 44)
                    events.push_back(whole(effect["dataId"]));
            }
        }
    }
    survey.neededWeaponTypes.erase(0);
    return events;
}

void surveyCommands(Survey& survey, const Value& commands, std::vector<int>& events)
{
    for (const Value& command : commands.list()) {
        const int code = whole(command["code"]);
        const auto number = [&command](int index) { return whole(at(command["parameters"], index)); };
        if (code == 117)
            events.push_back(number(0));
        survey.changesEquipment |= code == 319 || code == 127;
        survey.changesClass |= code == 321;
        const bool readsGameData = code == 122 && number(3) == 3;
        if (readsGameData && number(4) == 8)
            survey.lastActionData.insert(number(5));
        const bool namesActorByVariable = ((code >= 311 && code <= 318) || code == 326) && number(0) == 1;
        survey.readsIds |= namesActorByVariable || (readsGameData && (number(4) == 6 || number(4) == 8));
    }
}

void surveyTraits(Survey& survey, const Game& game, Table table)
{
    const bool isForGood =
        table == Table::Actors || table == Table::Enemies || (table == Table::Classes && !survey.changesClass);
    for (const Value& row : game.rows(table)) {
        for (const Value& trait : row["traits"].list()) {
            const int code = whole(trait["code"]);
            if (code == 35 && game.mz)
                survey.attackSkills.insert(whole(trait["dataId"]));
            if (code == 41 && !isForGood)
                survey.changingSkillTypes.insert(whole(trait["dataId"]));
            survey.ratesNoElement |= code == 11 && whole(trait["dataId"]) == 0;
        }
    }
}

} // namespace

Survey::Survey(const Game& game)
{
    std::vector<int> events = surveyUsables(*this, game);
    for (const Value& troop : game.rows(Table::Troops)) {
        for (const Value& page : troop["pages"].list())
            surveyCommands(*this, page["list"], events);
    }
    for (std::set<int> seen; !events.empty();) {
        const int event = events.back();
        events.pop_back();
        if (seen.insert(event).second)
            surveyCommands(*this, game.row(Table::CommonEvents, event)["list"], events);
    }
    for (const Table table :
         {Table::Actors, Table::Classes, Table::Weapons, Table::Armors, Table::Enemies, Table::States})
        surveyTraits(*this, game, table);

    weaponsComeAndGo = changesEquipment || changesClass;
    for (const Value& tester : game.system["testBattlers"].list()) {
        const Value& actor = game.row(Table::Actors, whole(tester["actorId"]));
        weaponsComeAndGo |=
            actor.isObject() && (whole(at(tester["equips"], 0)) == 0) != (whole(at(actor["equips"], 0)) == 0);
    }
}

} // namespace bw::exchange::rpgmaker
