#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace bw::testing {

// Checks that the source follows the layers of docs/architecture.md.
class LayersTest : public QObject {
    Q_OBJECT

    // A folder may use those that come after it. Every folder of source must be listed.
    // clang-format off
    const QStringList m_layers{
        "qml/shell", "qml/shell/find", "qml/shell/help", "qml/shell/safety", "qml/shell/start", "qml/sync", "qml/table",
        "qml/preview", "qml/route", "qml/languages", "qml/screens", "qml/looks", "qml/pages/hero", "qml/pages/enemy", "qml/pages/menu",
        "qml/pages/rules", "qml/pages/skill", "qml/pages/troop", "qml/pages/figures", "qml/pages", "qml/fields", "qml/sequences",
        "qml/reuse", "qml/balance", "qml/controls", "qml/player",

        "app/launcher", "app/cli/commands", "app/cli", "app/cli/output",
        "app/editor", "app/editor/records", "app/editor/table", "app/editor/sync", "app/editor/safety",
        "app/editor/files", "app/editor/start", "app/editor/find", "app/editor/balance", "app/editor/pages",
        "app/editor/reuse", "app/editor/languages", "app/editor/route", "app/editor/screens", "app/editor/sequences", "app/editor/looks",
        "app/editor/preview", "app/editor/form",
        "app/editor/core", "app/editor/translation", "app/extract",
        "app/player", "app/player/window", "app/view",
        "app/exchange/writeback", "app/exchange/writeback/rows", "app/exchange/writeback/core",
        "app/exchange/export", "app/exchange/rpgmaker", "app/exchange/strings", "app/exchange/sheet", "app/exchange", "app/exchange/text",
        "app/exchange/core",
        "app/storage", "app/document", "app/media",
        "app/platform/windows", "app/platform/linux", "app/platform/macos", "app/platform/posix", "app/platform",

        "engine/capi", "engine/capi/inner",
        "engine/stage/route", "engine/stage", "engine/stage/widgets", "engine/stage/sequence",
        "engine/stage/draw", "engine/stage/scene",
        "engine/wording",
        "engine/lab/balance", "engine/lab/analysis", "engine/lab/simulation",
        "engine/bots", "engine/bots/expert", "engine/bots/sensible",
        "engine/pack", "engine/playthrough", "engine/route",
        "engine/battle", "engine/battle/optimize", "engine/battle/steps", "engine/battle/compile",
        "engine/battle/turns", "engine/battle/rules", "engine/battle/ai", "engine/battle/queries",
        "engine/battle/model",
        "engine/content/validate", "engine/content/languages", "engine/content", "engine/content/records",
        "engine/content/looks", "engine/content/traits", "engine/content/steps", "engine/content/fields",
        "engine/formula", "engine/schema", "engine/grid", "engine/parallel"};
    // clang-format on

    static QString folderOf(const QString& file) { return file.section(u'/', 0, -2); }

    bool mayUse(const QString& file, const QString& other) const
    {
        const qsizetype layer = m_layers.indexOf(folderOf(file));
        return layer >= 0 && m_layers.indexOf(folderOf(other)) >= layer;
    }

    static bool mayUseLibrary(const QString& file, const QString& header)
    {
        static const QRegularExpression notForTheEngine("^<(Q|sqlite|chrono|ctime|time\\.h|ranges|format>|source_loc)");
        static const QRegularExpression sql("^<(sqlite|QSql|QtSql)");
        static const QRegularExpression operatingSystem(
            "^<(sys/|linux/|mach/"
            "|(unistd|fcntl|dirent|dlfcn|poll|pthread|semaphore|signal|termios|windows|io)\\.h|csignal)");
        if (file.startsWith("app/platform/"))
            return !header.startsWith("<Q");
        return !header.contains(operatingSystem) && !(file.startsWith("engine/") && header.contains(notForTheEngine))
            && (file.startsWith("app/storage/") || !header.contains(sql));
    }

    bool mayInclude(const QString& file, const QString& included) const
    {
        if (included.startsWith(u'<'))
            return mayUseLibrary(file, included);
        const QString other = included.mid(1).chopped(1);
        // Every part of the C interface may include its public header.
        if (other.endsWith(".moc") || (other == "engine/capi/battlewright.h" && file.startsWith("engine/capi/")))
            return true;
        // The player ships with games, so it links no editor and no SQL.
        static const QRegularExpression ofThePlayer("^app/(player|view|media|platform)/");
        if (file.contains(ofThePlayer) && other.startsWith("app/") && !other.contains(ofThePlayer))
            return false;
        return mayUse(file, other) && (!file.startsWith("app/platform/") || other.startsWith("app/platform/"));
    }

