#include "app/editor/sync/text_commands.h"

#include "app/editor/core/text.h"
#include "app/editor/sync/link_memory.h"
#include "app/exchange/text/text_form.h"
#include "app/exchange/text/working_copy.h"

#include <QDir>

namespace bw::editor {
namespace {

QString listedFileFaults(const schema::Problems& faults)
{
    constexpr std::size_t maxListed = 5;
    QStringList lines;
    for (const schema::Problem& fault : std::span(faults).first(std::min(faults.size(), maxListed)))
        lines << translatedMessage(fault.message);
    if (faults.size() > maxListed)
        lines << TextCommands::tr("And %1 more.").arg(faults.size() - maxListed);
    return lines.join(u"\n\n");
}

} // namespace

TextCommands::TextCommands(Project& project, FileCommands& files)
    : m_project(project)
    , m_files(files)
{
}

void TextCommands::askFolder(const QString& title, const std::function<void(const QString&)>& chosen)
{
    m_project.commitTyping();
    chooseFile(this, {.title = title, .start = m_files.besideProject({}), .wantsFolder = true}, chosen);
}

void TextCommands::askOpen()
{
    askFolder(tr("Open a text folder"), [this](const QString& folder) { askWhereToLoad(folder); });
}

void TextCommands::askWhereToLoad(const QString& folder)
{
    if (const auto source = exchange::readWholeTextForm(folder); !source) {
        emit m_project.alerted(tr("The folder could not be opened"), listedFileFaults(source.error()));
        return;
    }
    // The project file is proposed beside the folder, so that it does not end up in the repository.
    chooseFile(this,
               {tr("Where to keep your working copy"), tr("Battlewright projects (*.battle)"),
                QDir::cleanPath(folder) + ".battle", "battle"},
               [this, folder](const QString& path) { load(folder, path); });
}

void TextCommands::load(const QString& folder, const QString& projectPath)
{
    const QString title = tr("The folder could not be opened");
    if (m_files.isOpenFile(projectPath)) {
        emit m_project.alerted(title, tr("%1 is the project that is open. Choose another name.").arg(projectPath));
        return;
    }
    const auto made = exchange::readTextForm(folder).and_then(
        [&](const exchange::Source& source) { return exchange::writeWorkingCopy(projectPath, source, folder); });
    if (!made) {
        emit m_project.alerted(title, translatedMessage(made.error().message));
        return;
    }
    LinkMemory(projectPath).forget();
    if (m_files.open(projectPath))
        m_link.link(folder);
}

void TextCommands::askLink()
{
    if (!m_project.writeBlocker().isEmpty())
        return emit m_project.alerted(tr("The project cannot be linked just now"), m_project.writeBlocker());
    askFolder(tr("Link to a text folder"), [this](const QString& folder) {
        if (!exchange::holdsTextForm(folder) && !merge(folder))
            return;
        m_link.link(folder);
        if (!m_link.needsAttention())
            emit m_project.noticed(tr("Edits are now written to %1").arg(QDir::toNativeSeparators(folder)));
    });
}

void TextCommands::askDump()
{
    askFolder(tr("Write as a text folder"), [this](const QString& folder) { merge(folder); });
}

void TextCommands::dump(const QString& folder)
{
    if (const auto dumped = exchange::dumpOverFolder(source(), storedPath(), folder); !dumped)
        emit m_project.alerted(tr("The folder could not be written"), translatedMessage(dumped.error().message));
    else
        emit m_project.noticed(tr("Wrote the project to %1").arg(QDir::toNativeSeparators(folder)));
}

bool TextCommands::merge(const QString& folder)
{
    const auto dumped = exchange::mergeIntoFolder(source(), storedPath(), folder);
    if (!dumped && dumped.error().isConflict)
        emit dumpQuestioned(folder, translatedMessage(dumped.error().problem.message));
    else if (!dumped)
        emit m_project.alerted(tr("The folder could not be written"),
                               translatedMessage(dumped.error().problem.message));
    else if (dumped->kept.empty())
        emit m_project.noticed(tr("Wrote the project to %1").arg(QDir::toNativeSeparators(folder)));
    else
        emit m_project.alerted(tr("Your changes were written"),
                               tr("The folder also has changes that this project lacks, and they were kept: %1. To "
                                  "take them up, link to the folder.")
                                   .arg(toQt(exchange::listedFiles(dumped->kept))));
    return dumped.has_value();
}

exchange::Source TextCommands::source() const
{
    return {m_project.content(), m_project.document()->assetBytes()};
}

QString TextCommands::storedPath() const
{
    return m_project.isAtRisk() || m_project.canReload() ? QString() : m_project.path();
}

} // namespace bw::editor
