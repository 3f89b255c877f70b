#include "engine/battle/compile.h"
#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

using content::Kind;

std::string on(int column, int row = 2)
{
    return "{column: " + std::to_string(column) + ", row: " + std::to_string(row) + "}";
}

std::string patch(const std::string& hazard, int column, int row, int width = 1, int height = 1)
{
    return QString("{column: %1, row: %2, width: %3, height: %4, blocked: false, cost: 1, hazard: %5}")
        .arg(column)
        .arg(row)
        .arg(width)
        .arg(height)
        .arg(hazard.c_str())
        .toStdString();
}

// Ada stands at column 9 of a yard three cells deep, and moves 4 cells. Spikes deal 7 on entering, and fire 9 at the
// end of a turn.
Scenario yard(const std::string& terrain = "")
{
    return Scenario()
        .add(Kind::Hazard, "spikes", "{on_enter: [{type: damage, amount: 7}]}")
        .add(Kind::Hazard, "fire", "{on_turn_end: [{type: damage, amount: 9}]}")
        .rules("{move_range: 4}")
        .troop("{has_field: true, columns: 9, rows: 3, hero_cells: [" + on(9) + "], terrain: [" + terrain + "]}")
        .change("skills.attack", "{reach: 1}")
        .hero("ada");
}

std::string pushing(const std::string& cells, const std::string& fields = "")
{
    return "{" + fields + "steps: [{type: push, cells: '" + cells + "', on_collision: [{type: damage, amount: 3}]}]}";
}

int cellOf(const Fight& fight, std::string_view handle)
{
    return fight.battle.battler(fight.index(handle)).cell;
}

} // namespace

class HazardsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void aPushMovesItsTargetAndSaysSo()
    {
        Fight fight = yard().enemy("imp", idler, on(7)).skill("shove", pushing("1 + 2")).start();
        fight.use("shove");
        QCOMPARE(cellOf(fight, "imp"), fight.cell(4, 2));
        QCOMPARE(fight.life("imp"), 100);
        QCOMPARE(fight.count(EventType::Moved, "imp"), 1);
        QVERIFY(fight.events(EventType::Moved, "imp")[0].isPush());
    }

    void aWallAnEdgeAndTheUserAreCollisions()
    {
        for (const auto& [terrain, cells, column] :
             {std::tuple("{column: 5, row: 2}", "4", 6), {"", "99", 1}, {"", "-5", 8}}) {
            Fight fight = yard(terrain).enemy("imp", idler, on(7)).skill("shove", pushing(cells)).start();
            QCOMPARE(cellOf(fight.use("shove"), "imp"), fight.cell(column, 2));
            QCOMPARE(fight.life("imp"), 97);
        }
    }

    void stepsCanHurtWhoWasInTheWay()
    {
        Fight fight = yard()
                          .variable("other", "{holds: battler}")
                          .enemy("imp", idler, on(7))
                          .enemy("bat", idler, on(5))
                          .skill("shove",
                                 "{steps: [{type: push, cells: 3, blocker: other, on_collision:"
                                 " [{type: damage, amount: 4, who: {group: variable, variable: other}}]}]}")
                          .start();
        QCOMPARE(fight.use("shove", "imp").life("bat"), 96);
        QCOMPARE(cellOf(fight, "imp"), fight.cell(6, 2));
    }

    void thoseInALineDoNotStopEachOther()
    {
        for (const auto& [cells, column] : {std::pair("2", 3), {"-2", 7}}) {
            Fight fight = yard()
                              .enemy("imp", idler, on(cells[0] == '-' ? 4 : 5))
                              .enemy("bat", idler, on(cells[0] == '-' ? 5 : 4))
                              .skill("gust", pushing(cells, "targets: {group: foes, pick: all}, "))
                              .start();
            fight.use("gust");
            QCOMPARE(fight.life("imp") + fight.life("bat"), 200);
            QCOMPARE(std::max(cellOf(fight, "imp"), cellOf(fight, "bat")), fight.cell(column, 2));
        }
    }

    void aMissedPushAndOneWithNoFieldMoveNobody()
    {
        Fight missed = yard()
                           .enemy("imp", idler, on(7))
                           .skill("shove", pushing("2", "accuracy: 0, "))
                           .rules("{hit_chance: accuracy}")
                           .start();
        QCOMPARE(missed.use("shove").count(EventType::Moved), 0);
        Fight flat = Scenario().hero("ada").enemy("imp", idler).skill("shove", pushing("2")).start();
        QCOMPARE(flat.use("shove").life("imp"), 100);
    }

    void noPushEndsInAWallOrAnotherBattler()
    {
        int pushes = 0;
        for (int seed = 1; seed <= 25; ++seed) {
            battle::Rng rng(seed, 1);
            std::string terrain = patch("spikes", 1 + rng.below(8), 1, 2, 3);
            for (int wall = 0; wall < 4; ++wall)
                terrain += ", " + on(2 + rng.below(6), 1 + rng.below(3));
            Scenario scenario = yard(terrain).hero("bo");
            scenario
                .skill("gust", pushing("Math.floor(Math.random() * 11) - 5", "targets: {group: everyone, pick: all}, "))
                .rules("{max_turns: 8}");
            for (const char* enemy : {"imp", "bat", "rat"})
                scenario.enemy(enemy, "{ai: [{skill: gust}, {}]}");
            battle::Battle battle(scenario.compile(), seed);
            while (battle.awaiting() != Awaiting::Nothing) {
                if (battle.awaiting() == Awaiting::Time)
                    battle.advance(1000);
                else
                    battle.submit(bots::choose(battle, bots::Bot::Random));
                std::set<int> taken;
                for (const battle::Battler& battler : battle.state().battlers) {
                    if (battler.alive())
                        QVERIFY(battle.rules().field.holds(battler.cell)
                                && battle.rules().field.costs[battler.cell] != grid::blocked
                                && taken.insert(battler.cell).second);
                }
            }
            for (const battle::Event& event : battle.events())
                pushes += event.isPush() ? 1 : 0;
        }
        QVERIFY(pushes > 200);
    }

    void eachCellThatIsEnteredActs()
    {
        const Scenario spiked = yard(patch("spikes", 6, 1, 2, 3)).enemy("imp", idler, on(1));
        Fight walked = spiked.start();
        QCOMPARE(walked.moveTo(5, 2).life("ada"), 86);
        QCOMPARE(cellOf(walked, "ada"), walked.cell(5, 2));
        Fight pushed = Scenario(spiked).enemy("bat", idler, on(8)).skill("shove", pushing("4")).start();
        QCOMPARE(pushed.use("shove", "bat").life("bat"), 86);
    }

    void aMoveGoesRoundAHazardIfItIsLongEnough()
    {
        const Scenario scenario = yard(patch("spikes", 8, 2)).enemy("imp", idler, on(1));
        QCOMPARE(scenario.start().moveTo(7, 2).life("ada"), 100);
        QCOMPARE(scenario.start().moveTo(5, 2).life("ada"), 93);
    }

    void aTrapStopsAWalk()
    {
        for (const char* step : {"{type: add_state, state: stuck}", "{type: damage, amount: 999}"}) {
            Fight fight = yard(patch("spikes", 7, 1, 1, 3))
                              .state("stuck", "{restriction: cannot_act, duration: 3}")
                              .change("hazards.spikes", std::string("{on_enter: [") + step + "]}")
                              .hero("bo")
                              .enemy("imp", idler, on(1))
                              .start();
            QCOMPARE(cellOf(fight.moveTo(5, 2), "ada"), fight.cell(7, 2));
        }
    }

    void endingATurnOnItActsUnlessItSparesTheBattler()
    {
        Scenario scenario = yard(patch("fire", 9, 2)).enemy("imp", idler, on(1));
        QCOMPARE(scenario.start().pass(2).life("ada"), 82);
        scenario.change("hazards.fire", "{affects: {clauses: [{type: formula, formula: 'a.agi < 11'}]}}");
        QCOMPARE(scenario.start().pass(2).life("ada"), 100);
    }

    void aLaidHazardHidesAnotherUntilItsTimeIsUp()
    {
        Fight fight = yard(patch("spikes", 7, 2))
                          .enemy("imp", idler, on(1))
                          .skill("blaze", "{area: 1, reach: 3, steps: [{type: lay_hazard, hazard: fire, turns: 1}]}")
                          .start();
        battle::Choice onEmptyGround = fight.choice("blaze");
        onEmptyGround.cell = fight.cell(7, 2);
        const int turn = fight.battle.turn();
        QCOMPARE(fight.submit(onEmptyGround).moveTo(7, 2).life("ada"), 91);
        QCOMPARE(fight.count(EventType::HazardLaid), 5);
        fight.idleUntil([&] { return fight.count(EventType::HazardEnded) > 0; });
        QCOMPARE(fight.events(EventType::HazardEnded).back().turn, turn + 1);
        const int life = fight.life("ada");
        QCOMPARE(fight.moveTo(8, 2).pass().moveTo(7, 2).life("ada"), life - 7);
    }

    void anEnemyGoesRoundStepsOffAndCrossesOnlyIfItMust()
    {
        Fight round = yard(patch("spikes", 5, 1, 1, 2) + ", " + patch("fire", 8, 2)).enemy("imp", "{}", on(3)).start();
        QVERIFY(round.pass(6).life("ada") < 100);
        QCOMPARE(round.life("imp"), 100);
        Fight off = yard(patch("fire", 1, 2)).enemy("imp", idler, on(1)).start();
        QCOMPARE(off.pass(3).life("imp"), 100);
        Fight across = yard(patch("spikes", 5, 1, 1, 3)).enemy("imp", "{}", on(3)).start();
        QVERIFY(across.pass(6).life("ada") < 100);
        QCOMPARE(across.life("imp"), 93);
    }

    void aHurtEnemySeeksASpring()
    {
        Fight fight = yard(patch("spring", 6, 1))
                          .add(Kind::Hazard, "spring", "{appeal: seek, on_turn_end: [{type: heal, amount: 4}]}")
                          .enemy("imp", idler, on(8))
                          .start();
        QCOMPARE(fight.attack().pass().life("imp"), 94);
    }

    void anEnemyPushesWhoeverWouldSufferByIt()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            Fight fight = yard(patch("spikes", 8, 1))
                              .hero("bo")
                              .troop("{hero_cells: [" + on(7, 3) + ", " + on(7, 1) + "]}")
                              .skill("shove", "{steps: [{type: push}]}")
                              .enemy("imp", "{ai: [{skill: shove}]}", on(2))
                              .start(seed);
            QCOMPARE(fight.idleUntil([&] { return fight.count(EventType::Action, "imp") > 0; }).life("bo"), 93);
        }
    }

    void botsKeepOffHazardsAndPushFoesIntoThem()
    {
        const Scenario scenario =
            yard(patch("fire", 9, 2) + ", " + patch("spikes", 5, 1, 1, 2)).enemy("imp", idler, on(2));
        for (const bots::Bot bot : {bots::Bot::Novice, bots::Bot::Sensible}) {
            Fight fight = scenario.start();
            QCOMPARE(fight.finish(bot).outcome(), Outcome::Victory);
            QCOMPARE(fight.life("ada"), 100);
        }
        Fight fight = yard(patch("spikes", 4, 2, 4)).enemy("imp", idler, on(8)).skill("shove", pushing("4")).start();
        QCOMPARE(bots::choose(fight.battle, bots::Bot::Sensible).action, fight.choice("shove").action);
    }
};

const bool hazardsRegistered = registerSuite<HazardsTest>();

} // namespace bw::testing

#include "hazards_test.moc"
