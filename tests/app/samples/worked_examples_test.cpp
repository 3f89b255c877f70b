#include "engine/content/validate/validate.h"
#include "tests/app/samples/sample_content.h"
#include "tests/app/support.h"

namespace bw::testing {

// What the turn bar and the menus show in the `charges` and `menus` samples.
class WorkedExamplesTest : public QObject {
    Q_OBJECT

    static Fight charges(std::initializer_list<content::Edit> edits = {})
    {
        content::Content content = sampleContent("charges");
        // `advance` stops after a troop event, so an empty one lets us read the bar between turns that have no menu.
        must(content::apply(content,
                            inserting("troops.plant.events", -1,
                                      R"({"trigger": {"type": "turn_start", "every": 1}, "span": "every_time"})")));
        for (const content::Edit& edit : edits)
            must(content::apply(content, edit));
        return Fight(compiled(content));
    }

    static QString highlighting(const Fight& fight, std::string_view skill)
    {
        return fight.order(fight.battle.forecast(fight.choice(skill, "plant")));
    }

    // The bar as each battle turn starts, from this choice until the next menu.
    static QStringList barsAfter(Fight& fight, std::string_view skill)
    {
        if (fight.battle.submit(fight.choice(skill, "plant")))
            return {"refused"};
        QStringList bars;
        while (fight.battle.awaiting() == Awaiting::Time) {
            const int started = fight.count(EventType::EventStarted);
            fight.battle.advance(1);
            if (fight.count(EventType::EventStarted) > started)
                bars << fight.order();
        }
        return bars;
    }

private slots:
    void theBlankSampleIsWonAndHasNothingToClearAway()
    {
        const content::Content& content = sampleContent("blank");
        QVERIFY(content::validate(content).empty());
        for (const auto kind : {content::Kind::Hero, content::Kind::Enemy, content::Kind::Troop, content::Kind::Skill})
            QCOMPARE(content.records(kind).size(), 1U);
        for (int seed = 1; seed <= 20; ++seed)
            QCOMPARE(Fight(compiled(content), seed).finish(bots::Bot::Sensible).outcome(), Outcome::Victory);
    }

    void initTestCase_data() { fromProjectAndPack(); }

    void chargesGiveEveryRowOfTheTable()
    {
        Fight fight = charges();
        QCOMPARE(fight.order(), "moroch apolith bodom plant");
        QCOMPARE(fight.use("siphon").order(), "apolith bodom plant moroch*");
        QCOMPARE(highlighting(fight, "resolve"), "bodom apolith* moroch* plant");
        QCOMPARE(fight.use("bludgeon").order(), "bodom plant moroch* apolith*");
        QCOMPARE(highlighting(fight, "backstab"), "plant moroch* apolith* bodom*");

        const QStringList bars = barsAfter(fight, "backstab");
        QCOMPARE(bars.value(0), "plant moroch* apolith* bodom*");
        QCOMPARE(bars.value(1), "moroch* apolith* bodom* plant");
        QCOMPARE(bars.value(4), "plant moroch apolith bodom");
        QCOMPARE(fight.actions(), "plant:attack moroch:siphon apolith:bludgeon bodom:backstab plant:attack");
    }

    void bludgeonWithCharge2GivesTheSame()
    {
        Fight fight = charges({setting("skills.bludgeon.charge", 2)});
        QCOMPARE(highlighting(fight.use("siphon"), "bludgeon"), "bodom plant moroch* apolith*");
        QCOMPARE(fight.use("bludgeon").order(), "bodom plant moroch* apolith*");
    }

    void backstabWithCharge1Or2GivesTheSame()
    {
        for (const int charge : {1, 2}) {
            Fight fight = charges({setting("skills.backstab.charge", charge)});
            QCOMPARE(highlighting(fight.use("siphon").use("bludgeon"), "backstab"), "plant moroch* apolith* bodom*");
            QCOMPARE(barsAfter(fight, "backstab").value(0), "plant moroch* apolith* bodom*");
        }
    }

    void afterBombFourSkillsAreLit()
    {
        Fight fight(compiled(sampleContent("menus")));
        QCOMPARE(fight.menu("remy-skills"), "Smash Hyper Trip Bomb Double Refresh Protect Meditate Focus");
        QCOMPARE(fight.use("bomb").pool("remy", "sp"), 15);
        QCOMPARE(fight.menu("remy-skills"), "(Smash) (Hyper) (Trip) Bomb Double Refresh (Protect) (Meditate) Focus");
    }
};

const bool workedExamplesRegistered = registerSuite<WorkedExamplesTest>();

} // namespace bw::testing

#include "worked_examples_test.moc"
