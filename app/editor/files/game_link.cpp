#include "app/editor/files/game_link.h"

#include "app/editor/core/file_chooser.h"
#include "app/editor/core/text.h"
#include "app/editor/files/game_change_lines.h"
#include "engine/schema/digest.h"

#include <QDir>
#include <QSettings>

namespace bw::editor {

namespace writeback = exchange::writeback;

static QString gameFolderSetting(const QString& projectPath)
{
    return u"games/"_qs + toQt(schema::sha256(QFileInfo(projectPath).canonicalFilePath().toStdString())).left(16);
}

GameLink::GameLink(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&m_job, &BackgroundJob::runningChanged, this, &GameLink::changed);
    connect(&project, &Project::opening, this, [this] {
        m_job.cancel();
        m_planned.reset();
    });
}

void GameLink::rememberFolder(const QString& projectPath, const QString& folder)
{
    QSettings().setValue(gameFolderSetting(projectPath), folder);
}

const writeback::Plan& GameLink::plan() const
{
    static const writeback::Plan none;
    return m_planned ? std::visit([](const auto& held) -> const writeback::Plan& { return held; }, *m_planned) : none;
}

void GameLink::ask(Way way)
{
    m_project.commitTyping();
    m_way = way;
    m_options = {};
    m_folder = QSettings().value(gameFolderSetting(m_project.path())).toString();
    if (QFileInfo(m_folder).isDir())
        compare();
    else
        chooseFolder();
}

void GameLink::chooseFolder()
{
    chooseFile(this,
               {.title = tr("Choose the RPG Maker game that this project is from"),
                .start = QFileInfo(m_folder).isDir() ? m_folder : QDir::homePath(),
                .wantsFolder = true},
               [this](const QString& folder) {
                   m_folder = folder;
                   m_options = {};
                   compare();
               });
}

void GameLink::prefer(bool project)
{
    m_options.preferred = project ? writeback::Side::Project : writeback::Side::Game;
    compare();
}

void GameLink::reveal(const QString& path)
{
    m_selection.reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

void GameLink::compare()
{
    m_compared = m_project.content();
    m_planned.reset();
    m_title = m_way == Way::Back ? tr("Write back to RPG Maker") : tr("Bring in changes from RPG Maker");
    m_message = tr("Comparing the project with the game…");
    m_action.clear();
    m_hasClashes = false;
    m_lines.clear();
    m_job.start([this, way = m_way, content = m_compared, folder = m_folder,
                 options = m_options](parallel::Progress&, const BackgroundJob::Report& report) {
        const auto held = [](auto plan) { return Planned(std::move(plan)); };
        const auto planned = std::make_shared<schema::Result<Planned>>(
            way == Way::Back ? writeback::planWriteBack(content, folder, options).map(held)
                             : writeback::planBringIn(content, folder, options).map(held));
        report([this, planned] { present(std::move(*planned)); });
    });
    emit changed();
    emit promptWanted();
}

void GameLink::present(schema::Result<Planned> planned)
{
    if (planned) {
        m_planned = std::move(*planned);
        describe();
    } else {
        m_message = translatedMessage(planned.error().message);
    }
    emit changed();
}

void GameLink::describe()
{
    if (!plan().otherGame.empty()) {
        m_message = translatedMessage(plan().otherGame);
        m_action = tr("It is the same game");
        return;
    }
    rememberFolder(m_project.path(), m_folder);
    const bool writes = m_way == Way::Back;
    const int count = static_cast<int>(plan().changes.size());
    m_lines = gameChangeLines(m_compared, plan(), writes ? tr("Not written") : tr("Left as it is"));
    m_hasClashes = !plan().clashes.empty();
    if (m_hasClashes) {
        m_message =
            tr("Both sides have changed the same values. Choose whose to keep, and you will see the changes again.");
    } else if (count == 0) {
        m_message = writes ? tr("There is nothing to write.") : tr("There is nothing to bring in.");
        // That the two sides agree is still worth remembering.
        if (!plan().edits.empty() && !m_project.document()->writeBlocker())
            std::ignore = m_project.document()->applyForGood(plan().edits);
    } else {
        m_action = writes ? tr("Write to the game") : tr("Bring them in");
        m_message = writes
            ? tr("Records to write: %1. Close RPG Maker first, or it will write over them when it saves.").arg(count)
            : tr("Records to change here: %1. Undo takes them all back.").arg(count);
        if (!plan().hasBaseline)
            m_message += u"\n\n"_qs
                + tr("This project does not remember the game as it was imported, so each of these differences may "
                     "have been made on either side. Read them all before you go on.");
    }
}

void GameLink::accept()
{
    if (!m_planned)
        return;
    // A linked folder may have changed the project while the prompt was open.
    if (!plan().otherGame.empty() || m_compared != m_project.content()) {
        m_options.isSameGame = m_options.isSameGame || !plan().otherGame.empty();
        return compare();
    }
    if (!isProjectWritable())
        return;
    if (const auto* back = std::get_if<writeback::WriteBack>(&*m_planned))
        writeBack(*back);
    else
        bringIn(std::get<writeback::BringIn>(*m_planned));
    m_planned.reset();
}

bool GameLink::isProjectWritable()
{
    m_project.save();
    if (m_project.writeBlocker().isEmpty())
        return true;
    emit m_project.alerted(tr("Nothing was changed"), m_project.writeBlocker());
    return false;
}

void GameLink::writeBack(const writeback::WriteBack& plan)
{
    const schema::Result<QString> backup = writeback::writeGame(plan);
    if (!backup) {
        emit m_project.alerted(tr("Nothing was changed"), translatedMessage(backup.error().message));
        return;
    }
    // Undo cannot take the edits out of the game, so it must not forget that they are there.
    std::ignore = m_project.document()->applyForGood(plan.edits);
    m_project.save();
    emit m_project.alerted(tr("The game has your edits"), tr("Its old files are kept in %1").arg(*backup));
}

void GameLink::bringIn(const writeback::BringIn& plan)
{
    for (const std::string& bytes : plan.files)
        std::ignore = m_project.document()->addBytes(bytes);
    if (m_project.apply(tr("Bring in changes from RPG Maker"), plan.edits))
        emit m_project.noticed(tr("The game's changes are in the project"));
}

} // namespace bw::editor
