#include "engine/battle/rules_hash.h"
#include "engine/content/published.h"
#include "engine/content/validate/validate.h"
#include "engine/playthrough/playthrough.h"
#include "tests/engine/properties/random_battles.h"
#include "tests/engine/support/scenario.h"
#include <limits>

namespace bw::testing {
namespace {

using battle::Battle;
using battle::none;

constexpr int allFrames = std::numeric_limits<int>::max();
// A battle that runs into the work limit is long, and one check of each kind is enough for it.
constexpr int maxWatchedSteps = 600;

void step(Battle& battle, int frames = allFrames)
{
    if (battle.awaiting() == Awaiting::Time)
        battle.advance(frames);
    else if (battle.submit(bots::choose(battle, bots::Bot::Random)))
        qFatal("A bot's choice was refused.");
}

QString poolFault(const Battle& battle)
{
    for (int battler = 0; battler < battle.battlerCount(); ++battler) {
        for (int pool = 0; pool < static_cast<int>(battle.rules().pools.size()); ++pool) {
            const double held = battle.pool(battler, pool);
            if (!(held >= 0 && held <= battle.poolMax(battler, pool) && held == std::floor(held)))
                return QStringLiteral("a pool holds %1 of %2").arg(held).arg(battle.poolMax(battler, pool));
        }
        const bool mayStandLifeless = battle.battler(battler).falling
            || (battle.battler(battler).traitKinds & battle::bit(battle::traitKind<content::UndyingTrait>)) != 0;
        if (battle.battler(battler).fallen ? battle.life(battler) != 0 : battle.life(battler) == 0 && !mayStandLifeless)
            return QStringLiteral("battler %1 has %2 life, yet fallen is %3")
                .arg(battler)
                .arg(battle.life(battler))
                .arg(battle.battler(battler).fallen);
    }
    return {};
}

// Who acts next, in order, until something happens that the turn bar cannot predict: a fall, or a new charge.
std::vector<int> placesThatFollow(Battle battle, std::size_t count)
{
    const bool chargesBetweenTurns =
        battle.rules().turns == content::TurnSystem::Atb || battle.rules().turns == content::TurnSystem::Ctb;
    std::vector<int> places{battle.deciding()};
    std::vector<bool> charging;
    for (const battle::Battler& battler : battle.state().battlers)
        charging.push_back(battler.isCharging());
    for (int steps = 0; steps < maxWatchedSteps && places.size() < count && battle.awaiting() != Awaiting::Nothing;
         ++steps) {
        battle.clearEvents();
        step(battle);
        for (const battle::Event& event : battle.events()) {
            if (event.type == EventType::Fell || event.type == EventType::Charge
                || event.type == EventType::Interrupted)
                return places;
            const bool goesOff = (event.type == EventType::Action || event.type == EventType::ActionFailed)
                && event.flags == 0 && charging[event.actor];
            if (event.type == EventType::OwnTurn || (chargesBetweenTurns && goesOff))
                places.push_back(event.actor);
            if (goesOff)
                charging[event.actor] = false;
        }
    }
    return places;
}

} // namespace

class BattlePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void randomContentIsValid()
    {
        for (int seed = 0; seed < 3; ++seed)
            QVERIFY(!schema::hasErrors(content::validate(randomProject(seed))));
    }

