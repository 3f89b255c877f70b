#include "app/exchange/load_source.h"
#include "engine/content/looks/looks.h"
#include "engine/content/published.h"
#include "tests/app/support.h"
#include "tests/formats/frozen.h"

#include <QCryptographicHash>

namespace bw::testing {
namespace {

QByteArray frozenAssetBytes(const QString& key, const QString& file)
{
    return bytesOf(frozenPath("game/assets/" + key + '.' + QFileInfo(file).suffix()));
}

// The text form as plain JSON, read by none of our own code: {"heroes": [{"key": "ada", …}, …], …}.
QJsonObject frozenRecords()
{
    QJsonObject kinds;
    for (const QFileInfo& folder : QDir(frozenPath("game")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::map<double, QJsonObject> byPosition;
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.json"})) {
            QJsonObject record = jsonObjectIn(file.filePath());
            record["key"] = file.baseName();
            if (folder.fileName() == "assets") {
                const QByteArray bytes = frozenAssetBytes(file.baseName(), record["file"].toString());
                record["hash"] = QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
            }
            const double position = record.take("position").toDouble();
            byPosition[position] = record;
        }
        QJsonArray records;
        for (const auto& [position, record] : byPosition)
            records << record;
        kinds[folder.fileName()] = records;
    }
    return kinds;
}

} // namespace

class FrozenProjectsTest : public QObject {
    Q_OBJECT

    // Defaults are left out on both sides, so a field that is added later makes no difference.
    static void verifyWhole(const QString& path, const QJsonObject& expected = frozenRecords())
    {
        const exchange::Source source = must(exchange::loadSource(path));
        const QJsonObject read =
            QJsonDocument::fromJson(QByteArray::fromStdString(schema::toJson(content::toValue(source.content))))
                .object();
        QCOMPARE(read.keys(), expected.keys());
        for (const QString& kind : expected.keys()) {
            QCOMPARE(read[kind].toArray().size(), expected[kind].toArray().size());
            for (qsizetype index = 0; index < expected[kind].toArray().size(); ++index)
                QCOMPARE(read[kind][index], expected[kind][index]);
        }
        for (const content::RecordPtr& record : source.content.records(content::Kind::Asset)) {
            const auto& asset = static_cast<const content::Asset&>(*record);
            QCOMPARE(QByteArray::fromStdString(source.assetBytes(asset.hash).value_or("missing")),
                     frozenAssetBytes(QString::fromStdString(asset.key), QString::fromStdString(asset.file)));
        }
    }

private slots:
    void opensWhole_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"game.battle", "game", "game.battlepack"})
            QTest::newRow(name) << name;
    }

    void opensWhole()
    {
        QFETCH(QString, name);
        const FrozenShell shell;
        verifyWhole(shell.path(name));
        VERIFY_EXITS(shell.run("check " + name), 0, "");
    }

    void staysWholeThroughTodaysForms()
    {
        const FrozenShell shell;
        VERIFY_EXITS(shell.run("dump game.battle -o today"), 0, "");
        VERIFY_EXITS(shell.run("load today -o today.battle"), 0, "");
        verifyWhole(shell.path("today.battle"));
        VERIFY_EXITS(shell.run("export today.battle -o today.battlepack"), 0, "");
        const content::Content project = must(exchange::loadSource(shell.path("game"))).content;
        QVERIFY(must(exchange::loadSource(shell.path("today.battlepack"))).content == content::published(project));
    }

    void theProjectTakesAnEditAndKeepsTheRest()
    {
        const FrozenShell shell;
        shell.write("heroes.csv", "key,name,level\nada,Ada,9\n");
        VERIFY_EXITS(shell.run("csv import game.battle heroes heroes.csv"), 0, "");
        QJsonObject expected = frozenRecords();
        QJsonArray heroes = expected["heroes"].toArray();
        QJsonObject ada = heroes[0].toObject();
        ada["level"] = 9;
        heroes[0] = ada;
        expected["heroes"] = heroes;
        verifyWhole(shell.path("game.battle"), expected);
    }

    void theTextFormTakesADump()
    {
        const FrozenShell shell;
        VERIFY_EXITS(shell.run("dump game.battle -o game"), 0, "");
        verifyWhole(shell.path("game"));
    }
};

const bool frozenProjectsRegistered = registerSuite<FrozenProjectsTest>();

} // namespace bw::testing

#include "frozen_projects_test.moc"
