#pragma once

#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace bw::testing {

struct Ran {
    int status = -1; // -1 after a crash.
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }

    // Parses output that has one JSON object a line. Returns all the objects, or those with the given "event".
    QList<QJsonObject> lines(const QString& event = {}) const
    {
        QList<QJsonObject> objects;
        for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject object = QJsonDocument::fromJson(line.toUtf8()).object();
            if (event.isEmpty() || object["event"] == event)
                objects << object;
        }
        return objects;
    }

    QJsonObject last() const { return QJsonDocument::fromJson(out.trimmed().section(u'\n', -1).toUtf8()).object(); }
};

// Runs the real program in a scratch folder, with no display and no locale.
class Shell : public Scratch {
public:
    Ran run(const QString& arguments, const QByteArray& input = {}, const QString& program = BATTLEWRIGHT_PROGRAM) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANG", "LC_ALL", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path());
        process.start(program, QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {finished ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    // The bytes of every file below a folder, by its path from there.
    QMap<QString, QByteArray> filesIn(const QString& folder) const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator all(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); all.hasNext();) {
            const QString file = all.next();
            files[QDir(path(folder)).relativeFilePath(file)] = bytesOf(file);
        }
        return files;
    }

    // Makes NAME.battle.
    void make(const QString& sample) const
    {
        if (run(QString("new %1.battle --sample %1").arg(sample)).status != 0)
            qFatal("Could not make the sample %s", qPrintable(sample));
    }
};

} // namespace bw::testing

// Checks that the command exits with this status, and that its standard error contains these words.
#define VERIFY_EXITS(ran, expected, words)                                                                             \
    do {                                                                                                               \
        const bw::testing::Ran& result = (ran);                                                                        \
        QVERIFY2(result.status == (expected) && result.err.contains(words),                                            \
                 qPrintable(QString::number(result.status) + ": " + result.err));                                      \
    } while (false)
