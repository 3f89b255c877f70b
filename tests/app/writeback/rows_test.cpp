#include "tests/app/writeback/linked_game.h"

#include <QRegularExpression>

namespace bw::testing {

// What each sort of edit becomes in a row.
class WrittenRowsTest : public QObject {
    Q_OBJECT

    // "skills.spark/damage.amount" is a field of the first such step. A path that ends in + adds to a list.
    static void edit(LinkedGame& game, const QString& path, const QString& json)
    {
        std::string place = path.toStdString();
        if (path.contains(u'/'))
            place = game.stepOf(path.section(u'/', 0, 0).toStdString(),
                                path.section(u'/', 1).section(u'.', 0, 0).toStdString())
                + '.' + path.section(u'/', 1).section(u'.', 1).toStdString();
        const std::string value = QString(json).replace(u'\'', u'"').toStdString();
        if (place.ends_with('+'))
            game.add(place.substr(0, place.size() - 1), value);
        else
            game.set(place, value);
    }

private slots:
    void anEditGoesToItsPlace_data()
    {
        for (const char* column : {"path", "json", "place", "expected", "remark"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* path, const char* json, const char* place, const char* expected,
                            const char* remark = "") {
            QTest::addRow("%s %s", path, json) << path << json << place << expected << remark;
        };
        row("heroes.mira.level", "7", "Actors.1.initialLevel", "7");
        row("heroes.mira.equipment", "['pole']", "Actors.1.equips", "[1,0]", "*");
        row("classes.keeper.curves.atk", "{'type': 'formula', 'formula': 'level * 3'}", "Classes.1.params.2.99", "297");
        row("classes.keeper.curves.atk", "{'type': 'curve', 'first': 10, 'last': 100}", "Classes.1.params.2.3", "12",
            "rounded");
        row("classes.keeper.learnings.0.level", "9", "Classes.1.learnings", "[{'level':9,'note':'Early','skillId':3}]");
        row("classes.keeper.experience.formula",
            "'round(40 * (level - 1) ** (0.9 + 25 / 250) * level * (level + 1) / (6 + level ** 2 / 50 / 35) + (level - "
            "1) * 5)'",
            "Classes.1.expParams", "[40,5,25,35]");
        row("equipment.pole.stats.agi", "-4", "Weapons.1.params.6", "-4");
        row("skills.spark.costs.0.amount", "'floor(8 * a.mcr)'", "Skills.3.mpCost", "8");
        row("skills.spark.costs.0.amount", "'8'", "Skills.3.mpCost", "8", "MP cost rate");
        row("skills.spark.costs.0.amount", "'0'", "Skills.3.mpCost", "0");
        row("skills.spark.costs+", "{'type': 'pool', 'pool': 'tp', 'amount': '25'}", "Skills.3.tpCost", "25");
        row("skills.spark.targets.pick", "'all'", "Skills.3.scope", "2");
        row("skills.spark.element", "'blunt'", "Skills.3.damage.elementId", "1");
        row("skills.spark.accuracy", "85", "Skills.3.successRate", "85");
        row("skills.spark.description", "'It stings.'", "Skills.3.description", "'It stings.'");
        row("skills.spark.message", "'{actor} lets {name} fly!'", "Skills.3.message1", "' lets %1 fly!'");
        row("states.damp.end_message", "'{target} dries off.'", "States.2.message4", "' dries off.'");
        row("skills.spark.tags", "[]", "Skills.3.stypeId", "0");
        row("skills.spark/damage.amount", "'120 + a.mat*2 - b.mdf*3'", "Skills.3.damage.formula",
            "'120 + a.mat*2 - b.mdf*3'");
        row("skills.spark/damage.pool", "'mp'", "Skills.3.damage.type", "2");
        row("skills.spark/add_state.chance", "'35'", "Skills.3.effects",
            "[{'code':99,'dataId':7,'value1':0,'value2':0},{'code':21,'dataId':2,'value1':0.35,'value2':0}]", "luck");
        row("skills.spark.steps+", "{'type': 'buff', 'stat': 'def', 'stages': '-1', 'turns': '2'}",
            "Skills.3.effects.2", "{'code':32,'dataId':3,'value1':2,'value2':0}", "debuff rate");
        row("skills.strike/repeat.times", "'2 + (isAttack ? floor(max(0, a.attack_times)) : 0)'", "Skills.1.repeats",
            "2");
        row("items.tea/heal.amount", "'floor(80 * b.rec * a.pha)'", "Items.1.effects.0.value2", "80");
        row("items.tea/heal.amount", "'b.mhp * 0.25'", "Items.1.effects",
            "[{'code':11,'dataId':0,'value1':0.25,'value2':0}]", "recovery");
        row("items.tea.consumed", "false", "Items.1.consumable", "false");
        row("states.damp.duration", "'6'", "States.2.maxTurns", "6");
        row("states.damp.restriction", "'cannot_act'", "States.2.restriction", "4");
        row("states.damp.ends_on_damage", "'30'", "States.2.chanceByDamage", "30");
        row("states.damp.traits+", "{'type': 'seal_tag', 'tag': 'Lore'}", "States.2.traits",
            "[{'code':42,'dataId':1,'value':1}]");
        row("enemies.moth.traits.1.rate", "'1 / 4'", "Enemies.1.traits",
            "[{'code':22,'dataId':0,'value':1},{'code':63,'dataId':1,'value':1},{'code':11,'dataId':2,'value':0.25}]");
        row("enemies.moth.traits", "[]", "Enemies.1.traits", "[{'code':63,'dataId':1,'value':1}]");
        row("enemies.moth.ai+",
            "{'skill': 'spark', 'priority': 6, 'condition': {'clauses': [{'type': 'pool', 'amount': '30'}]}}",
            "Enemies.1.actions.1",
            "{'conditionParam1':0,'conditionParam2':0.3,'conditionType':2,'rating':6,'skillId':3}");
        row("enemies.moth.ai.0.condition.clauses+", "{'type': 'turn', 'clock': 'battle', 'first': 3, 'every': 4}",
            "Enemies.1.actions.0.conditionParam1", "2", "*");
        row("enemies.moth.drops.0.chance", "'10'", "Enemies.1.dropItems.0.denominator", "10");
        row("enemies.moth.drops", "[]", "Enemies.1.dropItems.2", "{'dataId':1,'denominator':1,'kind':0}");
        row("troops.moths.members.2.hidden", "false", "Troops.1.members.2",
            "{'enemyId':2,'hidden':false,'x':100,'y':400}");
        row("troops.moths.members.0.x", "33", "Troops.1.members.0.y", "400", "nearest place");
        row("elements.ember.name", "'Flame'", "System.elements", "['','Blunt','Flame']");
        row("settings.settings.name", "'Lantern II'", "System.gameTitle", "'Lantern II'");
        row("parties.starting-party.members+", "{'hero': 'odon'}", "System.partyMembers", "[1,2]");
    }

    void anEditGoesToItsPlace()
    {
        QFETCH(QString, path);
        QFETCH(QString, json);
        QFETCH(QString, place);
        QFETCH(QString, expected);
        QFETCH(QString, remark);
        LinkedGame game;
        edit(game, path, json);
        const writeback::WriteBack plan = game.writeBack();
        QCOMPARE(linesOf(plan.left), "");
        QCOMPARE(game.inGame(place.toStdString()), expected.replace(u'\'', u'"'));
        const QString remarks = linesOf(plan.remarks).remove(QRegularExpression(".*follows from what is written.*\n"));
        QVERIFY2(remark == "*" || (remark.isEmpty() ? remarks.isEmpty() : remarks.contains(remark)),
                 qPrintable(remarks));
        const writeback::WriteBack again = game.writeBack();
        QVERIFY(again.changes.empty());
        QCOMPARE(linesOf(again.left) + linesOf(again.remarks), "");
    }

    void whatHasNoPlaceIsListedEachTime_data()
    {
        for (const char* column : {"path", "json", "reason"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* path, const char* json, const char* reason) {
            QTest::addRow("%s %s", path, json) << path << json << reason;
        };
        row("enemies.moth.stats.atk", "1200", "stats.atk: RPG Maker takes a whole number from 0 to 999");
        row("enemies.moth.stats.atk", "12.5", "a whole number");
        row("enemies.moth.stats.eva", "0.5", "Give it a trait");
        row("enemies.moth.traits.1.rate", "'a.level / 10'", "traits.1: RPG Maker has no trait");
        row("enemies.moth.traits.1.rate", "'-1'", "from 0 to 10");
        row("enemies.moth.drops.0.chance", "'30'", "1 in a whole number");
        row("enemies.moth.ai.0.aim", "'weakest'", "no aim");
        row("enemies.moth.ai.0.priority", "12", "from 1 to 9");
        row("enemies.moth.phases+", "{}", "no place");
        row("enemies.moth.note", "'Mine'", "plugins read them");
        row("enemies.moth.scale", "150", "looks");
        row("enemies.moth.name", "''", "no name");
        row("heroes.mira.equipment", "['lid']", "could not wear");
        row("classes.keeper.curves.atk", "{'type': 'formula', 'formula': 'level * 30'}", "from 0 to 999");
        row("skills.spark.costs.0.amount", "'a.mmp / 10'", "a whole number of MP");
        row("skills.spark.costs+", "{'type': 'money'}", "a whole number of MP");
        row("skills.spark.cooldown", "2", "no place");
        row("skills.spark/damage.amount", "'b.stacks(\\'damp\\') * 9'", "nothing for “stacks(damp)”");
        row("skills.spark.steps+", "{'type': 'damage', 'amount': '7'}", "one formula");
        row("skills.spark/damage.amount", "'if (b.alive) return 1; return 2'", "nothing for “return”");
        row("skills.spark/damage.amount", "'** 2'", "has a mistake");
        row("skills.spark.steps+", "{'type': 'push_gauge'}", "no effect");
        row("skills.strike/repeat.times", "'12'", "from 1 to 9");
        row("troops.moths.events+", "{}", "Events are not written back");
        row("troops.moths.targets+", "{}", "Goals");
        row("bots+", "{'key': 'careful'}", "bots.careful: RPG Maker has no place");
    }

    void whatHasNoPlaceIsListedEachTime()
    {
        QFETCH(QString, path);
        QFETCH(QString, json);
        QFETCH(QString, reason);
        LinkedGame game;
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        edit(game, path, json);
        for (int time = 0; time < 2; ++time) {
            const QString left = linesOf(game.writeBack().left);
            QVERIFY2(left.contains(reason) && left.count(u'\n') == 1, qPrintable(left));
            QCOMPARE(filesIn(game.folder()), before);
        }
    }

    void aFormulaGoesBackAsJavaScript_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("script");
        const auto row = [](const char* formula, const char* script) { QTest::newRow(script) << formula << script; };
        row("max(1, floor(a.atk / 2)) + randomInt(6)", "Math.max(1, Math.floor(a.atk / 2)) + Math.randomInt(6)");
        row("-(a.atk + 1) ** 2 ** b.hpRate() + 010", "-Math.pow((a.atk + 1), Math.pow(2, b.hpRate())) + 10");
        row("let edge = a.agi - b.agi // lead\nif (edge > 0) edge * 3\nelse 1",
            "let edge = a.agi - b.agi; if (edge > 0) edge * 3; else 1");
        row("b.hpMax / 4 * b.elementRate(\"ember\")", "b.mhp / 4 * b.elementRate(2)");
        row("v.door === true ? v.count : turn",
            "$gameSwitches.value(1) == true ? $gameVariables.value(1) : $gameTroop.turnCount()");
        row("a.isHero && b.alive ? a.buff(\"def\") : alive(enemies)",
            "a.isActor() && b.isAlive() ? a.buff(3) : $gameTroop.aliveMembers().length");
        row("return a.level * 5", "a.level * 5");
    }

    void aFormulaGoesBackAsJavaScript()
    {
        QFETCH(QString, formula);
        QFETCH(QString, script);
        LinkedGame game;
        game.change("Skills", 2, R"j({"damage": {"type": 1, "formula": "v[1] + $gameSwitches.value(1)"}})j");
        game.import();
        game.set(game.stepOf("skills.spark", "damage") + ".amount", schema::toJson(formula.toStdString()));
        QCOMPARE(linesOf(game.writeBack().left), "");
        QCOMPARE(game.inGame("Skills.3.damage.formula"), u'"' + script + u'"');
    }

    void whatElseAFormulaDoesStays()
    {
        LinkedGame game;
        game.change("Skills", 3, R"({"damage": {"type": 1, "formula": "a.gainTp(4); Math.floor( a.atk*4 ) + 4"}})");
        game.import();
        const std::string amount = game.stepOf("skills.spark", "damage") + ".amount";
        game.set(amount, "\"Math.floor( a.atk*6 ) + 4\"");
        game.writeBack();
        QCOMPARE(game.inGame("Skills.3.damage.formula"), "\"a.gainTp(4); Math.floor( a.atk*6 ) + 4\"");
        game.set(amount, "\"a.luk\"");
        game.writeBack();
        QCOMPARE(game.inGame("Skills.3.damage.formula"), "\"a.gainTp(4); a.luk\"");
    }

    void theCodesInADescriptionStay()
    {
        LinkedGame game;
        game.change("Skills", 3, "{\"description\": \"Deals \\\\C[2]fire\\\\C[0] damage.\\nTwice.\"}");
        game.import();
        const QString expected = game.inGame("Skills.3.description").replace("Deals", "Does");
        game.set("skills.spark.description",
                 game.inProject("skills.spark.description").replace("Deals", "Does").toStdString());
        QCOMPARE(linesOf(game.writeBack().left), "");
        QCOMPARE(game.inGame("Skills.3.description"), expected);
    }

    void replacingAPluginsFormulaIsPointedOut()
    {
        LinkedGame game;
        game.change("Skills", 3, R"j({"damage": {"type": 1, "formula": "Lantern.power(a)"}})j");
        game.import();
        game.set("skills.spark.variance", "3");
        game.writeBack();
        QCOMPARE(game.inGame("Skills.3.damage.formula"), "\"Lantern.power(a)\"");
        game.set(game.stepOf("skills.spark", "damage") + ".amount", "\"50\"");
        QVERIFY(linesOf(game.writeBack().remarks).contains("This replaces “Lantern.power(a)”"));
    }

    void whatIsPastRpgMakersRoomIsListed()
    {
        LinkedGame game;
        for (int count = 0; count < 6; ++count)
            game.add("troops.moths.members", R"({"enemy": "moth", "x": 30, "y": 60})");
        for (int count = 0; count < 3; ++count)
            game.add("enemies.moth.drops", R"({"equipment": "lid"})");
        QCOMPARE(linesOf(game.writeBack().left),
                 "enemies.moth.drops.3: RPG Maker has room for three drops.\n"
                 "troops.moths.members.8: RPG Maker has room for eight enemies in a troop.\n");
        QCOMPARE(game.inGame("Troops.1.members.7.enemyId") + game.inGame("Troops.1.members.8"), "1null");
        game.remove("enemies.moth.drops", 0);
        game.writeBack();
        QCOMPARE(game.inGame("Enemies.1.dropItems.0.kind") + game.inGame("Enemies.1.dropItems.2.kind"), "33");
    }

    void aNewRowAvoidsAnIdThatTheGameUsesAlready()
    {
        LinkedGame game;
        game.change("Enemies", 2, R"({"actions": [{"skillId": 4, "rating": 5}]})");
        game.import();
        game.add("skills", R"({"key": "chill", "name": "Chill"})");
        QVERIFY(linesOf(game.writeBack().left).contains("Raise that table's maximum"));
        for (const int id : {4, 5})
            game.change("Skills", id, R"({"name": "", "effects": []})");
        game.writeBack();
        QCOMPARE(game.inGame("Skills.4.name") + game.inGame("Skills.6.name"), "\"\"\"Chill\"");
    }

    void whatIsReplacedByTheUnwritableStays()
    {
        LinkedGame game;
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        const std::string damage = game.stepOf("skills.spark", "damage");
        game.set(damage, R"({"type": "if", "then": [)" + game.inProject(damage).toStdString() + "]}");
        game.set("enemies.moth.traits.1", R"({"type": "untargetable"})");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(linesOf(game.writeBack().left).count("It stays in the game"), 2);
            QCOMPARE(filesIn(game.folder()), before);
        }
    }

