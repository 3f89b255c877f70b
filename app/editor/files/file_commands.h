#pragma once

#include "app/editor/core/file_chooser.h"
#include "app/editor/files/exporter.h"

#include <QStringList>

namespace bw::editor {

// The File menu.
class FileCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(QStringList recent READ recent NOTIFY recentChanged)
    Q_PROPERTY(bool reopensLast READ reopensLast WRITE setReopensLast NOTIFY recentChanged)
    Q_PROPERTY(QStringList samples READ samples CONSTANT)
    Q_PROPERTY(bw::editor::Exporter* exporter READ exporter CONSTANT)

public:
    FileCommands(Project& project, Selection& selection);

    Exporter* exporter() { return &m_exporter; }

    // Opens `path`. If that is blank: the first time, a copy of the sample game; later, nothing or the last project.
    void openAtStart(const QString& path);
    QStringList recent() const;
    bool reopensLast() const;
    void setReopensLast(bool reopens);
    // The samples' names, capitalised.
    static QStringList samples();
    bool isOpenFile(const QString& path) const;
    // Where to propose a new file.
    QString besideProject(const QString& fileName) const;

    // Runs `go`, which closes the open project. If that would lose work, it asks the designer first.
    void leave(std::function<void()> go);
    // Opens the file without asking, even if it is already open.
    bool openAfresh(const QString& path);

    // On failure it shows the error, keeps the open project and returns false. It also returns false while the designer
    // is being asked about unsaved work.
    Q_INVOKABLE bool open(const QString& path);
    // If this returns false, the designer is asked about unsaved work, and `closeAgreed` may follow.
    Q_INVOKABLE bool mayClose();
    Q_INVOKABLE void discardAndLeave();
    Q_INVOKABLE void askSaveCopyAndLeave();
    // Opens the designer's own copy of a sample. The copy is made in the data folder the first time.
    Q_INVOKABLE void trySample(const QString& sample);
    Q_INVOKABLE QVariantList sampleCards() const;
    // Each is {path, name, detail}.
    Q_INVOKABLE QVariantList recentCards() const;
    Q_INVOKABLE void forget(const QString& path);
    Q_INVOKABLE void askNew();
    Q_INVOKABLE void askNewFromSample(const QString& sample);
    Q_INVOKABLE void askOpen();
    Q_INVOKABLE void askSaveCopy();
    Q_INVOKABLE void askExport();
    Q_INVOKABLE void askExportPage();
    Q_INVOKABLE void askExportGodot();
    Q_INVOKABLE void askExportWindows() { askExportGame(exchange::ExportKind::WindowsGame, QStringLiteral("Windows")); }
    Q_INVOKABLE void askExportLinux() { askExportGame(exchange::ExportKind::LinuxGame, QStringLiteral("Linux")); }
    Q_INVOKABLE void tintDialogs(QColor panel, QColor field, QColor text, QColor accent)
    {
        tintFileDialogs(panel, field, text, accent);
    }

signals:
    void recentChanged();
    void exportRefused();
    void openingFailed(const QString& path, const QString& fault);
    void leavingQuestioned();
    void closeAgreed();

private:
    void askCreate(const QString& fileName, const QString& sample);
    void create(const QString& path, const QString& sample);
    void askSaveCopyThen(const std::function<void()>& next);
    bool saveCopy(const QString& path);
    bool mayExport();
    void askExportGame(exchange::ExportKind kind, const QString& system);
    void askExportAs(const QString& title, const QString& filter, const QString& suffix);
    void setRecent(const QStringList& paths);

    Project& m_project;
    Exporter m_exporter;
    std::function<void()> m_leaving;
    bool m_isCloseAgreed = false;
};

} // namespace bw::editor