    // The source files' texts, by path from the project's root.
    static QMap<QString, QString> sources(const QStringList& tops, const QStringList& patterns)
    {
        const QDir root(BATTLEWRIGHT_SOURCE_DIR);
        QMap<QString, QString> found;
        for (const QString& top : tops) {
            for (QDirIterator files(root.filePath(top), patterns, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                found[root.relativeFilePath(path)] = QString::fromUtf8(bytesOf(path));
            }
        }
        return found;
    }

private slots:
    void theRuleRefusesWhatItShould()
    {
        QVERIFY(mayInclude("app/cli/commands/play.cpp", "\"engine/bots/bot.h\""));
        QVERIFY(mayInclude("app/platform/posix/files.cpp", "<unistd.h>"));
        QVERIFY(!mayInclude("engine/content/records/hero.h", "\"engine/battle/battle.h\""));
        QVERIFY(!mayInclude("engine/content/records/hero.h", "\"../battle/battle.h\""));
        QVERIFY(!mayInclude("engine/battle/queries/costs.cpp", "\"engine/battle/rules/pools.h\""));
        QVERIFY(!mayInclude("engine/battle/unlisted/new.cpp", "\"engine/battle/model/event.h\""));
        QVERIFY(!mayInclude("engine/battle/battle.cpp", "<QString>"));
        QVERIFY(!mayInclude("engine/battle/battle.cpp", "<chrono>"));
        QVERIFY(!mayInclude("app/player/main.cpp", "\"app/storage/project_file.h\""));
        QVERIFY(!mayInclude("app/editor/core/project.cpp", "<sqlite3.h>"));
        QVERIFY(!mayInclude("app/storage/files.cpp", "<sys/stat.h>"));
        QVERIFY(!mayInclude("app/platform/files.h", "<QString>"));
        QVERIFY(!mayUse("qml/controls/Card.qml", "qml/fields/Field.qml"));
    }

    void includesRunOneWay()
    {
        const QRegularExpression include("^\\s*#\\s*include\\s*(\\S+)", QRegularExpression::MultilineOption);
        const QMap<QString, QString> files = sources({"app", "engine"}, {"*.h", "*.cpp"});
        QVERIFY(files.size() > 100);
        QStringList breaches;
        for (const auto& [file, text] : files.asKeyValueRange()) {
            for (const auto& match : include.globalMatch(text)) {
                if (!mayInclude(file, match.captured(1)))
                    breaches << file + " includes " + match.captured(1);
            }
        }
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
    }

    // QML files are one flat module, so what counts is which types a file creates.
    void qmlTypesAreUsedOneWay()
    {
        QMap<QString, QString> files = sources({"qml"}, {"*.qml"});
        files.removeIf([](const auto& file) { return file.key().startsWith("qml/player/"); });
        QMap<QString, QString> fileOfType;
        for (const QString& file : files.keys())
            fileOfType[QFileInfo(file).baseName()] = file;
        const QRegularExpression comment("/[/].*");
        const QRegularExpression creation(R"(\b([A-Z]\w+) \{)");
        QStringList breaches;
        int uses = 0;
        for (const auto& [file, text] : files.asKeyValueRange()) {
            for (const auto& match : creation.globalMatch(text.remove(comment))) {
                const QString other = fileOfType.value(match.captured(1));
                uses += other.isEmpty() ? 0 : 1;
                if (!other.isEmpty() && !mayUse(file, other))
                    breaches << file + " uses " + other;
            }
        }
        QVERIFY(uses > 100);
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
    }

    // Qt 6.8 may free a type that is written in QML, as its own controls are, while a signature still names it.
    void qmlSignaturesNameOnlyTypesWrittenInCpp()
    {
        const QMap<QString, QString> files = sources({"qml"}, {"*.qml"});
        const QString headers = sources({"app"}, {"*.h"}).values().join(u'\n');
        const QStringList ofQt{"T", "Item", "KeyEvent", "MouseEvent"};
        const QRegularExpression signature(R"(\b(function|signal) \w+\(.*)");
        const QRegularExpression type(R"(: (?:list<)?([A-Z]\w*))");
        QStringList breaches;
        for (const auto& [file, text] : files.asKeyValueRange()) {
            for (const auto& line : signature.globalMatch(text)) {
                for (const auto& match : type.globalMatch(line.captured())) {
                    const QString name = match.captured(1);
                    if (!ofQt.contains(name) && !headers.contains("class " + name + ' '))
                        breaches << file + " names " + name;
                }
            }
        }
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
    }

    void noFolderIsTooLargeToTakeIn()
    {
        constexpr int maxFiles = 42;
        QMap<QString, int> counts;
        for (const QString& file : sources({"app", "engine", "qml", "tests"}, {"*.h", "*.cpp", "*.qml"}).keys())
            ++counts[folderOf(file)];
        QVERIFY(counts.size() > 50);
        for (const auto& [folder, count] : counts.asKeyValueRange())
            QVERIFY2(count <= maxFiles, qPrintable(QString("%1 has %2 files.").arg(folder).arg(count)));
    }
};

const bool layersRegistered = registerSuite<LayersTest>();

} // namespace bw::testing

#include "layers_test.moc"
