#include "app/document/document.h"
#include "app/exchange/text/text_form.h"
#include "app/exchange/text/working_copy.h"
#include "app/storage/project_file.h"
#include "engine/content/looks/looks.h"
#include "engine/schema/walk.h"
#include "tests/app/exchange/folders.h"
#include "tests/runner/child.h"

#include <QThread>

namespace bw::testing {

class DumpTest : public QObject {
    Q_OBJECT

    const exchange::Source m_starter = sample("starter");
    std::optional<Scratch> m_scratch;

    QString folder() const { return m_scratch->path("game"); }
    exchange::Dumped dump(const content::Content& content, const QString& to = {}) const
    {
        return must(exchange::dumpTextForm(content, m_starter.assetBytes, to.isEmpty() ? folder() : to));
    }
    content::Content loaded() const { return must(exchange::readTextForm(folder())).content; }

    QStringList filesChangedBy(const content::Content& content) const
    {
        const FolderBytes before = bytesBelow(folder());
        dump(content);
        return namesThatDiffer(before, bytesBelow(folder()));
    }

    // Sets any number, flag or text in any record, or shortens a list.
    static std::vector<content::Edit> randomFieldEdit(const content::Content& content, QRandomGenerator& random)
    {
        const content::KindInfo& kind = content::kinds()[random.bounded(static_cast<int>(content::kindCount))];
        const auto& records = content.records(kind.kind);
        if (records.empty())
            return {};
        const content::Record& record = *records[random.bounded(static_cast<int>(records.size()))];
        std::vector<content::Edit> edits;
        schema::walk(
            kind.type(), kind.encode(record), [&](const schema::Path& inner, const schema::ValueLocation& site) {
                const schema::Path path = schema::joined(content::RecordId{kind.kind, record.key}.path(), inner);
                const schema::Shape shape = site.type->shape;
                if (shape == schema::Shape::Whole)
                    edits.push_back(content::Edit::set(path, random.bounded(-50, 900)));
                else if (shape == schema::Shape::Number)
                    edits.push_back(content::Edit::set(path, random.bounded(-50, 900) / 7.0));
                else if (shape == schema::Shape::Flag)
                    edits.push_back(content::Edit::set(path, !site.value->flag()));
                else if (site.value->isText() && path.back() != "hash")
                    edits.push_back(content::Edit::set(path, "<<<<<<< \"é\"\r\n=======\\.json"));
                else if (!site.value->list().empty())
                    edits.push_back(content::Edit::remove(path, 0));
            });
        return {edits[random.bounded(static_cast<int>(edits.size()))]};
    }

private slots:
    void init() { m_scratch.emplace(); }

    void randomEditsSurviveUndoReopeningAndTheTextForm_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void randomEditsSurviveUndoReopeningAndTheTextForm()
    {
        QFETCH(int, seed);
        const QString path = m_scratch->path("game.battle");
        must(storage::writeProject(path, m_starter.content, m_starter.assetBytes));
        storage::OpenProject opened = must(storage::openProject(path));
        document::Document document(std::move(opened.content), std::move(opened.store));
        QRandomGenerator random(seed);
        for (int round = 1; round <= 90; ++round) {
            const content::Content& now = document.content();
            std::ignore =
                document.apply("Edit", round % 2 == 0 ? randomGesture(now, random) : randomFieldEdit(now, random));
            if (round % 30 != 0)
                continue;
            QVERIFY(must(storage::openProject(path)).content == document.content());
            dump(document.content());
            QVERIFY(loaded() == document.content());
            QCOMPARE(filesChangedBy(loaded()), QStringList());
        }
        QVERIFY(!(document.content() == m_starter.content));
        dump(document.content(), m_scratch->path("first"));
        dump(must(exchange::readTextForm(m_scratch->path("first"))).content, m_scratch->path("second"));
        QCOMPARE(namesThatDiffer(bytesBelow(m_scratch->path("first")), bytesBelow(m_scratch->path("second"))),
                 QStringList());

        while (document.canUndo())
            must(document.undo());
        QVERIFY(document.content() == m_starter.content);
        QVERIFY(must(storage::openProject(path)).content == m_starter.content);
    }

