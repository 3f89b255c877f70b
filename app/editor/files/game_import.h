#pragma once

#include "app/editor/core/selection.h"
#include "app/editor/files/file_commands.h"
#include "app/exchange/rpgmaker/import.h"

#include <atomic>
#include <future>

namespace bw::editor {

// File → Import: makes a new project from an RPG Maker game, on another thread, and keeps the report.
class GameImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bool running MEMBER m_running NOTIFY progressed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressed)
    // Blank unless the open project has just been imported.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY reportChanged)
    // One {cause, place, detail, path} for each warning. Only the first of a group has the cause.
    Q_PROPERTY(QVariantList report MEMBER m_report NOTIFY reportChanged)

public:
    GameImport(Project& project, Selection& selection, FileCommands& files);
    ~GameImport() override { m_isStopped = true; }

    Q_INVOKABLE void ask();
    Q_INVOKABLE void stop() { m_isStopped = true; }
    Q_INVOKABLE void showReport() { emit reportWanted(); }
    Q_INVOKABLE void reveal(const QString& path);

signals:
    void progressed();
    void reportChanged();
    void reportWanted();

private:
    void start(const QString& folder, const QString& path);
    void show(bool running, double progress);
    void finish(const schema::Result<exchange::rpgmaker::Imported>& imported, const QString& path);

    Project& m_project;
    Selection& m_selection;
    FileCommands& m_files;
    bool m_running = false;
    double m_progress = 0;
    QString m_summary;
    QVariantList m_report;
    std::atomic<bool> m_isStopped = false;
    std::future<void> m_worker; // Declared last, so that the thread ends before the other members are destroyed.
};

} // namespace bw::editor
