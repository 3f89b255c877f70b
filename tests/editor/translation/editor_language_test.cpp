#include "app/editor/translation/translated_summary.h"
#include "app/exchange/samples.h"
#include "engine/schema/walk.h"
#include "tests/editor/driver.h"

#include <QFileDialog>
#include <QSettings>

namespace bw::testing {

class EditorLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenLanguageIsSpokenFromTheNextStart()
    {
        Driver ui;
        ui.menu("View", "Language");
        QTRY_VERIFY(ui.shows("editorLanguage:es"));
        QCOMPARE(ui.text("editorLanguage:es"), "Español (model-translated)");
        ui.click("editorLanguage:es");
        QVERIFY(ui.prompt().contains("El idioma cambia"));
        QCOMPARE(ui.text("exportButton"), "Export pack");

        ui.restart();
        QCOMPARE(ui.text("exportButton"), "Exportar paquete");
        QCOMPARE(editor::countOf(content::Kind::Troop, 1), "1 tropa");
        QCOMPARE(editor::countOf(content::Kind::Troop, 2), "2 tropas");
        QCOMPARE(QFileDialog::tr("&Open"), "&Abrir");
    }

    void theSystemIsFollowedUnlessALanguageIsChosen()
    {
        const auto wordForTroops = [](const QStringList& system) {
            const editor::Application application({}, system);
            return editor::translatedLabel("Troops");
        };
        QSettings().clear();
        QCOMPARE(wordForTroops({"ja-JP"}), "敵グループ");
        QCOMPARE(wordForTroops({"tlh", "es-MX", "en"}), "Tropas");
        QCOMPARE(wordForTroops({"en-GB", "es"}), "Troops");
        QCOMPARE(wordForTroops({"tlh"}), "Troops");
        editor::EditorLanguage().choose("en");
        QCOMPARE(wordForTroops({"ja-JP"}), "Troops");
        QSettings().clear();
    }

    void aFileOfOnesOwnReplacesTheBuiltInOne()
    {
        QDir folder(editor::ownTranslationsFolder());
        QVERIFY(folder.mkpath(folder.path()));
        QVERIFY(QFile::copy(":/translations/editor_es.qm", folder.filePath("editor_ja.qm")));
        const editor::InstalledLanguage language("ja");
        QCOMPARE(editor::translatedLabel("Troops"), "Tropas");
        QVERIFY(folder.removeRecursively());
    }

    void whatHasNoTranslationShowsInEnglish()
    {
        const editor::InstalledLanguage language("ja");
        QCOMPARE(editor::translatedLabel("A field of tomorrow"), "A field of tomorrow");
        QCOMPARE(editor::translatedMessage("The moon is on fire. Put it out."), "The moon is on fire. Put it out.");
    }

    void messagesAreMatchedToTheirFormats_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("expected");
        QTest::newRow("blanks change places") << "The field is 3 by 4."
                                              << "4 x 3.";
        QTest::newRow("several in a row") << "It is empty. Fill it. “x” is unknown."
                                          << "EMPTY. «x»?";
        QTest::newRow("one unknown among them") << "Odd. The field is 3 by 4."
                                                << "Odd. 4 x 3.";
        QTest::newRow("words in a blank") << "It needs a value."
                                          << "NEEDS VALUE.";
        QTest::newRow("quotes are kept") << "“a value” is unknown."
                                         << "«a value»?";
        QTest::newRow("a sentence in quotes") << "“Go. It is empty. Fill it.” is unknown."
                                              << "«Go. It is empty. Fill it.»?";
        QTest::newRow("a placeholder in a name") << "The field is %1 by %2."
                                                 << "%2 x %1.";
        QTest::newRow("a name in a blank") << "It needs Man on Horse."
                                           << "NEEDS Man on Horse.";
        QTest::newRow("the game's own words") << "Nothing to stand on here"
                                              << "Nothing to stand on here";
        QTest::newRow("after a place") << "skills.fire: It is empty. Fill it."
                                       << "skills.fire: EMPTY.";
        QTest::newRow("a name in the project") << "Lay on Hands · Fire on Bat"
                                               << "Lay on Hands · Bat < Fire";
    }

    void messagesAreMatchedToTheirFormats()
    {
        editor::MessagePatterns patterns;
        patterns.add("The field is %1 by %2.", "%2 x %1.");
        patterns.add("It is empty. Fill it.", "EMPTY.");
        patterns.add("“%1” is unknown.", "«%1»?");
        patterns.add("It needs %1.", "NEEDS %1.");
        patterns.add("a value", "VALUE");
        patterns.add("%1 on %2", "%2 < %1");
        QFETCH(QString, english);
        QTEST(patterns.translate(english, [](const QString& text) { return text == "Lay on Hands" || text == "Fire"; }),
              "expected");
    }

    void summariesInEnglishAreTheEngines()
    {
        int compared = 0;
        for (const QString& name : exchange::sampleNames()) {
            const content::Content sample = exchange::loadSample(name).value().content;
            for (const content::KindInfo& kind : content::kinds()) {
                for (const content::RecordPtr& record : sample.records(kind.kind)) {
                    const auto compare = [&](const schema::Path& path, const schema::ValueLocation& site) {
                        if (site.type->isScalar() && compared % 50 != 0)
                            return;
                        ++compared;
                        QCOMPARE(editor::translatedSummary(sample, *site.type, site.field, *site.value).toStdString(),
                                 content::summary(sample, *site.type, site.field, *site.value));
                        const schema::Path whole =
                            schema::joined(content::RecordId{kind.kind, record->key}.path(), path);
                        QCOMPARE(editor::translatedBreadcrumb(sample, whole).toStdString(),
                                 content::breadcrumb(sample, whole));
                    };
                    schema::walk(kind.type(), kind.encode(*record), compare);
                }
            }
        }
        QVERIFY(compared > 1000);
    }
};

const bool editorLanguageTestRegistered = registerSuite<EditorLanguageTest>();

} // namespace bw::testing

#include "editor_language_test.moc"