    void aChangeTouchesOnlyItsOwnFiles()
    {
        content::Content content = m_starter.content;
        dump(content);
        const auto after = [&](const content::Edit& edit) {
            must(content::apply(content, edit));
            const QString names = filesChangedBy(content).join(u' ');
            return loaded() == content ? names : "The folder holds something else.";
        };
        QCOMPARE(after(setting("enemies.slime.stats.atk", 99)), "enemies/slime.json");
        QCOMPARE(after(inserting("skills", 1, "{\"key\": \"second\"}")), "skills/second.json");
        QCOMPARE(after(inserting("skills", 0, "{\"key\": \"first\"}")), "skills/first.json");
        QCOMPARE(after(content::Edit::move({"skills"}, 0, 9)), "skills/first.json");
        QCOMPARE(after(content::Edit::remove({"skills"}, 1)), "skills/second.json");
        QCOMPARE(after(setting("assets.slime.key", "goo")),
                 "assets/goo.json assets/goo.svg assets/slime.json assets/slime.svg");
    }

    void orderSurvivesTiesAndCrowding()
    {
        m_scratch->write("game/battlewright.json", "{\"format\": \"battlewright-project\", \"version\": 1}");
        for (const char* key : {"a", "b", "c"})
            m_scratch->write(QString("game/elements/%1.json").arg(key), "{\n  \"position\": 4\n}\n");
        m_scratch->write("game/elements/d.json", "{}\n");
        content::Content content = loaded();
        QCOMPARE(filesChangedBy(content), QStringList());
        for (int count = 0; count < 40; ++count) {
            must(content::apply(
                content,
                content::Edit::insert({"elements"}, 1, schema::Value::Object{{"key", "z" + std::to_string(count)}})));
            dump(content);
            QVERIFY(loaded() == content);
        }
    }

    void otherFilesAreLeftAlone()
    {
        const QStringList others{"game/.git/config", "game/README.md", "game/assets/slime.psd"};
        for (const QString& name : others)
            m_scratch->write(name, "mine");
        dump(m_starter.content);
        QVERIFY(dump(content::Content()).removed > 0);
        QCOMPARE(bytesBelow(folder()).keys(),
                 QStringList({".git/config", "README.md", "assets/slime.psd", "battlewright.json"}));
    }

    void onesOwnDeletionsAndMovesAreWrittenButNotOverATeammatesOrder()
    {
        const QString path = m_scratch->path("game.battle");
        must(storage::writeProject(path, m_starter.content, m_starter.assetBytes));
        exchange::Source mine = m_starter;
        QVERIFY(exchange::mergeIntoFolder(mine, path, folder()));
        must(content::apply(mine.content, content::Edit::remove({"assets"}, 0)));
        must(content::apply(mine.content, content::Edit::move({"skills"}, 0, 3)));
        QCOMPARE(exchange::mergeIntoFolder(mine, path, folder()).value().removed, 2U);
        QVERIFY(loaded() == mine.content);

        content::Content theirs = mine.content;
        must(content::apply(theirs, content::Edit::move({"skills"}, 0, 5)));
        dump(theirs);
        QVERIFY(exchange::mergeIntoFolder(mine, path, folder()));
        must(content::apply(mine.content, content::Edit::move({"skills"}, 1, 2)));
        QVERIFY(exchange::mergeIntoFolder(mine, path, folder()).error().isConflict);
        QVERIFY(loaded() == theirs);
    }

    void namesThatWindowsForbidsAreReadButNeverWritten()
    {
        SKIP_ON_WINDOWS("No file can have such a name here.");
        dump(content::Content());
        for (const char* name : {"stats/con.json", "items/com1.json", "items/con_.json", "items/console.json"})
            m_scratch->write(QString("game/") + name, "{}");
        m_scratch->write("game/assets/nul.json", "{\"file\": \"a.png\"}");
        m_scratch->write("game/assets/nul.png", "art");
        const exchange::Source source = must(exchange::readTextForm(folder()));
        QVERIFY(source.content.find(content::Kind::Stat, "con"));
        must(exchange::dumpTextForm(source.content, source.assetBytes, folder()));
        QCOMPARE(bytesBelow(folder()).keys().join(u' '),
                 "assets/_nul.json assets/_nul.png battlewright.json items/_com1.json items/con_.json "
                 "items/console.json stats/_con.json");
        QVERIFY(loaded() == source.content);
    }

    void namesThatMacOsTakesApartAreTheSameRecords()
    {
        content::Content content;
        const std::string hash = m_starter.content.find<content::Asset>("slime")->hash;
        for (const char* key : {"ゴブリン", "마녀", "йети", "δράκος", "\u0B95\u0BCA"})
            must(content.add(content::Kind::Asset,
                             schema::Value::Object{{"key", key}, {"file", "a.svg"}, {"hash", hash}}));
        dump(content);
        QDir assets(folder() + "/assets");
        for (const QString& name : assets.entryList(QDir::Files))
            QVERIFY(assets.rename(name, name.normalized(QString::NormalizationForm_D)));
        QVERIFY(loaded() == content);
        QCOMPARE(filesChangedBy(content), QStringList());
        QVERIFY(assets.rename(QString("마녀.svg").normalized(QString::NormalizationForm_D), "마녀.svg"));
        QVERIFY(loaded() == content);
    }

