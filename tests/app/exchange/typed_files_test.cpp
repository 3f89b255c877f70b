#include "tests/app/rpgmaker/imported.h"

namespace bw::testing {

// JSON as people type it, and as other tools save it.
class TypedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const char* text, const char* words) {
            QTest::newRow(name) << QByteArray(text) << QByteArray(words);
        };
        row("last comma", "{\"tags\": [\"a\",\r\n]}", "Remove the comma before the bracket.");
        row("comment", "// Ada\n{}", "JSON has no comments.");
        row("single quotes", "{'level': 3}", "straight double quotes");
        row("curly quotes", "{\"name\": “Ada”}", "straight double quotes");
        row("empty", "\n", "It is empty.");
        row("quoted number", "{\n\"level\": \"3\"}", "line 2: level: This must be a number, without quotes.");
        row("huge number", "{\"level\": 1e999}", "number overflow.");
        row("key twice", "{\"stats\": {\"level\": 1},\n\"level\": 2,\n\"level\": 3}", "line 3: “level” is given twice");
    }

    void aSlipIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, words);
        const Scratch folder;
        folder.write("battlewright.json", "{\"format\": \"battlewright-project\", \"version\": 1}");
        folder.write("heroes/ada.json", text);
        VERIFY_FAILS(exchange::loadSource(folder.path()), words.constData());
    }

    void aGamesNumbersMayBeInQuotes()
    {
        GameFixture plain;
        plain.page("[230,0, 45]");
        GameFixture quoted;
        quoted.page(R"([230,0, "45"])");
        quoted.change("System", 0, R"({"partyMembers": ["1"]})");
        quoted.change("Enemies", 1, R"({"params": ["100", " 10", "10", "10", "10", "10", "5", "10"], "gold": "",
            "traits": [{"code": "22", "dataId": "0", "value": "1"}], "glow": {"type": "soft"}})");
        QVERIFY(imported(quoted).source.content == imported(plain).source.content);
        QCOMPARE(reportOf(quoted), "");

        quoted.change("Enemies", 1, R"({"gold": "lots"})");
        QCOMPARE(reportOf(quoted),
                 "Text where a number belongs counts as 0 | settings.settings | Enemies.json, 1.gold: lots\n");
    }
};

const bool typedFilesRegistered = registerSuite<TypedFilesTest>();

} // namespace bw::testing

#include "typed_files_test.moc"
