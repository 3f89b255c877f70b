#pragma once

#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bw::testing {

// A small RPG Maker game of our own. Mira (attack 20) meets two Moths (100 HP, defence 10), and nothing misses or
// varies.
class GameFixture {
public:
    explicit GameFixture(bool mz = false)
    {
        change("System", 0, R"({"gameTitle": "Lantern", "elements": ["", "Blunt", "Ember"], "partyMembers": [1],
            "equipTypes": ["", "Hand", "Arm"], "skillTypes": ["", "Lore"], "switches": ["", "Door"],
            "variables": ["", "Count"], "optSideView": true, "currencyUnit": "Shells"})");
        if (mz)
            change("System", 0, R"({"battleSystem": 0})");
        QJsonArray params;
        for (const int value : {300, 40, 20, 10, 10, 10, 50, 10})
            params.append(QJsonArray{0, value, 2 * value});
        change("Classes", 1,
               R"({"name": "Keeper", "expParams": [30, 20, 30, 30], "traits": [
            {"code": 22, "dataId": 0, "value": 1}, {"code": 51, "dataId": 1}, {"code": 41, "dataId": 1}], "params": )"
                   + QJsonDocument(params).toJson() + "}");
        change("Actors", 1, R"({"name": "Mira", "classId": 1, "initialLevel": 1, "equips": [0, 0]})");
        change("Actors", 2, R"({"name": "Ödön", "classId": 1, "initialLevel": 2, "equips": [0, 0]})");
        change("Weapons", 1, R"({"name": "Pole", "etypeId": 1, "wtypeId": 1, "params": [0, 0, 5]})");
        change("Armors", 1, R"({"name": "Lid", "etypeId": 2, "atypeId": 1, "params": [0, 0, 0, 7]})");
        change("Skills", 1,
               R"({"name": "Strike", "scope": 1, "hitType": 1, "repeats": 1, "successRate": 100, "effects": [],
            "damage": {"type": 1, "elementId": -1, "formula": "a.atk * 2 - b.def"}})");
        change("Skills", 2, R"({"name": "Brace", "scope": 11, "repeats": 1, "successRate": 100, "effects": []})");
        change("Items", 1, R"({"name": "Tea", "scope": 7, "repeats": 1, "successRate": 100, "effects": []})");
        change("States", 1, R"({"name": "Down", "traits": []})");
        change("States", 2, R"({"name": "Damp", "traits": []})");
        change("Enemies", 1, R"({"name": "Moth", "params": [100, 10, 10, 10, 10, 10, 5, 10],
            "traits": [{"code": 22, "dataId": 0, "value": 1}], "actions": [{"skillId": 1, "rating": 5}]})");
        change("Enemies", 2, R"({"name": "大蛾", "params": [500, 10, 77, 10, 10, 10, 5, 10]})");
        change("Troops", 1, R"({"name": "Moths", "members": [{"enemyId": 1, "x": 200, "y": 400},
            {"enemyId": 1, "x": 300, "y": 400}, {"enemyId": 2, "x": 100, "y": 400, "hidden": true}]})");
        change("CommonEvents", 1,
               R"({"name": "Toll", "list": [{"code": 331, "indent": 0, "parameters": [1, 1, 0, 9, false]}]})");
        change("Animations", 1, R"({"name": "Puff"})");
    }

    QString folder() const { return scratch.path("game"); }

    // Sets fields of a row, which is added if need be, or of System.json.
    void change(const QString& table, int id, const QByteArray& json)
    {
        const QString name = "game/www/data/" + table + ".json";
        const QJsonDocument before = QJsonDocument::fromJson(bytesOf(scratch.path(name)));
        const QJsonObject fields = QJsonDocument::fromJson(json).object();
        if (fields.isEmpty())
            qFatal("Not JSON: %s", json.constData());
        QJsonArray rows = before.array();
        while (rows.size() <= id)
            rows.append(QJsonValue());
        QJsonObject row = before.isObject() ? before.object() : rows[id].toObject();
        for (const QString& key : fields.keys())
            row[key] = fields[key];
        rows[id] = row;
        scratch.write(name, (id == 0 ? QJsonDocument(row) : QJsonDocument(rows)).toJson());
    }

    // One page of the troop. Each command is [code, indent, parameters…].
    void page(const QByteArray& commands, const QByteArray& conditions = R"({"turnValid": true})")
    {
        QJsonArray list;
        for (const auto& command : QJsonDocument::fromJson("[" + commands + "]").array()) {
            QJsonArray parameters = command.toArray();
            const int code = parameters.takeAt(0).toInt();
            const int indent = parameters.takeAt(0).toInt();
            list.append(QJsonObject{{"code", code}, {"indent", indent}, {"parameters", parameters}});
        }
        change("Troops", 1,
               R"({"pages": [{"conditions": )" + conditions + R"(, "list": )" + QJsonDocument(list).toJson() + "}]}");
    }

    void picture(const QString& name, const QImage& image) const
    {
        image.save(scratch.write("game/www/img/" + name + ".png", {}));
    }

    Scratch scratch;
};

} // namespace bw::testing