    void anotherProgramsFolderIsRefused()
    {
        m_scratch->write("game/items/sword.json", "{}");
        VERIFY_FAILS(exchange::dumpTextForm(m_starter.content, {}, folder()), "already has JSON files in “items”");
        VERIFY_FAILS(exchange::dumpTextForm(m_starter.content, {}, m_scratch->write("file", "text")), "is a file");
        QCOMPARE(bytesBelow(folder()).keys(), QStringList("items/sword.json"));
    }

    void aFailedWriteChangesNothing()
    {
        dump(m_starter.content);
        content::Content content = m_starter.content;
        must(content::apply(content, setting("heroes.ada.level", 50)));
        must(content::apply(content, inserting("skills", 0, "{\"key\": \"blocked\"}")));
        QVERIFY(QDir(folder()).mkpath("skills/blocked.json"));
        VERIFY_FAILS(exchange::dumpTextForm(content, m_starter.assetBytes, folder()), "blocked.json");
        QVERIFY(loaded() == m_starter.content);
    }

    void aKillLeavesTheOldStateOrTheNew()
    {
        std::array<content::Content, 2> states;
        for (int count = 0; count < 120; ++count) {
            for (int state = 0; state < 2; ++state)
                must(states[state].add(content::Kind::Element,
                                       schema::Value::Object{{"key", std::to_string(count + state * 20)},
                                                             {"name", std::to_string(state)}}));
        }
        if (const QStringList given = Child::arguments(); !given.isEmpty()) {
            for (int round = 0; round < 2000; ++round)
                must(exchange::dumpTextForm(states[round % 2], m_starter.assetBytes, given[0]));
            return;
        }
        dump(states[0]);
        // Once while files are being drafted, and once while they are being moved into place.
        for (const char* sign : {"/.battlewright-draft/new/elements", "/.battlewright-pending"}) {
            Child child(this, {folder()});
            while (!QFileInfo::exists(folder() + sign) && !child.process.waitForFinished(0))
                QThread::usleep(50);
            QVERIFY(child.kill());
            const content::Content left = loaded();
            QVERIFY(left == states[0] || left == states[1]);
        }
        dump(loaded() == states[0] ? states[1] : states[0]);
        QCOMPARE(QDir(folder()).entryList({".battle*"}, QDir::Dirs | QDir::Hidden), QStringList());
    }

    void whatBeginsWithADotIsPassedOver()
    {
        dump(m_starter.content);
        QVERIFY(QDir(folder()).mkdir(".vscode"));
        for (const char* name : {"/.vscode/settings.json", "/heroes/._ada.json"})
            QVERIFY(QFile::copy(folder() + "/battlewright.json", folder() + name));
        QVERIFY(loaded() == m_starter.content);
    }

    void faultsNameTheFileAndTheLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("marker") << "{\n<<<<<<< HEAD\n\"level\": 1\n=======\n\"level\": 2\n>>>>>>> theirs\n}"
                                << "line 2: A merge has left a conflict marker";
        QTest::newRow("comma") << "{\n\"level\": 1\n\"name\": \"A\"\n}"
                               << "line 3: This is not valid JSON";
        QTest::newRow("field") << "{\n\"name\": \"a, \\\"b\\\": {\",\n\"levle\": 1\n}"
                               << "line 3: levle:";
        QTest::newRow("nested")
            << "{\"traits\": [\n{\"type\": \"immunity\"},\n{\"type\": \"immunity\",\n\"state\": 4}]}"
            << "line 4: traits.1.state:";
        QTest::newRow("twice") << "{\n\"level\": 1,\n\"name\": \"A\",\n\"level\": 2\n}"
                               << "line 4: “level” is given twice";
    }

    void faultsNameTheFileAndTheLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, words);
        dump(content::Content());
        m_scratch->write("game/heroes/ada.json", text.toUtf8());
        m_scratch->write("game/heroes/tam.json", "{");
        VERIFY_FAILS(exchange::readTextForm(folder()), "heroes/ada.json, " + words.toStdString());
        QCOMPARE(exchange::readWholeTextForm(folder()).error().size(), 2U);
    }
};

const bool dumpRegistered = registerSuite<DumpTest>();

} // namespace bw::testing

#include "dump_test.moc"
