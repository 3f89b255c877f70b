#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

// Ada stands at column 7, row 3, behind a wall three cells deep.
Scenario behindAWall(const std::string& enemy = idler)
{
    return Scenario()
        .troop("{has_field: true, columns: 9, rows: 5, hero_cells: [{column: 7, row: 3}],"
               " terrain: [{column: 5, row: 2, height: 3}]}")
        .change("skills.attack", "{needs_sight: true}")
        .hero("ada")
        .enemy("imp", enemy, "{column: 2, row: 3}");
}

grid::Grid gridOf(const QStringList& rows)
{
    grid::Grid grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (const QChar letter : rows.join(""))
        grid.costs.push_back(letter == u'#' ? grid::blocked : 1);
    return grid;
}

} // namespace

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void aLineMayGrazeOneCornerButNotPassBetweenTwo()
    {
        QVERIFY(grid::inSight(gridOf({".#", ".."}), 0, 3));
        QVERIFY(!grid::inSight(gridOf({".#", "#."}), 0, 3));
        QVERIFY(!grid::inSight(gridOf({".#."}), 0, 2));
        QVERIFY(!grid::inSight(gridOf({".#.", "..."}), 0, 5));
        QVERIFY(grid::inSight(gridOf({"..#", "#.."}), 0, 5));
    }

    void sightIsTheSameBothWaysAndInAMirror()
    {
        int hidden = 0;
        for (int seed = 0; seed < 40; ++seed) {
            battle::Rng rng(seed, 0);
            grid::Grid grid{1 + rng.below(12), 1 + rng.below(9)};
            for (int cell = 0; cell < grid.size(); ++cell)
                grid.costs.push_back(rng.below(5) == 0 ? grid::blocked : 1);
            const auto flipped = [&](int cell) {
                return grid.cellAt(grid.columns - 1 - grid.columnOf(cell), grid.rowOf(cell));
            };
            grid::Grid mirror = grid;
            for (int cell = 0; cell < grid.size(); ++cell)
                mirror.costs[flipped(cell)] = grid.costs[cell];
            for (int pair = 0; pair < grid.size() * grid.size(); ++pair) {
                const int from = pair / grid.size();
                const int to = pair % grid.size();
                const bool sees = grid::inSight(grid, from, to);
                hidden += sees ? 0 : 1;
                if (sees != grid::inSight(grid, to, from) || sees != grid::inSight(mirror, flipped(from), flipped(to)))
                    QFAIL(qPrintable(QString("seed %1, cells %2 and %3").arg(seed).arg(from).arg(to)));
            }
        }
        QVERIFY(hidden > 1000);
    }

    void aWallHidesATargetOnlyFromASkillThatNeedsSight()
    {
        Fight fight = behindAWall().skill("lob", "{steps: [{type: damage, amount: 5}]}").start();
        QCOMPARE(fight.refusal("attack"), Blocked::OutOfSight);
        QCOMPARE(fight.refusal("attack", "imp"), Blocked::OutOfSight);
        QVERIFY(!battle::contains(fight.battle.cells(fight.choice("attack")), fight.cell(2, 3)));
        QVERIFY(battle::contains(fight.battle.cells(fight.choice("attack")), fight.cell(9, 1)));
        QCOMPARE(fight.use("lob").life("imp"), 95);
        QCOMPARE(behindAWall().change("skills.attack", "{reach: 2}").start().refusal("attack"), Blocked::OutOfReach);
    }

    void aSkillOnEveryoneAndAnAreaSpareTheHidden()
    {
        for (const char* fields : {"targets: {group: foes, pick: all}", "area: 9"}) {
            Fight fight =
                behindAWall()
                    .enemy("bat", idler, "{column: 9, row: 1}")
                    .skill("blast",
                           std::string("{needs_sight: true, steps: [{type: damage, amount: 5}], ") + fields + "}")
                    .start();
            fight.use("blast");
            QCOMPARE(fight.life("bat"), 95);
            QCOMPARE(fight.life("imp"), 100);
        }
    }

    void aCounterDoesNotGoThroughAWall()
    {
        Fight fight = behindAWall("{ai: [{weight: 0}], traits: [{type: counter, chance: 100}]}")
                          .skill("lob", "{steps: [{type: damage, amount: 5}]}")
                          .start();
        QCOMPARE(fight.use("lob").life("ada"), 100);
        QCOMPARE(fight.count(EventType::ActionFailed, "imp"), 1);
    }

    void enemiesAndBotsWalkUntilTheyCanSee()
    {
        Fight fight = behindAWall("{}").start();
        QVERIFY(fight.idleUntilTurn(6).life("ada") < 100);
        for (const bots::Bot bot : {bots::Bot::Novice, bots::Bot::Sensible, bots::Bot::FirstAttack})
            QCOMPARE(behindAWall().start().finish(bot).outcome(), Outcome::Victory);
    }
};

const bool sightRegistered = registerSuite<SightTest>();

} // namespace bw::testing

#include "sight_test.moc"