    void everyBattleEndsUnderEveryBot()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     for (const bots::Bot bot : {bots::Bot::FirstAttack, bots::Bot::Random, bots::Bot::Sensible}) {
                         Battle battle(rules, seed);
                         bots::playOut(battle, bot);
                         if (battle.outcome() == Outcome::Undecided || battle.events().back().type != EventType::End
                             || battle.turn() > rules->maxTurns)
                             return QStringLiteral("it did not end properly");
                     }
                     return QString();
                 }),
                 "");
    }

    void publishedContentPlaysTheSame()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     const auto packed = battle::compile(content::published(rules->content), rules->setup).value();
                     Battle original(rules, seed);
                     Battle published(packed, seed);
                     bots::playOut(original, bots::Bot::Random);
                     bots::playOut(published, bots::Bot::Random);
                     return original.hash() == published.hash()
                             && battle::rulesHash(*rules) == battle::rulesHash(*packed)
                         ? QString()
                         : QStringLiteral("the hashes differ");
                 }),
                 "");
    }

    void poolsStayInRange()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     Battle battle(rules, seed);
                     for (; poolFault(battle).isEmpty() && battle.awaiting() != Awaiting::Nothing; battle.clearEvents())
                         step(battle);
                     return poolFault(battle);
                 }),
                 "");
    }

    void copiedStateContinuesTheSame()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     Battle original(rules, seed);
                     bots::playOut(original, bots::Bot::Random);
                     // Each step is taken by a fresh copy, and the battle that it was copied from is destroyed.
                     auto copy = std::make_unique<Battle>(rules, seed);
                     copy->keepEvents(false);
                     for (int steps = 0; steps < maxWatchedSteps && copy->awaiting() != Awaiting::Nothing; ++steps) {
                         copy = std::make_unique<Battle>(*copy);
                         step(*copy);
                     }
                     bots::playOut(*copy, bots::Bot::Random);
                     return copy->hash() == original.hash() ? QString() : QStringLiteral("the hashes differ");
                 }),
                 "");
    }

    void jumpingEqualsStepping()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     Battle jumped(rules, seed);
                     bots::playOut(jumped, bots::Bot::Random);
                     Battle stepped(rules, seed);
                     while (stepped.awaiting() != Awaiting::Nothing)
                         step(stepped, 1);
                     return stepped.hash() == jumped.hash() ? QString() : QStringLiteral("the hashes differ");
                 }),
                 "");
    }

    void replayGivesTheSameHash()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     playthrough::Playthrough played(rules, seed);
                     battle::Rng dawdling(seed, 0);
                     // In active time the heroes wait before choosing, so that the frames waited matter.
                     for (Awaiting awaiting = Awaiting::Time; awaiting != Awaiting::Nothing;
                          awaiting = played.battle().awaiting()) {
                         if (awaiting == Awaiting::Time || dawdling.below(3) == 0)
                             played.advance(1 + dawdling.below(60));
                         else
                             played.submit(bots::choose(played.battle(), bots::Bot::Random));
                     }
                     playthrough::Playthrough again(rules, seed, played.replay().inputs);
                     while (again.advance(allFrames) == Awaiting::Time) { }
                     return again.battle().hash() == played.battle().hash() ? QString()
                                                                            : QStringLiteral("the hashes differ");
                 }),
                 "");
    }

    void liveEditThatChangesNothingReturnsToTheSameMenu()
    {
        QCOMPARE(firstFailure([](const battle::RulesetPtr& rules, int seed) {
                     playthrough::Playthrough played(rules, seed);
                     for (int choices = 0; choices < 8; ++choices) {
                         played.advance(25);
                         while (played.battle().awaiting() == Awaiting::Time)
                             played.advance(40);
                         const Battle before = played.battle();
                         played.replayOn(rules);
                         const Battle& after = played.battle();
                         if (after.hash() != before.hash() || after.awaiting() != before.awaiting()
                             || after.deciding() != before.deciding() || after.frame() != before.frame())
                             return QStringLiteral("it moved, after %1 choices").arg(choices);
                         if (before.awaiting() == Awaiting::Nothing)
                             break;
                         played.submit(bots::choose(after, bots::Bot::Random));
                     }
                     return QString();
                 }),
                 "");
    }

    void refusedChoicesAndQuestionsChangeNothing()
    {
        int refused = 0;
        QCOMPARE(firstFailure([&refused](const battle::RulesetPtr& rules, int seed) {
                     Battle untouched(rules, seed);
                     bots::playOut(untouched, bots::Bot::Random);
                     Battle pestered(rules, seed);
                     battle::Rng rng(seed, 1);
                     const auto any = [&rng](int count) { return rng.below(count + 4) - 2; };
                     for (int steps = 0; steps < 60 && pestered.awaiting() != Awaiting::Nothing;
                          ++steps, step(pestered)) {
                         const battle::Choice wild{static_cast<Verb>(rng.below(7)),
                                                   rng.below(4) == 0 ? any(8) : pestered.deciding(),
                                                   any(8),
                                                   rng.below(2) == 0 ? none : any(3),
                                                   any(9),
                                                   any(24),
                                                   any(3)};
                         pestered.options(wild.menu);
                         pestered.targets(wild.action);
                         pestered.footprint(wild);
                         pestered.forecast(wild);
                         if (!pestered.check(wild))
                             continue;
                         if (!pestered.submit(wild))
                             return QStringLiteral("a choice that failed its check was taken");
                         ++refused;
                     }
                     bots::playOut(pestered, bots::Bot::Random);
                     return pestered.hash() == untouched.hash() ? QString() : QStringLiteral("the hashes differ");
                 }),
                 "");
        QVERIFY(refused > 100);
    }

    void whatTheTurnBarPromisesHappens()
    {
        int kept = 0;
        QCOMPARE(firstFailure(
                     [&kept](const battle::RulesetPtr& rules, int seed) {
                         Battle battle(rules, seed);
                         for (int steps = 0; steps < 80 && battle.awaiting() != Awaiting::Nothing;
                              ++steps, step(battle)) {
                             if (battle.awaiting() != Awaiting::Command || battle.state().planningMenu)
                                 continue;
                             const std::vector<battle::ForecastPlace> bar = battle.forecast();
                             const std::vector<int> places = placesThatFollow(battle, bar.size() + 8);
                             for (const battle::ForecastPlace& place : bar) {
                                 if (!place.promised || place.turnsAway >= static_cast<int>(places.size()))
                                     continue;
                                 if (places[place.turnsAway] != place.battler)
                                     return QStringLiteral("after %1 steps, place %2 went to %3, not %4")
                                         .arg(steps)
                                         .arg(place.turnsAway)
                                         .arg(places[place.turnsAway])
                                         .arg(place.battler);
                                 kept += place.turnsAway > 0 ? 1 : 0;
                             }
                         }
                         return QString();
                     },
                     RandomScope::KeepsTheOrder),
                 "");
        QVERIFY2(kept > 200, qPrintable(QString::number(kept)));
    }
};

const bool battlePropertiesRegistered = registerSuite<BattlePropertiesTest>();

} // namespace bw::testing

#include "battle_properties_test.moc"
