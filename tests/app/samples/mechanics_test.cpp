#include "engine/content/edit.h"
#include "tests/app/samples/sample_content.h"

namespace bw::testing {

// The troops of the `mechanics` sample. Heroes have 300 HP and 40 SP, hit for 40, and go before the enemies.
class MechanicsTest : public QObject {
    Q_OBJECT

    static Fight against(const std::string& troop)
    {
        return Fight(compiled(sampleContent("mechanics"), {.troop = troop, .turns = currentTurnSystem()}));
    }

    static Fight& untilActions(Fight& fight, std::string_view battler, int actions)
    {
        return fight.idleUntil([&] { return fight.count(EventType::Action, battler) >= actions; });
    }

    // The damage of each hit that the battler has taken.
    static QList<int> hitsOn(const Fight& fight, std::string_view battler)
    {
        QList<int> amounts;
        for (const battle::Event& hit : fight.events(EventType::Damage)) {
            if (hit.target == fight.index(battler))
                amounts << static_cast<int>(hit.amount);
        }
        return amounts;
    }

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void aWeaknessGivesAnExtraTurnOnceForEachFoe()
    {
        QCOMPARE(against("extra-turn").use("frost", "slime").deciding(), "tam");

        Fight fight = against("extra-turn");
        QCOMPARE(fight.use("flare", "slime").deciding(), "ilse");
        QCOMPARE(fight.use("frost", "bat").deciding(), "ilse");
        QCOMPARE(fight.use("flare", "slime").deciding(), "tam");
        QCOMPARE(fight.actors(), "ilse ilse ilse");
    }

    void timingIsWhatTellsTheBotsApart()
    {
        const auto lead = [](const content::Content& content) {
            const battle::RulesetPtr rules =
                compiled(content, {.troop = "timed-presses", .turns = currentTurnSystem()});
            int wins = 0;
            for (int seed = 0; seed < 100; ++seed) {
                wins += Fight(rules, seed).finish(bots::Bot::Sensible).outcome() == Outcome::Victory ? 1 : 0;
                wins -= Fight(rules, seed).finish(bots::Bot::Novice).outcome() == Outcome::Victory ? 1 : 0;
            }
            return wins;
        };
        content::Content content = sampleContent("mechanics");
        QVERIFY(lead(content) >= 10);
        content::apply(content, content::Edit::set({"rules", "default", "timed_presses"}, false)).value();
        QCOMPARE(lead(content), 0);
    }

    void aRotationRepeatsAndGoesOnAfterAnInterruption()
    {
        Fight fight = against("rotation");
        untilActions(fight, "war-golem", 5);
        QCOMPARE(fight.actions("war-golem"), "roar wind-up smash rest roar");
        QCOMPARE(hitsOn(fight, "ada"), QList{90});

        Fight hurt = against("rotation");
        hurt.finish();
        QVERIFY(hurt.actions("war-golem").contains("last-stand"));
        QVERIFY(hurt.actions("war-golem").remove("last-stand ").startsWith("roar wind-up smash rest roar wind-up"));
    }

    void aWallStopsAnArrowButNotALob()
    {
        Fight fight = against("sight");
        QCOMPARE(fight.refusal("arrow", "sentry"), Blocked::OutOfSight);
        fight.use("lob", "sentry");
        QCOMPARE(fight.life("sentry"), 50);
        untilActions(fight, "sentry", 1);
        QVERIFY(fight.count(EventType::Moved, "sentry") > 0);
        QCOMPARE(hitsOn(fight, "scout"), QList{20});
        QCOMPARE(fight.use("arrow", "sentry").life("sentry"), 30);
    }

    void aShoveCrossesSpikesAndHitsTheWall()
    {
        Fight fight = against("hazards");
        fight.use("shove", "ogre");
        QCOMPARE(fight.battle.battler(fight.index("ogre")).cell, fight.cell(3, 3));
        QCOMPARE(hitsOn(fight, "ogre"), (QList{30, 25}));
        untilActions(fight, "ogre", 2);
        QCOMPARE(fight.life("ogre"), 145);
    }

