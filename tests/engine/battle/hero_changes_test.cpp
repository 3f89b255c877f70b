#include "tests/engine/support/scenario.h"

namespace bw::testing {

// The steps that change a hero, and the traits that change how it fights.
class HeroChangesTest : public QObject {
    Q_OBJECT

    // Ada is a level 2 squire with a stick: 20 + 5 attack.
    static Scenario squire(const std::string& steps)
    {
        using content::Kind;
        const std::string levels = "max_level: 4, experience: {type: table, values: [0, 10, 30, 60]}, ";
        Scenario scenario;
        scenario.add(Kind::Skill, "parry").add(Kind::Skill, "feint").add(Kind::Skill, "spark");
        scenario.add(Kind::Skill, "cleave", "{steps: [{type: damage, amount: 33}]}");
        scenario.add(Kind::Class, "squire",
                     "{" + levels
                         + "curves: {atk: {type: table, values: [10, 20, 30, 40]}},"
                           "learnings: [{level: 2, skill: parry}, {level: 3, skill: feint}]}");
        scenario.add(Kind::Class, "mage",
                     "{" + levels
                         + "curves: {atk: {type: table, values: [1, 2, 3, 4]}}, learnings: [{level: 1, skill: spark}],"
                           "traits: [{type: stat_add, stat: agi, amount: 7}]}");
        scenario.add(Kind::Equipment, "stick", "{stats: {atk: 5}, classes: [squire]}");
        scenario.add(Kind::Equipment, "axe", "{stats: {atk: 50}, traits: [{type: plain_attack, skill: cleave}]}");
        return scenario.hero("ada", "{class: squire, level: 2, equipment: [stick]}")
            .enemy("wolf", "{stats: {mhp: 9999}, ai: [{weight: 0}]}")
            .skill("change", "{targets: {group: user}, steps: [" + steps + "]}");
    }

    static Fight after(const std::string& steps)
    {
        Fight fight = squire(steps).start();
        fight.use("change");
        return fight;
    }

    static QString listed(const std::vector<std::string>& keys)
    {
        QStringList list;
        for (const std::string& key : keys)
            list << QString::fromStdString(key);
        return list.join(u' ');
    }

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void equipmentBringsItsStatsAndTraitsAndIsCarriedOn()
    {
        Fight fight = after("{type: equip, equipment: axe}");
        QCOMPARE(fight.stat("ada", "atk"), 70);
        QVERIFY(fight.menu().startsWith("cleave"));
        const battle::Carried party = fight.battle.carried();
        QCOMPARE(listed(party.heroes[0].equipment), "axe");
        QCOMPARE(party.spareEquipment, (std::map<std::string, int>{{"stick", 1}}));
        QCOMPARE(after("{type: unequip}").stat("ada", "atk"), 20);
    }

    void aSpareIsNeededOnlyIfTheStepSaysSo()
    {
        const std::string equip = "{type: equip, equipment: axe, from_spares: true}";
        QCOMPARE(after(equip).stat("ada", "atk"), 25);
        const Fight given = after("{type: spares, equipment: axe}, " + equip);
        QCOMPARE(given.stat("ada", "atk"), 70);
        QVERIFY(!given.battle.carried().spareEquipment.contains("axe"));
        QCOMPARE(after("{type: spares, direction: take, equipment: stick}").stat("ada", "atk"), 25);
        QCOMPARE(after("{type: spares, direction: take, equipment: stick, takes_worn: true}").stat("ada", "atk"), 20);
    }

    void aNewClassKeepsTheOldSkillsInThisFightAndTheNext()
    {
        const Scenario scenario = squire("{type: change_class, class: mage}");
        Fight fight = scenario.start();
        fight.use("change");
        Fight next(scenario.compile({.carried = fight.battle.carried()}));
        for (const Fight* each : {&fight, &next}) {
            QCOMPARE(each->stat("ada", "atk"), 2);
            QCOMPARE(each->stat("ada", "agi"), 18);
            QCOMPARE(each->refusal("parry"), Blocked::No);
            QCOMPARE(each->refusal("spark"), Blocked::No);
            QCOMPARE(each->menu("skills").split(u' ').size(), 3);
        }
        QCOMPARE(after("{type: change_class, class: mage, keeps_experience: false}").stat("ada", "atk"), 1);
    }

