#include "app/editor/files/exporter.h"

#include "app/editor/core/problem_list.h"
#include "app/editor/core/text.h"

#include <QDir>
#include <QEventLoop>

namespace bw::editor {

Exporter::Exporter(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
}

void Exporter::reveal(const QString& path)
{
    m_selection.reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

bool Exporter::isInstalled(exchange::ExportKind kind)
{
    const schema::Result<void> installed = exchange::checkInstalled(kind);
    if (!installed)
        tellFailure(kind, {installed.error()});
    return installed.has_value();
}

void Exporter::exportTo(exchange::ExportKind kind, const QString& path, bool mayReplace)
{
    const exchange::ExportRequest request{kind, path, m_project.path(), {}};
    m_fileName = QFileInfo(path).fileName();
    emit started();
    m_job.start([this, request, mayReplace, content = m_project.content(), bytes = m_project.document()->assetBytes()](
                    parallel::Progress& progress, const BackgroundJob::Report& report) {
        const exchange::Exported exported = exchange::exportAs(request, content, bytes, {mayReplace, &progress});
        report([this, request, exported] {
            // The progress dialog closes first, so that the next prompt gets the keyboard focus.
            m_job.cancel();
            if (exported)
                tell(request, *exported);
            else
                tellFailure(request.kind, exported.error());
        });
    });
    QEventLoop waiting;
    connect(&m_job, &BackgroundJob::runningChanged, &waiting, &QEventLoop::quit);
    waiting.exec();
    // The window may have been closed.
    m_job.cancel();
}

void Exporter::tellFailure(exchange::ExportKind kind, const schema::Problems& errors)
{
    using enum exchange::ExportKind;
    QStringList messages;
    for (const schema::Problem& problem : errors)
        messages << translatedMessage(problem.message);
    emit m_project.alerted(kind == Pack        ? tr("The pack could not be exported")
                               : kind == Page  ? tr("The page could not be exported")
                               : kind == Godot ? tr("The Godot project could not be exported")
                                               : tr("The game could not be exported"),
                           messages.join(u'\n'));
}

void Exporter::tell(const exchange::ExportRequest& request, const schema::Problems& warnings)
{
    const QString file = exchange::exportedFile(request, m_project.content());
    emit m_project.noticed(tr("Exported %1").arg(QDir::toNativeSeparators(file)));
    m_warnings.clear();
    for (const schema::Problem& warning : warnings) {
        const std::optional<content::RecordId> id = content::recordOf(warning.path);
        const content::RecordPtr record = id ? m_project.content().find(id->kind, id->key) : nullptr;
        const QString place = record ? translatedLabel(content::info(id->kind).singular) + ": " + toQt(record->title())
                                     : tr("The project");
        m_warnings << QVariantMap{
            {"place", place}, {"detail", problemText(warning)}, {"path", toQt(schema::dotted(warning.path))}};
    }
    if (!m_warnings.isEmpty())
        emit warned();
}

} // namespace bw::editor
