#pragma once

#include "app/editor/core/background_job.h"
#include "app/editor/core/selection.h"
#include "app/exchange/export/export.h"

#include <QVariantList>

namespace bw::editor {

// Writes a pack, a web page, a Godot project or a game while the window shows its progress, and then shows any
// warnings.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bw::editor::BackgroundJob* job READ job CONSTANT)
    Q_PROPERTY(QString fileName MEMBER m_fileName NOTIFY started)
    // Each is {place, detail, path}.
    Q_PROPERTY(QVariantList warnings MEMBER m_warnings NOTIFY warned)

public:
    Exporter(Project& project, Selection& selection);

    BackgroundJob* job() { return &m_job; }
    // If not, it says what is missing.
    bool isInstalled(exchange::ExportKind kind);
    // Like a modal dialog, it returns only when the export has finished or been cancelled.
    void exportTo(exchange::ExportKind kind, const QString& path, bool mayReplace);
    Q_INVOKABLE void reveal(const QString& path);

signals:
    void started();
    void warned();

private:
    void tellFailure(exchange::ExportKind kind, const schema::Problems& errors);
    void tell(const exchange::ExportRequest& request, const schema::Problems& warnings);

    Project& m_project;
    Selection& m_selection;
    BackgroundJob m_job;
    QString m_fileName;
    QVariantList m_warnings;
};

} // namespace bw::editor
