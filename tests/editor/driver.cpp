#include "tests/editor/driver.h"

#include "app/exchange/samples.h"
#include "engine/schema/json.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>

namespace bw::testing {
namespace {

QQuickItem* findBelow(QQuickItem* item, const QString& name)
{
    if (!item->isVisible())
        return nullptr;
    if (item->objectName() == name)
        return item;
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = findBelow(child, name))
            return found;
    }
    return nullptr;
}

QRectF sceneRect(const QQuickItem* item)
{
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

QPoint middle(const QQuickItem* item)
{
    return sceneRect(item).center().toPoint();
}

bool isWhollyInView(const QQuickItem* item)
{
    for (const QQuickItem* above = item; above; above = above->parentItem()) {
        if ((above->clip() || !above->parentItem())
            && !sceneRect(above).adjusted(-1, -1, 1, 1).contains(sceneRect(item)))
            return false;
    }
    return item != nullptr;
}

void answerFileDialog(const QString& path)
{
    const QPointer dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    QVERIFY2(dialog, "No file dialog is open.");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QTRY_VERIFY(!dialog);
}

} // namespace

Driver::Driver()
{
    // The only warning that is allowed is the offscreen platform's own.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    QSettings().clear();
    QDir data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    data.removeRecursively();
    const QString starter = data.filePath("Starter.battle");
    if (!data.mkpath(data.path()) || !exchange::newProject(starter))
        qFatal("Could not copy the starter.");
    start(starter);
    editor().files()->setReopensLast(true);
}

Driver::~Driver()
{
    // Saves a screenshot, to show what a failed test saw.
    if (const QString path = qEnvironmentVariable("BATTLEWRIGHT_FAILURE_SHOTS");
        !path.isEmpty() && QTest::currentTestFailed())
        window().grabWindow().save(path + u'/' + QTest::currentTestFunction() + ".png");
}

void Driver::restart(const QString& projectPath)
{
    window().close();
    m_application.reset();
    start(projectPath);
}

void Driver::start(const QString& projectPath)
{
    m_application = std::make_unique<editor::Application>(projectPath);
    if (!m_application->window())
        qFatal("The editor's QML did not load.");
    awaitWindow();
}

std::string Driver::json(const std::string& dottedPath)
{
    // A union's tag is not a field, so it is read from the union.
    schema::Path path = schema::parsePath(dottedPath);
    const bool isTag = path.back() == schema::tagKey;
    if (isTag)
        path.pop_back();
    const auto found = content::locate(content(), path);
    if (!found || found->value.isNull())
        return "absent";
    return schema::toJson(isTag ? found->value[schema::tagKey] : found->value);
}

std::string Driver::selected()
{
    return schema::dotted(editor().selection()->record().path());
}

QQuickItem* Driver::find(const QString& name)
{
    return findBelow(window().contentItem(), name);
}

bool Driver::inView(const QString& name)
{
    return isWhollyInView(find(name));
}

QString Driver::text(const QString& name)
{
    const QQuickItem* item = find(name);
    return item ? item->property("text").toString() : QString();
}

QString Driver::focused()
{
    return window().activeFocusItem() ? window().activeFocusItem()->objectName() : QString();
}

QString Driver::prompt()
{
    for (const QObject* object : window().findChildren<QObject*>()) {
        if (object->inherits("QQuickPopup") && object->property("visible").toBool())
            return object->property("title").toString() + u'\n' + object->property("message").toString();
    }
    return {};
}

QQuickItem* Driver::reach(const QString& name)
{
    if (QTest::currentTestFailed())
        return nullptr;
    // What background work has just put on the screen has no place until it is laid out.
    QEvent frame(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&window(), &frame);
    QCoreApplication::sendEvent(&window(), &frame);
    QQuickItem* item = find(name);
    if (!item) {
        QTest::qFail(qPrintable("No visible control is named " + name), __FILE__, __LINE__);
        return nullptr;
    }
    scrollTo(item);
    return item;
}

