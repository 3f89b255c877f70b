#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

Scenario trio(int first, int second, int third)
{
    const auto withAgility = [](int agility) { return "{stats: {atk: 0, agi: " + std::to_string(agility) + "}}"; };
    return Scenario()
        .rules("{turns: charge}")
        .hero("a", withAgility(first))
        .hero("b", withAgility(second))
        .enemy("c", withAgility(third));
}

std::string charging(int turns)
{
    return "{charge: " + std::to_string(turns) + ", steps: [{type: damage, amount: 0}]}";
}

} // namespace

class ChargeOrderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void theFastOvertakeTheSlow() { QVERIFY(trio(30, 10, 8).start().finish().actors().startsWith("a b a c a b a c")); }

    void longChargeWaitsItsFullCount()
    {
        Fight fight = trio(12, 11, 10).skill("long", charging(5)).start();
        const std::vector<battle::ForecastPlace> bar = fight.battle.forecast(fight.choice("long"));
        QCOMPARE(fight.order(bar), "b c a*");
        QCOMPARE(bar.back().turnsAway, 5);
        QVERIFY(fight.use("long").finish().actors().startsWith("b c b c b a"));
    }

    void takenSlotSendsThePinToTheNextFreeOne()
    {
        Fight fight = trio(12, 11, 10).skill("two", charging(2)).skill("one", charging(1)).start();
        QCOMPARE(fight.use("two").order(), "b c a*");
        QCOMPARE(fight.order(fight.battle.forecast(fight.choice("one"))), "c a* b*");
    }

    void whenOnlyChargersAreLeftTheEmptySlotsAreSkipped()
    {
        Fight fight = Scenario()
                          .rules("{turns: charge}")
                          .hero("ada")
                          .skill("long", charging(9))
                          .enemy("bat", "{ai: [{skill: long}]}")
                          .start();
        const std::vector<battle::Event> actions = fight.use("long").events(EventType::Action);
        QCOMPARE(actions.at(0).turn, 3);
        QCOMPARE(actions.at(1).turn, 4);
    }

    void barShowsTheOrderAfterEndingTheTurn()
    {
        const Fight fight = trio(12, 11, 10).start();
        QCOMPARE(fight.order(), "a b c");
        QCOMPARE(fight.order(fight.battle.forecast({Verb::EndTurn, 0})), "b c a");
    }

    void hasteWorksAtOnce()
    {
        Fight fight = trio(12, 5, 10)
                          .state("haste", "{traits: [{type: stat_rate, stat: agi, rate: 4}]}")
                          .skill("hurry", "{targets: {group: allies}, steps: [{type: add_state, state: haste}]}")
                          .start();
        QCOMPARE(fight.use("hurry", "b").deciding(), "b");
        QCOMPARE(fight.actors(), "a");
    }
};

const bool chargeOrderRegistered = registerSuite<ChargeOrderTest>();

} // namespace bw::testing

#include "charge_order_test.moc"
