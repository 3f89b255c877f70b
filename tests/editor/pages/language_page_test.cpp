#include "tests/editor/pages/page_support.h"

namespace bw::testing {

class LanguagePageTest : public QObject {
    Q_OBJECT

    static std::string firstHero(PageDriver& ui) { return ui.editor().preview()->stage()->scene().name(0); }

private slots:
    void aLanguageIsAddedByNameTranslatedAndKeptUpToDate()
    {
        PageDriver ui;
        ui.create("languages", "polish");
        QCOMPARE(ui.json("languages.pl.name"), "\"Polski\"");
        ui.click("texts:missing");
        ui.click("translation:heroes.ada.name");
        ui.type("Adka");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.json("heroes.ada.translations.0.text"), "\"Adka\"");
        QVERIFY2(ui.focused().startsWith("translation:heroes.") && ui.focused() != "translation:heroes.ada.name",
                 qPrintable(ui.focused()));
        ui.pick("previewLanguage", "Polski");
        QCOMPARE(firstHero(ui), "Adka");
        ui.pick("previewLanguage", "Pseudo-language");
        QCOMPARE(firstHero(ui), "[Ädà]");

        ui.click("place:heroes.ada.name");
        ui.enter("name", "Adah");
        ui.open("languages", "Polski");
        QCOMPARE(firstHero(ui), "Adah");
        ui.click("texts:outdated");
        QCOMPARE(ui.text("texts:outdated"), "Outdated: 1");
        QCOMPARE(ui.text("remark:heroes.adah.name"), "Outdated. It translates “Ada”.");
        ui.click("stillRight:heroes.adah.name");
        QTRY_COMPARE(ui.text("texts:outdated"), "Outdated: 0");
        QCOMPARE(firstHero(ui), "Adka");
        ui.editor().project()->undo();
        QCOMPARE(ui.json("heroes.adah.translations.0.source"), "\"Ada\"");
    }

    void typingIsKeptWhenAnotherPageIsOpened()
    {
        PageDriver ui;
        ui.create("languages", "Spanish");
        ui.click("translation:heroes.ada.name");
        ui.type("Ad");
        // Long enough for the list to follow the language's new key.
        QTest::qWait(100);
        ui.type("ita");
        ui.open("enemies", "Slime");
        QCOMPARE(ui.json("heroes.ada.translations.0.text"), "\"Adita\"");
        QCOMPARE(ui.json("heroes.ada.translations.0.language"), "\"es\"");
    }
};

const bool languagePageRegistered = registerSuite<LanguagePageTest>();

} // namespace bw::testing

#include "language_page_test.moc"
