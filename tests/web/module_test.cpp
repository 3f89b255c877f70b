#include "tests/web/node.h"

namespace bw::testing {

// Runs each case of module_cases.mjs in Node.
class ModuleTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    Ran node(const QStringList& arguments) const
    {
        return runNode(m_shell, "module_cases.mjs", QStringList{"game.battlepack"} + arguments);
    }

private slots:
    void initTestCase()
    {
        m_shell.make("starter");
        QCOMPARE(m_shell.run("dump starter.battle -o game").status, 0);
        m_shell.write("game/routes/lane.json",
                      QByteArray("{'tiles': ['S..G'], 'encounters': [{'troop': 'ruins-patrol', 'column': 2}]}")
                          .replace('\'', '"'));
        QCOMPARE(m_shell.run("export game -o game.battlepack").status, 0);
    }

    void holds_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList names = node({}).out.split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void holds()
    {
        QFETCH(QString, name);
        VERIFY_EXITS(node({name}), 0, "");
    }
};

const bool moduleRegistered = registerSuite<ModuleTest>();

} // namespace bw::testing

#include "module_test.moc"