    void laidFlamesBurnWhoeverStaysAndGoOut()
    {
        Fight fight = against("hazards");
        fight.use("oil-fire", "ogre").pass();
        QCOMPARE(fight.count(EventType::HazardLaid), 5);
        QCOMPARE(hitsOn(fight, "scout").first(), 20);
        fight.idleUntilTurn(fight.events(EventType::HazardLaid)[0].turn + 3);
        QCOMPARE(fight.count(EventType::HazardEnded), 5);
    }

    void aShieldBreaksAfterThreeWeakHitsAndStuns()
    {
        Fight fight = against("shield-break");
        QCOMPARE(fight.attack().stacks("warden", "shield"), 3);
        QCOMPARE(fight.use("frost").use("frost").stacks("warden", "shield"), 1);
        QCOMPARE(fight.stacks("warden", "stunned"), 0);
        QCOMPARE(fight.use("frost").stacks("warden", "shield"), 0);
        QCOMPARE(fight.stacks("warden", "stunned"), 1);
        QCOMPARE(hitsOn(fight.attack(), "warden"), (QList{20, 40, 40, 40, 40}));

        untilActions(fight, "warden", fight.count(EventType::Action, "warden") + 1);
        QCOMPARE(fight.count(EventType::Pass, "warden"), 2);
        QCOMPARE(fight.stacks("warden", "shield"), 3);
    }

    void bankedTurnsAreSpentAtOnce()
    {
        Fight fight = against("banked-turns");
        QCOMPARE(fight.menu("skills"), "Bank (Unleash)");
        QCOMPARE(fight.use("bank").use("bank").use("bank").menu("skills"), "(Bank) Unleash");

        fight.battle.clearEvents();
        fight.use("unleash").attack().attack().attack().attack();
        QCOMPARE(fight.actions().section(u' ', 0, 4), "ada:unleash ada:attack ada:attack ada:attack ada:attack");
        QCOMPARE(fight.count(EventType::Action, "slime"), 1);
        QCOMPARE(fight.menu("skills"), "Bank (Unleash)");
    }

    void twoHeroesPerformAndPayForOneSkill()
    {
        Fight fight = against("joint-skill");
        fight.use("twin-flame", "snapper");
        QCOMPARE(hitsOn(fight, "snapper"), QList{240});
        QCOMPARE(fight.pool("ada", "sp"), 25);
        QCOMPARE(fight.pool("ilse", "sp"), 25);
        QCOMPARE(fight.pool("tam", "sp"), 40);
        QCOMPARE(fight.deciding(), "tam"); // Ilse's turn was used up by that.

        fight.passUntil("ilse").use("twin-flame", "snapper");
        QCOMPARE(fight.pool("ada", "sp"), 10);
        QCOMPARE(fight.pool("ilse", "sp"), 10);
        QCOMPARE(fight.passUntil("ilse").refusal("twin-flame"), Blocked::CannotPay);
    }

    void aJointSkillNeedsThePartner()
    {
        Fight fight = against("joint-skill");
        fight.idleUntil([&] { return fight.life("ada") == 0; }).passUntil("ilse");
        QCOMPARE(fight.pool("ilse", "sp"), 40);
        QCOMPARE(fight.refusal("twin-flame"), Blocked::CannotPay);
    }

    void aReserveHeroSwapsInAndActsAtOnce()
    {
        Fight fight = against("reserve");
        QCOMPARE(fight.refusal("swap", "tam"), Blocked::BadTarget);
        QCOMPARE(fight.use("swap", "ilse").deciding(), "ilse");
        QCOMPARE(fight.use("flare", "slime").actions(), "ada:swap ilse:flare");

        untilActions(fight, "bat", 3);
        QCOMPARE(fight.life("ada"), 300);
        QCOMPARE(fight.count(EventType::OwnTurn, "ada"), 1);
        QCOMPARE(fight.passUntil("tam").use("swap", "ada").deciding(), "ada");
    }

