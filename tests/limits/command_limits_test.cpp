#include "tests/limits/oversized.h"

#include <QProcess>

namespace bw::testing {

class CommandLimitsTest : public QObject {
    Q_OBJECT

    const std::vector<Oversized> m_inputs = oversizedInputs(0);

private slots:
    void theRefusalNamesTheLimit_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(m_inputs); ++index)
            QTest::newRow(qPrintable(m_inputs[index].name)) << index;
    }

    void theRefusalNamesTheLimit()
    {
        QFETCH(int, index);
        const Oversized& input = m_inputs[index];
        const Scratch scratch;
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(BATTLEWRIGHT_PROGRAM, input.prepare(scratch));
        QVERIFY(program.waitForFinished(-1));
        const QByteArray said = program.readAll();
        QVERIFY2(said.contains(input.words), said.left(1000).constData());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), input.status);
    }

    void aStreamIsReadUpToItsLimit()
    {
        const Scratch scratch;
        const auto said = [&](const QString& line) {
            QProcess shell;
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.setWorkingDirectory(scratch.path());
            shell.start("sh", {"-c", line, BATTLEWRIGHT_PROGRAM});
            shell.waitForFinished();
            return shell.readAll();
        };
        const QByteArray played = said(R"("$0" new a.battle >made && "$0" play a.battle --json --record a.json)");
        QVERIFY2(played.contains("victory"), played.constData());
        QCOMPARE(said(R"(cat a.json | "$0" play a.battle --json --replay /dev/stdin)"), played);
        QVERIFY(said(R"(yes | "$0" play a.battle --replay /dev/stdin)").contains("limit of 64 MB"));
    }
};

const bool commandLimitsRegistered = registerSuite<CommandLimitsTest>();

} // namespace bw::testing

#include "command_limits_test.moc"
