#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

namespace bw::testing {

// Runs the current test function again in a process of its own, which can be killed. Windows has no fork.
struct Child {
    Child(const QObject* suite, const QStringList& given)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("BATTLEWRIGHT_CHILD", given.join(u'\n'));
        environment.remove("BATTLEWRIGHT_SHARES");
        process.setProcessEnvironment(environment);
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationFilePath(),
                      {QString(suite->metaObject()->className()).section(u':', -1), QTest::currentTestFunction()});
    }

    // In the child, what it was given. Otherwise empty.
    static QStringList arguments()
    {
        return qEnvironmentVariable("BATTLEWRIGHT_CHILD").split(u'\n', Qt::SkipEmptyParts);
    }

    // False if it had already ended.
    bool kill()
    {
        process.kill();
        return process.waitForFinished(-1) && process.exitStatus() == QProcess::CrashExit;
    }

    QProcess process;
};

} // namespace bw::testing
