#include "engine/content/languages/texts.h"
#include "engine/content/languages/translator.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/language_problems.h"
#include "tests/stage/stage_fixture.h"

namespace bw::testing {

class StageLanguagesTest : public QObject {
    Q_OBJECT

    static QStringList problemsOf(const StageFixture& play)
    {
        QStringList messages;
        for (const schema::Problem& problem : stage::LanguageChecker().problems(play.content(), StageFixture::host()))
            messages << QString::fromStdString(schema::dotted(problem.path) + ": " + problem.message);
        return messages;
    }

    static StageFixture namingAda(const QString& polish)
    {
        StageFixture play;
        const QString name = "{'language': 'pl', 'field': 'name', 'source': 'Ada', 'text': '" + polish + "'}";
        play.add("languages", "{\"key\": \"pl\"}")
            .add("heroes.ada.translations", QString(name).replace(u'\'', u'"').toStdString());
        return play;
    }

private slots:
    void japaneseBreaksBetweenCharactersButNotBesideItsMarks()
    {
        const StageFixture play;
        const stage::Host host = StageFixture::host();
        const stage::Canvas canvas(play.content(), host);
        const auto wrapped = [&](std::string_view text, int letters) {
            QStringList lines;
            for (const std::string_view line :
                 canvas.wrap(text, stage::bodyFont, letters * stage::bodyFont.size / 2 + 1))
                lines << QString::fromUtf8(line.data(), std::ssize(line));
            return lines.join(u'|');
        };
        QCOMPARE(wrapped("あいうえおかきく", 5), "あいうえお|かきく");
        QCOMPARE(wrapped("あいうえお。かき", 5), "あいうえ|お。かき");
        QCOMPARE(wrapped("あいうえ「かき」", 5), "あいうえ|「かき」");
        QCOMPARE(wrapped("あいうえちょっと", 5), "あいうえ|ちょっと");
        QCOMPARE(wrapped("あ いうHP120回復", 7), "あ いう|HP120回復");
        QCOMPARE(wrapped("안녕 하세요오", 5), "안녕|하세요오");
        QCOMPARE(wrapped("one two three", 8), "one two|three");
    }

    void textThatIsCutOnlyInOneLanguageIsAProblemOfThatLanguage()
    {
        QCOMPARE(problemsOf(namingAda("Adka")), QStringList());
        const QStringList problems = problemsOf(namingAda(QString(60, u'W')));
        QVERIFY(!problems.isEmpty());
        QVERIFY2(problems[0].startsWith("languages.pl: “WWW") && problems[0].contains("does not fit"),
                 qPrintable(problems[0]));
    }

    void aCharacterThatTheFontLacksIsNamed()
    {
        StageFixture play = namingAda("Żaba");
        play.addImage("letters", 80, 8).set("assets.letters.characters", "\"abA\"");
        play.add("skins", "{\"key\": \"own\", \"font\": \"letters\"}").set("settings.settings.skin", "\"own\"");
        const QStringList problems = problemsOf(play).filter("languages.pl");
        QCOMPARE(problems.size(), 1);
        QVERIFY2(problems[0].endsWith("shows them: Ż"), qPrintable(problems[0]));
        QCOMPARE(problemsOf(play.set("languages.pl.font", "\"Inter\"")).filter("languages.pl"), QStringList());
    }
};

const bool stageLanguagesRegistered = registerSuite<StageLanguagesTest>();

} // namespace bw::testing

#include "languages_test.moc"
