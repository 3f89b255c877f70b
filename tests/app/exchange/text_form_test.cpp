#include "app/exchange/text/text_form.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/hero.h"
#include "engine/content/references.h"
#include "engine/content/validate/validate.h"
#include "engine/schema/digest.h"
#include "tests/app/support.h"

namespace bw::testing {

class TextFormTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    schema::Result<exchange::Source> read() const { return exchange::loadSource(m_scratch->path()); }

private slots:
    void init()
    {
        m_scratch.emplace().write("battlewright.json", R"({"format": "battlewright-project", "version": 1})");
    }

    void whatAVariantsFileGivesCounts()
    {
        m_scratch->write("enemies/slime.json", R"({"level": 3, "money": 5})");
        m_scratch->write("enemies/red.json", R"({"base": "slime", "level": 1})");
        m_scratch->write("enemies/blue.json", R"({"base": "slime", "level": 9, "overrides": ["money"]})");
        const content::Content content = must(read()).content;
        const auto red =
            std::static_pointer_cast<const content::Enemy>(content::resolved(content, {content::Kind::Enemy, "red"}));
        QCOMPARE(red->level, 1);
        QCOMPARE(red->money, 5);
        const schema::Problems problems = content::validate(content, {content::Kind::Enemy, "blue"});
        QCOMPARE(schema::dotted(problems.at(0).path), "enemies.blue.level");
    }

    void ordersByPositionAndThenByKey()
    {
        m_scratch->write("heroes/a.json", "{}");
        m_scratch->write("heroes/b.json", R"({"position": 2})");
        m_scratch->write("heroes/c.json", R"({"position": 2, "key": "c"})");
        m_scratch->write("heroes/d.json", R"({"position": 1.5})");
        std::string keys;
        const content::Content content = must(read()).content;
        for (const content::RecordPtr& hero : content.records(content::Kind::Hero))
            keys += hero->key;
        QCOMPARE(keys, "dbca");
    }

    void readsAFolderAsOtherToolsLeaveIt()
    {
        m_scratch->write("heroes/ada.JSON", "\xEF\xBB\xBF{\r\n\t\"level\": 4\r\n}\r\n");
        for (const char* litter :
             {"heroes/._ada.json", "heroes/ada.json~", "README.md", ".vscode/settings.json", "docs/a.md"})
            m_scratch->write(litter, "not a record");
        QCOMPARE(must(read()).content.find<content::Hero>("ada")->level, 4);
    }

    void hashesTheBytesBesideAnAsset()
    {
        m_scratch->write("assets/here.json", R"({"file": "My Sprite.png", "hash": "stale"})");
        m_scratch->write("assets/here.png", "bytes");
        m_scratch->write("assets/gone.json", R"({"file": "../battlewright.json.png", "hash": "stale"})");
        const exchange::Source source = must(read());
        QCOMPARE(source.content.find<content::Asset>("here")->hash, schema::sha256("bytes"));
        QCOMPARE(source.assetBytes(schema::sha256("bytes")).value_or(""), "bytes");
        QCOMPARE(source.content.find<content::Asset>("gone")->hash, "");
    }

    void namesTheFileAndThePlace_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("conflict") << "heroes/ada.json"
                                  << "{\n\"level\": 1,\n<<<<<<< HEAD\n}"
                                  << "line 3";
        QTest::newRow("typo") << "heroes/ada.json"
                              << R"({"levle": 1})"
                              << "Did you mean “level”?";
        QTest::newRow("nested") << "skills/a.json"
                                << R"({"steps": [{"type": "damage", "exact": 3}]})"
                                << "steps.0.exact";
        QTest::newRow("list") << "heroes/ada.json"
                              << "[]"
                              << "one JSON object";
        QTest::newRow("other key") << "heroes/ada.json"
                                   << R"({"key": "tam"})"
                                   << "differs from the file's name";
        QTest::newRow("bad key") << "heroes/ada copy.json"
                                 << "{}"
                                 << "the record's key";
        QTest::newRow("position") << "heroes/ada.json"
                                  << R"({"position": "first"})"
                                  << "position: It should be a number";
        QTest::newRow("folder") << "heros/ada.json"
                                << "{}"
                                << "Did you mean “heroes”?";
        QTest::newRow("newer") << "battlewright.json"
                               << R"({"format": "battlewright-project", "version": 99})"
                               << "newer";
    }

    void namesTheFileAndThePlace()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, words);
        m_scratch->write(file, text.toUtf8());
        VERIFY_FAILS(read(), words.toStdString());
        VERIFY_FAILS(read(), (file.startsWith("heros") ? "heros" : file.toStdString()));
    }

    void refusesAnyOtherFolder()
    {
        QVERIFY(QFile::remove(m_scratch->path("battlewright.json")));
        VERIFY_FAILS(read(), "it has no battlewright.json");
    }
};

const bool textFormRegistered = registerSuite<TextFormTest>();

} // namespace bw::testing

#include "text_form_test.moc"
