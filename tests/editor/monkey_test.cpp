#include "tests/editor/driver.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QWidget>

namespace bw::testing {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomGesturesRaiseNoWarningAndCanAllBeUndone_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("tab");
        QTest::addColumn<int>("seed");
        const int rounds = std::max(1, qEnvironmentVariableIntValue("BATTLEWRIGHT_MONKEY_ROUNDS"));
        for (int seed = 0; seed < rounds; ++seed) {
            for (const char* place :
                 {"troops Formation", "troops Events", "troops Field", "enemies AI", "enemies Phases", "skills Use",
                  "heroes Equipment", "classes Growth", "rules Damage", "menus "})
                QTest::addRow("%s %d", place, seed)
                    << QString(place).section(u' ', 0, 0) << QString(place).section(u' ', 1) << seed;
        }
    }

    void randomGesturesRaiseNoWarningAndCanAllBeUndone()
    {
        QFETCH(QString, kind);
        QFETCH(QString, tab);
        QFETCH(int, seed);
        Driver ui;
        const content::Content original = ui.content();
        ui.click("kind:" + kind);
        if (!tab.isEmpty())
            ui.click("tab:" + tab);

        QRandomGenerator random(seed);
        const std::array<QKeyCombination, 11> keys{
            Qt::Key_Return,      Qt::Key_Escape, Qt::Key_Delete,       Qt::Key_Down,         Qt::Key_Space,
            Qt::Key_7,           Qt::Key_X,      Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_D,
            Qt::ALT | Qt::Key_Up};
        for (int gesture = 0; gesture < 120 && !QTest::currentTestFailed(); ++gesture) {
            const QStringList names = ui.controlsOfThePage();
            if (names.isEmpty() || random.bounded(3) == 0)
                ui.press(keys[random.bounded(static_cast<int>(keys.size()))]);
            else
                ui.click(names[random.bounded(static_cast<int>(names.size()))]);
            if (QApplication::activeModalWidget())
                ui.cancelFileDialog();
        }

        editor::Project& project = *ui.editor().project();
        project.commitTyping();
        QVERIFY(!project.property("lastEditFailed").toBool());
        QVERIFY(project.canUndo() || project.canRedo());
        while (project.canUndo() && !QTest::currentTestFailed())
            ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == original);
    }
};

const bool monkeyTestRegistered = registerSuite<MonkeyTest>();

} // namespace bw::testing

#include "monkey_test.moc"