    void aLeapIsOutOfReachUntilItLands()
    {
        Fight fight = against("leap");
        QCOMPARE(fight.use("leap").stacks("ada", "airborne"), 1);
        QCOMPARE(fight.life("wolf"), 400);

        untilActions(fight, "ada", 1);
        QCOMPARE(fight.actors().section(u' ', 0, 0), "wolf");
        QCOMPARE(fight.events(EventType::Damage, "wolf").front().target, fight.index("tam"));
        QCOMPARE(hitsOn(fight, "wolf"), QList{120});
        QCOMPARE(fight.stacks("ada", "airborne"), 0);

        untilActions(fight, "wolf", fight.count(EventType::Action, "wolf") + 1);
        QCOMPARE(fight.events(EventType::Damage, "wolf").back().target, fight.index("ada"));
    }

    void eachFoeCanBeRobbedOfItsOwnLootOnce()
    {
        Fight fight = against("steal");
        QCOMPARE(fight.passUntil("tam").use("steal", "hoarder").stock("elixir"), 1);
        QCOMPARE(fight.passUntil("tam").refusal("steal", "hoarder"), Blocked::BadTarget);
        QCOMPARE(fight.battle.carried().money, 0);

        while (fight.stacks("pilferer", "robbed") == 0)
            fight.use("steal", "pilferer").passUntil("tam");
        QCOMPARE(fight.battle.carried().money, 50);
        QCOMPARE(fight.stock("elixir"), 1);
        QCOMPARE(fight.refusal("steal"), Blocked::NoTarget);
    }

    void theBackRowHalvesBlowsButNotSpells()
    {
        Fight fight = against("rows");
        fight.attack("bat").use("flare", "bat");
        QCOMPARE(hitsOn(fight, "bat"), (QList{20, 40}));
        fight.passUntil("ada").attack("wolf").passUntil("ilse").attack("wolf");
        QCOMPARE(hitsOn(fight, "wolf"), (QList{40, 20}));

        const auto lastBite = [&] { return fight.events(EventType::Damage, "wolf").back().amount; };
        QCOMPARE(lastBite(), 40);
        fight.passUntil("ada").use("change-row");
        untilActions(fight, "wolf", fight.count(EventType::Action, "wolf") + 1);
        QCOMPARE(lastBite(), 20);
        QCOMPARE(fight.passUntil("ada").use("change-row").stacks("ada", "back-row"), 0);
    }

    void aBarrierAbsorbs200Damage()
    {
        Fight fight = against("barrier");
        fight.passUntil("ilse").use("ward", "ada");
        QCOMPARE(untilActions(fight, "brute", 1).stacks("ada", "barrier"), 80);
        QCOMPARE(untilActions(fight, "brute", 2).stacks("ada", "barrier"), 0);
        QCOMPARE(hitsOn(untilActions(fight, "brute", 3), "ada"), (QList{0, 40, 120}));
    }

    void poisonStacks()
    {
        Fight fight = against("poison");
        QList<int> ticks;
        for (int dose = 1; dose <= 6; ++dose) {
            untilActions(fight.use("venom"), "snapper", dose);
            ticks << hitsOn(fight, "snapper").last();
        }
        QCOMPARE(ticks, (QList{20, 40, 60, 80, 100, 100}));
    }

    void theLastHeroRevivesOnceAndOnlyOnce()
    {
        Fight fight = against("second-life");
        QCOMPARE(untilActions(fight, "brute", 3).count(EventType::Fell), 1);
        QCOMPARE(fight.life("ada"), 300);
        QCOMPARE(untilActions(fight, "brute", 6).outcome(), Outcome::Defeat);
        QCOMPARE(fight.count(EventType::Revived), 1);
    }

    void everyTroopCanBeWon()
    {
        const content::Content& content = sampleContent("mechanics");
        for (const auto& troop : content.records(content::Kind::Troop)) {
            Fight fight(compiled(content, {.troop = troop->key, .turns = currentTurnSystem()}));
            if (troop->key == "poison")
                fight.use("venom").use("venom").use("venom").use("venom");
            QVERIFY2(fight.finish(bots::Bot::Sensible).outcome() == Outcome::Victory, troop->key.c_str());
            QVERIFY(fight.battle.faults().empty());
        }
    }
};

const bool mechanicsRegistered = registerSuite<MechanicsTest>();

} // namespace bw::testing

#include "mechanics_test.moc"
