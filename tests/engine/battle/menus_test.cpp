#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

constexpr const char* strikes = "{steps: [{type: damage}]}";

} // namespace

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void unaffordableSkillIsListedButBlocked()
    {
        const Fight fight = Scenario()
                                .hero("ada", "{stats: {msp: 4}}")
                                .enemy("slime")
                                .skill("flare", "{costs: [{type: pool, pool: sp}], steps: [{type: damage}]}")
                                .start();
        QCOMPARE(fight.menu("skills"), "(flare)");
        const battle::Refusal refusal = fight.battle.check(fight.choice("flare"));
        QCOMPARE(refusal.reason, Blocked::CannotPay);
        QCOMPARE(refusal.price.amount, 5);
        QCOMPARE(refusal.price.held, 4);
    }

    void costIsPaidOnceHoweverManyTargets()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime")
                          .enemy("slime")
                          .skill("wave",
                                 "{targets: {pick: all}, costs: [{type: pool, pool: sp, amount: 'a.msp / 4'}], steps: "
                                 "[{type: damage}]}")
                          .start();
        QCOMPARE(fight.use("wave").pool("ada", "sp"), 15);
        QCOMPARE(fight.life("slime") + fight.life("slime:2"), 180);
    }

    void entryOverridesTheSkillsCost()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime")
                          .skill("flare", "{costs: [{type: money, amount: 99}], steps: [{type: damage}]}")
                          .change("menus.skills.skills.0", "{cost: 12}")
                          .start();
        QCOMPARE(fight.use("flare").pool("ada", "sp"), 8);
    }

    void mixedCostsAreAllPaidOrNone()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime", "{stats: {atk: 0}}")
                          .item("powder", 3, "{usable: false}")
                          .change("parties.party", "{money: 25}")
                          .skill("bomb",
                                 "{costs: [{type: pool, pool: sp}, {type: pool, pool: hp}, {type: item, item: powder, "
                                 "amount: 2}, {type: money}], steps: [{type: damage}]}")
                          .start();
        fight.use("bomb");
        QCOMPARE(fight.pool("ada", "sp"), 15);
        QCOMPARE(fight.life("ada"), 95);
        QCOMPARE(fight.stock("powder"), 1);
        QCOMPARE(fight.battle.state().money, 15);
        QCOMPARE(fight.refusal("bomb"), Blocked::CannotPay);
        QCOMPARE(fight.menu("items"), "");
    }

    void twoCostsFromOnePoolAddUp()
    {
        const Fight fight =
            Scenario()
                .hero("ada")
                .enemy("slime")
                .skill("nova", "{costs: [{type: pool, pool: sp, amount: 15}, {type: pool, pool: sp, amount: 15}]}")
                .start();
        QCOMPARE(fight.refusal("nova"), Blocked::CannotPay);
    }

    void costInLifeNeverFellsThePayer()
    {
        const Fight fight = Scenario()
                                .hero("ada")
                                .enemy("slime")
                                .skill("pact", "{costs: [{type: pool, pool: hp, amount: 100}]}")
                                .start();
        QCOMPARE(fight.refusal("pact"), Blocked::CannotPay);
    }

    void inventoryCountsItsItemsDown()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime")
                          .item("potion", 1, "{steps: [{type: heal}]}")
                          .item("wand", 1, "{consumed: false, steps: [{type: heal}]}")
                          .start();
        QCOMPARE(fight.menu("items"), "potion wand");
        QCOMPARE(fight.use("potion").use("wand").menu("items"), "wand");
        QCOMPARE(fight.refusal("potion"), Blocked::NotOffered);
    }

    void heroListDiffersByHero()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .hero("tam")
                          .enemy("slime")
                          .add(content::Kind::Skill, "cut", strikes)
                          .add(content::Kind::Skill, "shoot", strikes)
                          .change("menus.root",
                                  "{kind: hero_list, lines: [{others: {type: skill, skill: cut}, heroes: [{hero: tam, "
                                  "entry: {type: skill, skill: shoot}}]},"
                                  " {label: rest, heroes: [{hero: tam, entry: {type: end_turn}}]}]}")
                          .start();
        QCOMPARE(fight.menu(), "cut");
        QCOMPARE(fight.refusal("shoot"), Blocked::NotOffered);
        QCOMPARE(fight.pass().menu(), "shoot rest");
    }

    void skillListShowsWhatIsLearntWithItsTag()
    {
        Fight fight = Scenario()
                          .add(content::Kind::Skill, "fire", "{tags: [magic]}")
                          .add(content::Kind::Skill, "ice", "{tags: ['Magic']}")
                          .add(content::Kind::Skill, "kick")
                          .add(content::Kind::Skill, "bolt", "{tags: [magic]}")
                          .item("tome", 1, "{steps: [{type: learn, skill: bolt}]}")
                          .hero("ada",
                                "{skills: [fire, kick], traits: [{type: grant_skill, skill: ice}, {type: grant_skill, "
                                "skill: fire}]}")
                          .enemy("slime")
                          .change("menus.skills", "{tag: magic}")
                          .start();
        QCOMPARE(fight.menu("skills"), "fire ice");
        QCOMPARE(fight.use("tome").menu("skills"), "fire bolt ice");
    }

    void limitAppearsWhenItsPoolIsFullAndEmptiesIt()
    {
        Fight fight = Scenario()
                          .add(content::Kind::Pool, "rage", "{maximum: 20, start: 0, gain_when_hit: damage}")
                          .add(content::Kind::Skill, "fury", strikes)
                          .add(content::Kind::Menu, "limit", "{kind: limit, pool: rage, skills: [{skill: fury}]}")
                          .change("menus.root", "{entries: [{type: attack}, {type: menu, menu: limit}]}")
                          .hero("ada")
                          .enemy("slime")
                          .start();
        QCOMPARE(fight.pass().menu(), "attack");
        QCOMPARE(fight.refusal("fury"), Blocked::NotOffered);
        QCOMPARE(fight.pass().menu(), "attack limit");
        QCOMPARE(fight.use("fury").pool("ada", "rage"), 10);
    }

    void cooldownCountsOwnTurns()
    {
        Fight fight =
            Scenario().hero("ada").enemy("slime").skill("smash", "{cooldown: 2, steps: [{type: damage}]}").start();
        QCOMPARE(fight.use("smash").battle.check(fight.choice("smash")).turns, 2);
        QCOMPARE(fight.pass().refusal("smash"), Blocked::CoolingDown);
        QCOMPARE(fight.pass().refusal("smash"), Blocked::No);
    }

    void sealsAndConditionsDimSkills()
    {
        Fight fight = Scenario()
                          .skill("fire", "{tags: [magic]}")
                          .skill("kick", strikes)
                          .skill("last-stand", "{usable_when: {clauses: [{type: pool, amount: 90}]}}")
                          .hero("ada", "{traits: [{type: seal_tag, tag: magic}, {type: seal_skill, skill: kick}]}")
                          .enemy("slime")
                          .start();
        QCOMPARE(fight.refusal("fire"), Blocked::Sealed);
        QCOMPARE(fight.refusal("kick"), Blocked::Sealed);
        QCOMPARE(fight.refusal("last-stand"), Blocked::ConditionFails);
        QCOMPARE(fight.pass().refusal("last-stand"), Blocked::No);
    }

    void menusThatOpenEachOtherDoNoHarm()
    {
        const Fight fight =
            Scenario().hero("ada").enemy("slime").append("menus.root.entries", "{type: menu, menu: root}").start();
        QCOMPARE(fight.menu(), "attack (skills) (items) escape root");
    }

    void heroWithNoMenuCanStillAttackAndRun()
    {
        QCOMPARE(Scenario().rules("{menu: ''}").hero("ada").enemy("slime").start().menu(), "attack escape");
    }
};

const bool menusRegistered = registerSuite<MenusTest>();

} // namespace bw::testing

#include "menus_test.moc"
