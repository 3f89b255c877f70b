#pragma once

#include "app/editor/editor.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace bw::editor {

// The editor's window and everything behind it. The program and the tests both make one.
class Application {
public:
    explicit Application(const QString& projectPath);

    // Null if the QML could not be loaded.
    QQuickWindow* window() const;
    Editor& editor() { return m_editor; }

private:
    Editor m_editor;
    QQmlApplicationEngine m_engine;
};

} // namespace bw::editor
