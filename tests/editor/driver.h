#pragma once

#include "app/editor/application.h"
#include "tests/runner/suite.h"

#include <QQuickItem>
#include <QTemporaryDir>

namespace bw::testing {

// Runs the real editor and uses it as a designer does. Controls are found by objectName: a field's is its dotted path
// in the record. Any warning fails the test, as does a control that is not there; after that, gestures do nothing.
class Driver {
public:
    // Starts with no settings, on a new copy of the starter.
    Driver();
    ~Driver();

    // Closes the window, and starts the editor again with the settings that it left, on the last project.
    void restart(const QString& projectPath = {});

    editor::Editor& editor() { return m_application->editor(); }
    QQuickWindow& window() { return *m_application->window(); }
    const content::Content& content() { return editor().project()->content(); }
    // "heroes.ada.level" as JSON, or "absent".
    std::string json(const std::string& dottedPath);
    // "heroes.ada"
    std::string selected();
    // A path in a folder that lasts as long as the driver.
    QString file(const QString& name) const { return m_folder.filePath(name); }

    // Null if no such control is visible.
    QQuickItem* find(const QString& name);
    bool shows(const QString& name) { return find(name) != nullptr; }
    bool inView(const QString& name);
    QString text(const QString& name);
    QString focused();
    // The title and the message of the prompt that is open, or blank.
    QString prompt();

    void scrollTo(const QQuickItem* item);
    void click(const QString& name, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    // Drags from the middle of one control to a place in another, given in fractions of its size.
    void drag(const QString& name, const QString& onto, QPointF place);
    void dragBy(const QString& name, QPoint offset);
    void dragBetween(QPoint from, QPoint to);
    void press(QKeyCombination keys);
    void type(const QString& text);
    // Replaces a box's text, without or with Enter.
    void retype(const QString& name, const QString& text);
    void enter(const QString& name, const QString& text);
    // Picks from the open picker, or from the one that the named control opens.
    void pick(const QString& label);
    void pick(const QString& name, const QString& label);
    void open(const QString& kindKey, const QString& title);
    // Makes a record of that kind and types its name.
    void create(const QString& kindKey, const QString& title);
    void menu(const QString& title, const QString& command);
    // Answers the file dialog that is open.
    void chooseFile(const QString& path);
    // Also waits for the dialog that follows.
    void chooseFolder(const QString& path);
    void cancelFileDialog();
    // Runs the preview on, without waiting for the wall clock. False if it never gets there.
    bool playUntil(const std::function<bool()>& done);
    QStringList previewLog();
    // Waits until the window has been laid out.
    void settle();

private:
    void start(const QString& projectPath);
    void awaitWindow();
    // Finds a control and scrolls it into view. If it is not there, fails the test and returns null.
    QQuickItem* reach(const QString& name);

    QTemporaryDir m_folder;
    std::unique_ptr<editor::Application> m_application;
};

} // namespace bw::testing
