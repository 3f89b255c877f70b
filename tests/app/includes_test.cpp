#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace bw::testing {

// The one-way rule of docs/architecture.md.
class IncludesTest : public QObject {
    Q_OBJECT

    // A room may include those after it.
    const QStringList m_rooms{
        "app/cli",        "app/editor",    "app/player",         "app/view",     "app/exchange",  "app/storage",
        "app/document",   "app/media",     "engine/rehearsal",   "engine/capi",  "engine/stage",  "engine/wording",
        "engine/lab",     "engine/pack",   "engine/playthrough", "engine/route", "engine/battle", "engine/content",
        "engine/formula", "engine/schema", "engine/grid"};

    bool allowed(const QString& file, const QString& included) const
    {
        const QString room = file.section(u'/', 0, 1);
        if (!m_rooms.contains(room))
            return false;
        if (included.startsWith(u'<')) {
            static const QRegularExpression notForTheEngine(
                "^<(Q|sqlite|chrono|ctime|time\\.h|ranges|format>|source_loc)");
            static const QRegularExpression sql("^<(sqlite|QSql|QtSql)");
            return !(room.startsWith("engine/") && included.contains(notForTheEngine))
                && (room == "app/storage" || !included.contains(sql));
        }
        const QString other = included.mid(1).section(u'/', 0, 1);
        if (room == "app/view" || room == "app/player") {
            if (other.startsWith("app/") && other != room && other != "app/view" && other != "app/media")
                return false;
        }
        return included.endsWith(".moc\"") || m_rooms.indexOf(other) >= m_rooms.indexOf(room);
    }

private slots:
    void theRuleRefusesWhatItShould()
    {
        QVERIFY(allowed("app/cli/play.cpp", "\"engine/lab/bot.h\""));
        QVERIFY(!allowed("engine/content/hero.h", "\"engine/battle/battle.h\""));
        QVERIFY(!allowed("engine/content/hero.h", "\"../battle/battle.h\""));
        QVERIFY(!allowed("engine/battle/battle.cpp", "<QString>"));
        QVERIFY(!allowed("engine/battle/battle.cpp", "<chrono>"));
        QVERIFY(!allowed("app/player/main.cpp", "\"app/storage/project_file.h\""));
        QVERIFY(!allowed("app/editor/project.cpp", "<sqlite3.h>"));
    }

    void includesRunOneWay()
    {
        const QDir root(BATTLEWRIGHT_SOURCE_DIR);
        const QRegularExpression include(R"(^\s*#\s*include\s*(\S+))", QRegularExpression::MultilineOption);
        QStringList breaches;
        int seen = 0;
        for (const char* top : {"app", "engine"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                for (const auto& match : include.globalMatch(QString::fromUtf8(bytesOf(files.filePath())))) {
                    ++seen;
                    if (!allowed(file, match.captured(1)))
                        breaches << file + " includes " + match.captured(1);
                }
            }
        }
        QVERIFY(seen > 100);
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
    }
};

const bool includesRegistered = registerSuite<IncludesTest>();

} // namespace bw::testing

#include "includes_test.moc"
