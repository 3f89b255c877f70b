#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

Scenario apprentice()
{
    return Scenario()
        .add(content::Kind::Skill, "fire")
        .add(content::Kind::Class, "mage",
             "{max_level: 11, learnings: [{level: 3, skill: fire}], experience: {type: table, values: [0, 10, 30, 60]},"
             " curves: {atk: {type: curve, first: 100, last: 200}, mhp: {type: formula, formula: '50 * level'}}}")
        .hero("ada", "{class: mage, stats: {atk: 5}}");
}

} // namespace

class SpoilsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void statsAreOwnBasePlusCurvePlusEquipment()
    {
        Scenario scenario = apprentice()
                                .enemy("slime")
                                .add(content::Kind::Equipment, "stick", "{stats: {atk: 1}}")
                                .add(content::Kind::Equipment, "ring", "{slot: finger, stats: {mhp: 7}}")
                                .add(content::Kind::Equipment, "sword",
                                     "{stats: {atk: 20}, traits: [{type: stat_rate, stat: atk, rate: 2}]}")
                                .change("heroes.ada", "{equipment: [stick, ring]}");
        QCOMPARE(scenario.start().stat("ada", "atk"), 106);
        const Fight veteran = scenario.change("parties.party.members.0", "{level: 6, equipment: [sword]}").start();
        QCOMPARE(veteran.stat("ada", "atk"), 350);
        QCOMPARE(veteran.life("ada"), 307);
        QCOMPARE(Fight(scenario.compile({.level = 99})).battle.battler(0).level, 11);
    }

    void victoryGivesExperienceLevelsSkillsMoneyDropsAndARecruit()
    {
        const Fight fight =
            apprentice()
                .add(content::Kind::Item, "gel")
                .add(content::Kind::Equipment, "crown")
                .add(content::Kind::Hero, "blob")
                .enemy("slime", "{experience: 20, money: 4, drops: [{item: gel}, {item: gel, chance: 0}]}")
                .enemy("king", "{experience: 15, money: 5, drops: [{equipment: crown}], recruit: blob}")
                .start()
                .finish();
        const battle::Carried party = fight.battle.carried();
        QCOMPARE(fight.count(EventType::LevelUp), 2);
        QCOMPARE(fight.events(EventType::Learnt).at(0).subject, fight.choice("fire").action);
        QCOMPARE(party.heroes.at(0).level, 3);
        QCOMPARE(party.heroes[0].experience, 35);
        QCOMPARE(party.money, 9);
        QCOMPARE(party.items.at("gel"), 1);
        QCOMPARE(party.spareEquipment.at("crown"), 1);
        QVERIFY(party.heroes.at(1).key == "blob" && party.heroes[1].reserve);
    }

    void onlyWhatLastsGoesOnToTheNextBattle()
    {
        const Scenario scenario =
            Scenario()
                .hero("ada", "{stats: {atk: 50}}")
                .enemy("slime")
                .change("pools.sp", "{lasts: false}")
                .item("gel", 3, "{}")
                .state("curse", "{clock: forever, lasts: true}")
                .state("daze", "{clock: forever}")
                .variable("wins", "{lifetime: game}")
                .variable("mood")
                .variable("fuse", "{holds: timer, lifetime: game}")
                .troop("{timers: [{timer: fuse, seconds: 10}]}")
                .event("{trigger: {type: battle_end}, steps: [{type: add_state, state: curse, who: {group: heroes}}, "
                       "{type: add_state, state: daze, who: {group: heroes}},"
                       " {type: set_pool, pool: sp, who: {group: heroes}}, {type: grow, stat: atk, who: {group: "
                       "heroes}}, {type: set_variable, variable: wins}, {type: set_variable, variable: mood}]}");
        const Fight next(scenario.compile({.carried = scenario.start().finish().battle.carried()}));
        QCOMPARE(next.life("ada"), 90);
        QCOMPARE(next.pool("ada", "sp"), 20);
        QCOMPARE(next.stat("ada", "atk"), 51);
        QCOMPARE(next.stacks("ada", "curse"), 1);
        QCOMPARE(next.stacks("ada", "daze"), 0);
        QCOMPARE(next.variable("wins"), 1);
        QCOMPARE(next.variable("mood"), 0);
        QCOMPARE(next.variable("fuse"), 300);
        QCOMPARE(next.stock("gel"), 3);
        QCOMPARE(next.life("slime"), 100);
    }

    void aBattlerInAVariableDoesNotComeFromAnotherBattle()
    {
        Scenario scenario;
        scenario.hero("ada").enemy("slime").variable("marked", "{holds: battler, lifetime: game}");
        battle::Carried party = scenario.start().battle.carried();
        party.variables["marked"] = 1e14;
        QCOMPARE(Fight(scenario.compile({.carried = party, .variables = {"marked"}})).variable("marked"), 0);
    }
};

const bool spoilsRegistered = registerSuite<SpoilsTest>();

} // namespace bw::testing

#include "spoils_test.moc"