void Driver::scrollTo(const QQuickItem* item)
{
    for (QQuickItem* above = item->parentItem(); above && !isWhollyInView(item); above = above->parentItem()) {
        if (!above->inherits("QQuickFlickable"))
            continue;
        const QPointF offset = middle(item) - middle(above);
        for (const auto& [position, extent, size, shift] :
             {std::tuple("contentY", "contentHeight", above->height(), offset.y()),
              std::tuple("contentX", "contentWidth", above->width(), offset.x())}) {
            const double most = std::max(0.0, above->property(extent).toDouble() - size);
            above->setProperty(position, std::clamp(above->property(position).toDouble() + shift, 0.0, most));
        }
    }
}

void Driver::click(const QString& name, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    if (const QQuickItem* item = reach(name)) {
        QTest::mouseClick(&window(), button, modifiers, middle(item));
        settle();
    }
}

void Driver::drag(const QString& name, const QString& onto, QPointF place)
{
    const QQuickItem* target = reach(onto);
    if (const QQuickItem* item = reach(name)) {
        const QPointF goal(target->width() * place.x(), target->height() * place.y());
        dragBetween(middle(item), target->mapToScene(goal).toPoint());
    }
}

void Driver::dragBy(const QString& name, QPoint offset)
{
    if (const QQuickItem* item = reach(name))
        dragBetween(middle(item), middle(item) + offset);
}

void Driver::dragBetween(QPoint from, QPoint to)
{
    constexpr int moves = 5;
    QTest::mouseMove(&window(), from);
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    for (int move = 1; move <= moves; ++move)
        QTest::mouseMove(&window(), from + (to - from) * move / moves);
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, to);
    settle();
}

void Driver::press(QKeyCombination keys)
{
    QTest::keyClick(&window(), keys.key(), keys.keyboardModifiers());
    settle();
}

void Driver::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(&window(), letter.toLatin1());
    settle();
}

void Driver::retype(const QString& name, const QString& text)
{
    click(name);
    press(Qt::CTRL | Qt::Key_A);
    press(Qt::Key_Backspace);
    type(text);
}

void Driver::enter(const QString& name, const QString& text)
{
    retype(name, text);
    press(Qt::Key_Return);
}

void Driver::pick(const QString& label)
{
    if (!inView("option:" + label))
        type(label);
    click("option:" + label);
}

void Driver::pick(const QString& name, const QString& label)
{
    click(name);
    pick(label);
}

void Driver::open(const QString& kindKey, const QString& title)
{
    click("kind:" + kindKey);
    if (!inView("record:" + title))
        retype("recordFilter", title);
    click("record:" + title);
}

void Driver::create(const QString& kindKey, const QString& title)
{
    click("kind:" + kindKey);
    click("newRecord");
    type(title);
    press(Qt::Key_Return);
}

void Driver::menu(const QString& title, const QString& command)
{
    click("menuBar:" + title);
    click("menu:" + command);
}

void Driver::chooseFile(const QString& path)
{
    answerFileDialog(path);
    awaitWindow();
}

void Driver::chooseFolder(const QString& path)
{
    answerFileDialog(path);
    QTRY_VERIFY(QApplication::activeModalWidget());
}

void Driver::cancelFileDialog()
{
    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
    awaitWindow();
}

bool Driver::playUntil(const std::function<bool()>& done)
{
    view::ShowRunner& runner = *editor().preview()->runner();
    for (int tick = 0; tick < 5000 && !done(); ++tick) {
        runner.show()->tick(5);
        runner.refresh();
    }
    return done();
}

QStringList Driver::previewLog()
{
    QStringList lines;
    const editor::LogModel& log = *editor().preview()->log();
    for (int row = 0; row < log.rowCount(); ++row)
        lines << log.data(log.index(row), log.roleNames().key("line")).toString();
    return lines;
}

void Driver::awaitWindow()
{
    window().requestActivate();
    // What was chosen in a dialog may close the window.
    QVERIFY(QTest::qWaitFor([this] { return window().isActive() || !window().isVisible(); }));
    settle();
}

void Driver::settle()
{
    // A popup is placed by the layout of the frame before.
    for (int frame = 0; frame < 2 && window().isExposed(); ++frame) {
        QSignalSpy laidOut(&window(), &QQuickWindow::afterAnimating);
        window().update();
        QVERIFY(laidOut.wait());
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace bw::testing
