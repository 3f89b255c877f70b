#include "app/editor/files/game_import.h"

#include "app/editor/core/text.h"
#include "app/editor/files/game_link.h"
#include "engine/parallel/on_thread.h"

#include <QDir>

namespace bw::editor {

GameImport::GameImport(Project& project, Selection& selection, FileCommands& files)
    : m_project(project)
    , m_selection(selection)
    , m_files(files)
{
    connect(&project, &Project::opening, this, [this] {
        m_summary.clear();
        m_report.clear();
        emit reportChanged();
    });
}

void GameImport::ask()
{
    m_project.commitTyping();
    chooseFile(this, {.title = tr("Choose an RPG Maker MV or MZ game"), .start = QDir::homePath(), .wantsFolder = true},
               [this](const QString& folder) {
                   const QString name = QDir(folder).dirName() + ".battle";
                   chooseFile(this,
                              {tr("Save the imported project"), tr("Battlewright projects (*.battle)"),
                               m_files.besideProject(name), "battle"},
                              [this, folder](const QString& path) { start(folder, path); });
               });
}

void GameImport::reveal(const QString& path)
{
    m_selection.reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

void GameImport::start(const QString& folder, const QString& path)
{
    if (m_files.isOpenFile(path)) {
        emit m_project.alerted(tr("The game could not be imported"),
                               tr("%1 is the project that is open. Choose another name.").arg(path));
        return;
    }
    show(true, 0);
    // The file dialog confirmed overwriting only if the file exists now.
    const storage::ReplaceCheck mayReplace =
        QFileInfo::exists(path) ? storage::ReplaceCheck() : storage::createdMeanwhileFailure;
    m_isStopped = false;
    m_worker = parallel::onThread([this, folder, path, mayReplace] {
        double shown = 0;
        const auto progress = [&](double share) {
            if (share >= shown + 0.01) {
                shown = share;
                QMetaObject::invokeMethod(this, [this, share] { show(true, share); });
            }
            return !m_isStopped;
        };
        auto imported = exchange::rpgmaker::importGameAs(folder, path, progress, mayReplace);
        QMetaObject::invokeMethod(this, [this, folder, path, imported = std::move(imported)] {
            if (imported)
                GameLink::rememberFolder(path, folder);
            finish(imported, path);
        });
    });
}

void GameImport::show(bool running, double progress)
{
    m_running = running;
    m_progress = progress;
    emit progressed();
}

void GameImport::finish(const schema::Result<exchange::rpgmaker::Imported>& imported, const QString& path)
{
    const bool stopped = m_isStopped;
    show(false, 1);
    if (!imported && !stopped)
        emit m_project.alerted(tr("The game could not be imported"), translatedMessage(imported.error().message));
    if (!imported || !m_files.open(path))
        return;
    for (const auto& group : imported->report) {
        const QString cause = u"%1 (%2)"_qs.arg(translatedMessage(group.cause)).arg(group.warnings.size());
        for (const auto& warning : group.warnings) {
            m_report << QVariantMap{
                {"cause", &warning == group.warnings.data() ? cause : QString()},
                {"place", translatedLabel(content::info(warning.record.kind).singular) + ": " + toQt(warning.title)},
                {"detail", toQt(warning.detail).simplified()},
                {"path", toQt(schema::dotted(warning.record.path() / "note"))}};
        }
    }
    const auto count = [this](content::Kind kind) { return m_project.content().records(kind).size(); };
    m_summary = tr("From RPG Maker %1. Heroes: %2. Skills: %3. Enemies: %4. Troops: %5. Warnings: %6.")
                    .arg(toQt(imported->maker))
                    .arg(count(content::Kind::Hero))
                    .arg(count(content::Kind::Skill))
                    .arg(count(content::Kind::Enemy))
                    .arg(count(content::Kind::Troop))
                    .arg(m_report.size());
    emit reportChanged();
    showReport();
}

} // namespace bw::editor
