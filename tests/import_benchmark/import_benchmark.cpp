#include "app/exchange/rpgmaker/import.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QElapsedTimer>

namespace bw::testing {

// BATTLEWRIGHT_GAMES names a folder of RPG Maker games. Each is read, converted and written as a project.
class ImportBenchmark : public QObject {
    Q_OBJECT

private slots:
    void eachGameImportsInUnderTwoSeconds()
    {
        const QString folder = qEnvironmentVariable("BATTLEWRIGHT_GAMES");
        const QFileInfoList games = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY2(!folder.isEmpty() && !games.isEmpty(), "Set BATTLEWRIGHT_GAMES to a folder of games.");
        qint64 slowest = 0;
        for (const QFileInfo& game : games) {
            const Scratch scratch;
            QElapsedTimer timer;
            timer.start();
            QVERIFY(exchange::rpgmaker::importGameAs(game.filePath(), scratch.path("game.battle")));
            slowest = std::max(slowest, timer.elapsed());
            qInfo("%s: %lld ms", qPrintable(game.fileName()), timer.elapsed());
        }
        QVERIFY(slowest < 2000);
    }
};

const bool importBenchmarkRegistered = registerSuite<ImportBenchmark>();

} // namespace bw::testing

#include "import_benchmark.moc"
