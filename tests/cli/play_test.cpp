#include "tests/cli/shell.h"

namespace bw::testing {

class PlayTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    Ran starter(const QString& options) const { return m_shell.run("play starter.battle --json " + options); }

private slots:
    void initTestCase()
    {
        m_shell.make("duel");
        m_shell.make("starter");
    }

    void everyLineHasItsEventFrameAndTurn()
    {
        const Ran ran = starter("--troop ruin-warden");
        QCOMPARE(ran.status, 0);
        for (const QJsonObject& line : ran.lines())
            QVERIFY(line["event"].isString() && line["frame"].isDouble() && line["turn"].isDouble());
        QVERIFY(ran.out.contains(R"("step":"message","text":"WHO WALKS IN MY RUINS?")"));
        QVERIFY(ran.out.contains(R"("step":"background","background":"burning-ruins")"));
        QCOMPARE(ran.last()["event"], "end");
    }

    void theLogIsInWords()
    {
        const Ran ran =
            m_shell.run("play duel.battle --set enemies.blob.stats.mhp=20 --set \"enemies.blob.name=Big\x1b[2J Blob\"");
        QVERIFY2(ran.out.contains("Victory") && ran.out.simplified().contains("Freddy 9990 / 10000 HP"),
                 qPrintable(ran.out));
        QVERIFY(ran.out.contains("Big [2J Blob"));
    }

    void theSeedDecidesTheBattle()
    {
        QCOMPARE(starter("--seed 10").out, starter("--seed 010").out);
        QVERIFY(starter("--seed 10").last()["hash"] != starter("--seed 8").last()["hash"]);
    }

