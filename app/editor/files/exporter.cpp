#include "app/editor/files/exporter.h"

#include "app/editor/core/problem_list.h"
#include "app/editor/core/text.h"
#include "app/exchange/export/export_godot.h"
#include "app/exchange/export/export_page.h"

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

void Exporter::exportTo(const QString& path, bool mayReplace)
{
    m_fileName = QFileInfo(path).fileName();
    emit started();
    m_job.start([this, path, mayReplace, content = m_project.content(), bytes = m_project.document()->assetBytes(),
                 source = m_project.path()](parallel::Progress& progress, const BackgroundJob::Report& report) {
        const exchange::ExportControl control{mayReplace, &progress};
        const exchange::Exported exported = QFileInfo(path).isDir()
            ? exchange::exportGodot(content, bytes, path, source, control)
            : exchange::isPageName(path) ? exchange::exportPage(content, bytes, path, source, {}, control)
                                         : exchange::exportPack(content, bytes, path, source, control);
        report([this, path, exported] {
            // The progress dialog closes first, so that the next prompt gets the keyboard focus.
            m_job.cancel();
            tell(path, exported);
        });
    });
    QEventLoop waiting;
    connect(&m_job, &BackgroundJob::runningChanged, &waiting, &QEventLoop::quit);
    waiting.exec();
    // The window may have been closed.
    m_job.cancel();
}

void Exporter::tell(const QString& path, const exchange::Exported& exported)
{
    if (!exported) {
        QStringList messages;
        for (const schema::Problem& problem : exported.error())
            messages << translatedMessage(problem.message);
        return emit m_project.alerted(QFileInfo(path).isDir()          ? tr("The Godot project could not be exported")
                                          : exchange::isPageName(path) ? tr("The page could not be exported")
                                                                       : tr("The pack could not be exported"),
                                      messages.join(u'\n'));
    }
    const QString file =
        QFileInfo(path).isDir() ? exchange::godotPackPath(path, m_project.path()).value_or(path) : path;
    emit m_project.noticed(tr("Exported %1").arg(QDir::toNativeSeparators(file)));
    m_warnings.clear();
    for (const schema::Problem& warning : *exported) {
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