    void pagesFollowTheirMembers()
    {
        LinkedGame game;
        game.page("[335, 0, 2], [331, 0, -1, 1, 0, 5, false]",
                  R"({"enemyValid": true, "enemyIndex": 2, "enemyHp": 50})");
        game.import();
        game.remove("troops.moths.members", 0);
        game.writeBack();
        QCOMPARE(game.inGame("Troops.1.pages.0.conditions.enemyIndex"), "1");
        QCOMPARE(game.inGame("Troops.1.pages.0.list.0.parameters"), "[1]");
        QCOMPARE(game.inGame("Troops.1.pages.0.list.1.parameters.0"), "-1");
    }

    void newRecordsGetRowsAndMayUseEachOther()
    {
        LinkedGame game;
        game.change("Enemies", 1, R"({"battlerName": "Moth"})");
        game.import();
        game.add("elements", R"({"key": "frost", "name": "Frost"})");
        game.add("states", R"({"key": "cold", "name": "Cold", "reapply": "restart"})");
        game.add("skills", R"({"key": "chill", "name": "Chill", "element": "frost", "steps": [
            {"type": "damage", "amount": "a.mat * 3"}, {"type": "add_state", "state": "cold"}]})");
        game.add("enemies", R"({"key": "wisp", "name": "Wisp", "stats": {"mhp": 60}, "ai": [{"skill": "chill"}]})");
        game.add("enemies", R"({"key": "wasp", "name": "Wasp", "base": "moth"})");
        game.set("enemies.wasp.stats.agi", "70");
        game.add("troops", R"({"key": "cave", "name": "Cave", "members": [{"enemy": "wisp", "x": 30, "y": 60}]})");
        game.change("Enemies", 3, R"({"name": "Gnat", "params": [9, 1, 1, 1, 1, 1, 1, 1]})");
        QCOMPARE(linesOf(game.writeBack().left), "");
        QCOMPARE(game.inGame("Skills.4.damage"),
                 R"({"critical":false,"elementId":3,"formula":"a.mat * 3","type":1,"variance":0})");
        QCOMPARE(game.inGame("Skills.4.effects.0.dataId"), "4");
        QCOMPARE(game.inGame("Enemies.3.name"), "\"Gnat\"");
        QCOMPARE(game.inGame("Enemies.4.actions"),
                 R"([{"conditionParam1":0,"conditionParam2":0,"conditionType":0,"rating":5,"skillId":4}])");
        QCOMPARE(game.inGame("Enemies.5.id") + game.inGame("Enemies.5.battlerName") + game.inGame("Enemies.5.params.6"),
                 "5\"Moth\"70");
        QCOMPARE(game.inGame("Troops.2.members.0.enemyId"), "4");
        QCOMPARE(game.inProject("enemies.wisp.number"), "4");
        QVERIFY(game.writeBack().changes.empty());
        game.set("enemies.moth.money", "15");
        QCOMPARE(game.writeBack().changes.size(), 2U);
        QCOMPARE(game.inGame("Enemies.5.gold"), "15");
    }
};

const bool writtenRowsRegistered = registerSuite<WrittenRowsTest>();

} // namespace bw::testing

#include "rows_test.moc"