    void setChangesOnlyThisRunAndLosingIsNoError()
    {
        const QByteArray before = bytesOf(m_shell.path("duel.battle"));
        const Ran ran = m_shell.run("play --set enemies.blob.stats.atk=2500,0 duel.battle --json");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.last()["outcome"], "defeat");
        QCOMPARE(ran.last()["turn"], 4);
        QCOMPARE(bytesOf(m_shell.path("duel.battle")), before);
    }

    void theSetupFlagsReachTheBattle()
    {
        const QJsonValue end =
            starter("--heroes \"tam, ada\" --level 50 --max-turns 1 --turns rounds --troop ruin-warden").last();
        QCOMPARE(end["battlers"][0]["key"], "tam");
        QCOMPARE(end["battlers"][2]["key"], "ruin-warden");
        QVERIFY(end["battlers"][0]["hp"].toInt() > 600);
        QCOMPARE(end["outcome"], "stalemate");
        QCOMPARE(starter("--troop ruin-warden --no-events").lines("troop_event").size(), 0);
        QCOMPARE(starter("--troop #4 --set troops.wolf-pack.number=4").lines().value(0)["troop"], "wolf-pack");
    }

    void chooseNamesSkillsItemsTargetsAndCells()
    {
        const Ran ran = starter("--heroes ilse --turns rounds --level 30 --choose flare@slime:2,potion@ilse");
        QList<QJsonObject> actions = ran.lines("action");
        actions.removeIf([](const QJsonObject& action) { return action["actor"] != "ilse"; });
        QCOMPARE(actions.value(0)["target"], "slime");
        QCOMPARE(actions.value(0)["target_id"], "slime:2");
        QCOMPARE(actions.value(1)["item"], "potion");
        const Ran field = starter("--troop wolf-pack --heroes ada --level 50 --choose move@6/1");
        QCOMPARE(field.lines("moved").value(0)["to"], (QJsonObject{{"column", 6}, {"row", 1}}));
    }

    void whatIsNotThereIsNamed()
    {
        VERIFY_EXITS(starter("--troop wolf-pak"), 1, "wolf-pack");
        VERIFY_EXITS(starter("--bot clever"), 1, "first-attack");
        VERIFY_EXITS(starter("--set heroes.ada.stats.atck=3"), 1, "atk");
        VERIFY_EXITS(starter("--set heroes.ada.level=high"), 1, "heroes.ada.level");
        VERIFY_EXITS(starter("--choose flair"), 1, "flare");
        VERIFY_EXITS(starter("--choose attack@wolf"), 1, "slime:2");
        VERIFY_EXITS(starter("--heroes ada --choose flare"), 1, "ada cannot choose it");
    }

    void faultsAndTheWorkLimitExitWithOne()
    {
        VERIFY_EXITS(
            m_shell.run("play duel.battle --max-turns 2 --set \"skills.attack.steps.2.amount=1 / (a.atk - 10)\""), 1,
            "skills.attack");
        const Ran endless = m_shell.run(
            R"(play duel.battle --json --set "skills.attack.steps=[{"""type""": """repeat""", """times""": """""", """steps""": [{"""type""": """interrupt"""}]}]")");
        VERIFY_EXITS(endless, 1, "ttack");
        QCOMPARE(endless.last()["outcome"], "abort");
    }

    void aReplayGivesTheSameEventsFromThePack()
    {
        QCOMPARE(m_shell.run("export starter.battle -o starter.battlepack").status, 0);
        for (const QString turns : {"rounds", "atb", "ctb", "charge"}) {
            const Ran recorded =
                starter("--troop wolf-pack --bot random --seed 7 --record fight.json --turns " + turns);
            const Ran replayed = m_shell.run("play starter.battlepack --json --replay fight.json");
            QCOMPARE(replayed.err, "");
            QCOMPARE(replayed.status, 0);
            QCOMPARE(replayed.out, recorded.out);
        }
    }

    void aReplayAgainstOtherContentSaysSo()
    {
        starter("--heroes ilse --choose flare --record fight.json");
        QCOMPARE(starter("--replay fight.json --set enemies.slime.name=Ooze").status, 0);
        const Ran dearer = starter("--replay fight.json --set menus.magic.skills.0.cost=999");
        VERIFY_EXITS(dearer, 1, "other content");
        VERIFY_EXITS(dearer, 1, "999");
        VERIFY_EXITS(m_shell.run("play duel.battle --replay fight.json"), 1, "other content");
    }

    void aBotFinishesAShortReplayButNotOneThatIsOutOfStep()
    {
        starter("--heroes ada --record fight.json");
        const QByteArray whole = bytesOf(m_shell.path("fight.json"));
        QJsonObject replay = QJsonDocument::fromJson(whole).object();
        replay["inputs"] = QJsonArray{replay["inputs"].toArray().first()};
        m_shell.write("short.json", QJsonDocument(replay).toJson());
        VERIFY_EXITS(starter("--replay short.json"), 0, "a bot makes the rest");
        m_shell.write("typo.json", QByteArray(whole).replace("\"hero\": \"ada", "\"hero\": \"Ada"));
        VERIFY_EXITS(starter("--replay typo.json"), 1, "no input for ada, and its next is for “Ada”");
    }

    void aReplaysTweaksArePlayedAndShown()
    {
        starter("--troop ruin-warden --turns rounds --record fight.json");
        QJsonObject replay = QJsonDocument::fromJson(bytesOf(m_shell.path("fight.json"))).object();
        replay["inputs"] = QJsonArray();
        replay["tweaks"] = QJsonArray{
            QJsonObject{{"battler", "ruin-warden"}, {"key", "hp"}, {"value", 10}, {"percent", true}, {"in_menu", true}},
            QJsonObject{{"battler", "dragon"}, {"key", "hp"}, {"after_actions", 1}}};
        m_shell.write("tweaked.json", QJsonDocument(replay).toJson());
        const Ran ran = starter("--replay tweaked.json");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.lines("tweak").size(), 2);
        QCOMPARE(ran.lines("tweak")[0]["text"], "Tweak: Ruin Warden's HP set to 10%");
        QCOMPARE(ran.lines("tweak")[1]["applied"], false);
        QVERIFY(ran.out.indexOf("THEN LET IT ALL BURN") < ran.out.indexOf("\"event\":\"action\""));
    }

    void aBadReplayIsNamedAndTheSourceIsNeverRecordedOver()
    {
        m_shell.write("bad.json", "{\n\n oops");
        VERIFY_EXITS(starter("--replay bad.json"), 1, "bad.json");
        VERIFY_EXITS(starter("--replay gone.json"), 1, "does not exist");
        VERIFY_EXITS(starter("--record starter.battle"), 1, "is not a replay");
    }
};

const bool playRegistered = registerSuite<PlayTest>();

} // namespace bw::testing

#include "play_test.moc"