    void levelsTeachOnTheWayUpAndTakeNothingOnTheWayDown()
    {
        const Fight raised = after("{type: experience, amount: 25}");
        QCOMPARE(raised.stat("ada", "atk"), 35);
        QCOMPARE(raised.refusal("feint"), Blocked::No);
        const Fight lowered = after("{type: change_level, level: 1}");
        QCOMPARE(lowered.stat("ada", "atk"), 15);
        QCOMPARE(lowered.refusal("parry"), Blocked::No);
        QCOMPARE(after("{type: change_level, level: 99}").stat("ada", "atk"), 45);
        Fight capped = squire("{type: change_level, level: 99}").change("heroes.ada", "{max_level: 3}").start();
        QCOMPARE(capped.use("change").stat("ada", "atk"), 35);
    }

    void aForgottenSkillStaysForgottenUntilItIsLearnt()
    {
        const Scenario scenario = squire("{type: forget, skill: parry}");
        Fight fight = scenario.start();
        QCOMPARE(fight.use("change").refusal("parry"), Blocked::NotOffered);
        QCOMPARE(Fight(scenario.compile({.carried = fight.battle.carried()})).menu("skills"), "change");
        QCOMPARE(
            after("{type: forget, skill: parry}, {type: learn, who: {group: user}, skill: parry}").refusal("parry"),
            Blocked::No);
    }

    void formulasReadTheOutfit()
    {
        const std::string read = R"({type: set_variable, variable: seen, value:
            'wears(a, "axe") + 10 * isClass(a, "squire") + 100 * spares("stick") + 1000 * highestBase(heroes, "atk")'})";
        const auto seen = [&](const std::string& before) {
            QString steps = QString::fromStdString(before + read);
            return squire(steps.simplified().toStdString()).variable("seen").start().use("change").variable("seen");
        };
        QCOMPARE(seen("{type: buff, stat: atk}, "), 25010);
        QCOMPARE(seen("{type: equip, equipment: axe}, "), 70111);
    }

    void theUndyingFightOnAtNoLifeAndFallWhenThatEnds()
    {
        Fight fight = Scenario()
                          .state("curse", "{clock: forever, traits: [{type: undying}]}")
                          .hero("ada", "{stats: {atk: 500}}")
                          .enemy("lich", "{states: [curse]}")
                          .skill("lift", "{steps: [{type: remove_state, state: curse}]}")
                          .start();
        QCOMPARE(fight.attack().attack().life("lich"), 0);
        QVERIFY(fight.life("ada") < 100);
        QCOMPARE(fight.use("lift").outcome(), Outcome::Victory);
    }

    void anUndyingHeroWithNoLifeLeavesTheBattleStanding()
    {
        Fight fight = Scenario()
                          .change("pools.hp", "{lasts: true}")
                          .hero("ada", "{traits: [{type: undying}]}")
                          .enemy("wolf", "{stats: {atk: 500}}")
                          .start();
        QCOMPARE(fight.pass().life("ada"), 0);
        QCOMPARE(fight.finish().battle.carried().heroes[0].pools.at("hp"), 1);
    }

    void aHeroOnAutoBattleHealsOrHarmsWhicheverDoesMore()
    {
        const auto firstAction = [](const char* life) {
            const Fight fight = Scenario()
                                    .hero("ada", "{stats: {atk: 0}, traits: [{type: auto_battle}]}")
                                    .enemy("wolf", "{stats: {mhp: 1000}}")
                                    .change("pools.hp", std::string("{start: '") + life + "'}")
                                    .skill("mend", "{targets: {group: allies}, steps: [{type: heal, amount: 100}]}")
                                    .skill("bolt", "{steps: [{type: damage, amount: 'b.hp < 1000 ? 0 : 1000'}]}")
                                    .start();
            return fight.actions("ada").section(u' ', 0, 0);
        };
        QCOMPARE(firstAction("a.mhp"), "bolt");
        QCOMPARE(firstAction("a.mhp / 2"), "mend");
    }

    void aMenuIsOfferedOnlyWhileItsFormulaHolds()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("wolf", idler)
                          .skill("jab", "{}")
                          .change("menus.skills", "{offered_when: 'a.turns > 1'}")
                          .start();
        QCOMPARE(fight.refusal("jab"), Blocked::NotOffered);
        QCOMPARE(fight.pass().refusal("jab"), Blocked::No);
    }

    void aFullLineKeepsANewcomerInReserveUntilSomeoneLeaves()
    {
        Fight fight = Scenario()
                          .rules("{line_size: 1}")
                          .add(content::Kind::Hero, "tam")
                          .hero("ada")
                          .enemy("wolf", idler)
                          .skill("call", "{steps: [{type: join, hero: tam}]}")
                          .skill("quit", "{steps: [{type: leave}]}")
                          .start();
        QCOMPARE(fight.use("call").deciding(), "ada");
        QCOMPARE(fight.use("quit").deciding(), "tam");
    }
};

const bool heroChangesRegistered = registerSuite<HeroChangesTest>();

} // namespace bw::testing

#include "hero_changes_test.moc"
