#include "app/exchange/samples.h"
#include "app/storage/project_file.h"
#include "app/view/painting.h"
#include "engine/stage/language_problems.h"
#include "tests/app_benchmarks/large_project.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QElapsedTimer>

namespace bw::testing {

// Edits among 10,000 records that are wholly translated into five languages, with the preview in one of them.
class LanguagesBenchmark : public QObject {
    Q_OBJECT

private slots:
    void anEdit()
    {
        const Scratch scratch;
        const exchange::Source starter = exchange::loadSample(exchange::starterSample.toString()).value();
        content::Content large = largeContent(starter.content, 10000);
        for (const std::string tag : {"pl", "de", "fr", "ja", "es"}) {
            QVERIFY(large.add(content::Kind::Language, schema::Value::Object{{"key", tag}}));
            std::vector<content::NewTranslation> all;
            content::TextCatalogue catalogue;
            for (const content::PlayerText* text : catalogue.of(large))
                all.push_back({text->path, tag + ' ' + text->source, text->source});
            for (const content::Edit& edit : translationEdits(large, tag, all))
                QVERIFY(content::apply(large, edit));
        }
        QVERIFY(storage::writeProject(scratch.path("large.battle"), large, starter.assetBytes));
        editor::Application application(scratch.path("large.battle"));
        QVERIFY(QTest::qWaitForWindowExposed(application.window()));
        editor::Editor& editor = application.editor();
        editor.preview()->setLanguage("pl");

        for (const schema::Path& page : {schema::Path{"skills", "flare"}, schema::Path{"languages", "pl"}}) {
            const double opening = millisecondsUntilShown(application, [&] { editor.selection()->reveal(page); });
            std::vector<double> times;
            for (int edit = 0; edit < 15; ++edit) {
                const std::string text = "Flare " + std::to_string(edit);
                const auto edits = page[0] == "skills"
                    ? std::vector{content::Edit::set(page / "description", text)}
                    : translationEdits(editor.project()->content(), "pl",
                                       {{{"skills", "flare", "name"}, text, "Flare"}});
                times.push_back(millisecondsUntilShown(application, [&] { editor.project()->apply("Edit", edits); }));
            }
            std::sort(times.begin(), times.end());
            qInfo("%s: %.0f ms to open; an edit takes %.1f ms, and the slowest %.1f ms", page[0].c_str(), opening,
                  times[times.size() / 2], times.back());
            QVERIFY(times[times.size() / 2] < 50);
        }

        view::ImageCache images;
        images.setSource(starter.assetBytes);
        stage::LanguageChecker checker;
        for (const char* run : {"first", "again"}) {
            QElapsedTimer timer;
            timer.start();
            checker.problems(large, view::hostFor(images));
            qInfo("Looking for cut text in every language, %s: %lld ms", run, timer.elapsed());
        }
    }
};

const bool languagesBenchmarkRegistered = registerSuite<LanguagesBenchmark>();

} // namespace bw::testing

#include "languages_benchmark.moc"
