#pragma once

#include "app/editor/editor.h"
#include "app/editor/translation/installed_language.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace bw::editor {

// The editor's window and everything behind it. The program and the tests both make one.
class Application {
public:
    // Unless a language has been chosen, the editor speaks the first of `systemLanguages` that it has, or English.
    explicit Application(const QString& projectPath, const QStringList& systemLanguages = {});

    // Null if the QML could not be loaded.
    QQuickWindow* window() const;
    Editor& editor() { return m_editor; }

private:
    InstalledLanguage m_language;
    Editor m_editor;
    QQmlApplicationEngine m_engine;
};

} // namespace bw::editor
