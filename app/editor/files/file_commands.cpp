#include "app/editor/files/file_commands.h"

#include "app/editor/core/text.h"
#include "app/editor/start/sample_gallery.h"
#include "app/exchange/export/export_game.h"
#include "app/exchange/export/export_page.h"
#include "app/exchange/samples.h"
#include "app/storage/project_file.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace bw::editor {
namespace {

constexpr int maxRecent = 10;
constexpr auto firstRunSample = "emberfall";
constexpr auto recentSetting = "files/recent";
constexpr auto reopenSetting = "files/reopensLast";

QString projectFilter()
{
    return FileCommands::tr("Battlewright projects (*.battle);;All files (*)");
}

} // namespace

FileCommands::FileCommands(Project& project, Selection& selection)
    : m_project(project)
    , m_exporter(project, selection)
{
}

void FileCommands::openAtStart(const QString& path)
{
    if (!path.isEmpty())
        open(path);
    else if (!QSettings().contains(recentSetting))
        trySample(firstRunSample);
    else if (reopensLast() && !recent().isEmpty())
        open(recent().first());
}

void FileCommands::trySample(const QString& sample)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    const QString copy = folder.filePath(sample.left(1).toUpper() + sample.mid(1) + ".battle");
    folder.mkpath(QStringLiteral("."));
    const auto made =
        QFileInfo::exists(copy) ? schema::Result<void>() : exchange::newProject(copy, sample, storage::neverReplace);
    // Another editor may have made it just now.
    if (made || QFileInfo::exists(copy))
        open(copy);
    else
        emit m_project.alerted(tr("The project could not be made"), translatedMessage(made.error().message));
}

QVariantList FileCommands::sampleCards() const
{
    return editor::sampleCards();
}

QVariantList FileCommands::recentCards() const
{
    QVariantList cards;
    for (const QString& path : recent()) {
        const QFileInfo file(path);
        const QString when = file.exists()
            ? editorLocale().toString(file.lastModified().date(), tr("d MMM yyyy", "a date, in Qt's format"))
            : tr("Not found");
        cards << QVariantMap{{"path", path},
                             {"name", file.completeBaseName()},
                             {"detail", when + " · " + QDir::toNativeSeparators(file.path())}};
    }
    return cards;
}

void FileCommands::forget(const QString& path)
{
    QStringList others = recent();
    others.removeAll(path);
    setRecent(others);
}

bool FileCommands::reopensLast() const
{
    return QSettings().value(reopenSetting).toBool();
}

void FileCommands::setReopensLast(bool reopens)
{
    QSettings().setValue(reopenSetting, reopens);
    emit recentChanged();
}

QStringList FileCommands::recent() const
{
    return QSettings().value(recentSetting).toStringList();
}

QStringList FileCommands::samples()
{
    QStringList names = exchange::sampleNames();
    for (QString& name : names)
        name[0] = name[0].toUpper();
    return names;
}

void FileCommands::leave(std::function<void()> go)
{
    m_project.commitTyping();
    if (m_project.isAtRisk())
        m_project.save();
    if (!m_project.isAtRisk())
        return go();
    m_leaving = std::move(go);
    emit leavingQuestioned();
}

bool FileCommands::mayClose()
{
    m_project.commitTyping();
    if (m_isCloseAgreed || !m_project.isAtRisk())
        return true;
    leave([this] {
        m_isCloseAgreed = true;
        // Queued, so that it does not run inside the window's close event.
        QMetaObject::invokeMethod(this, &FileCommands::closeAgreed, Qt::QueuedConnection);
    });
    return false;
}

void FileCommands::discardAndLeave()
{
    m_leaving();
}

void FileCommands::askSaveCopyAndLeave()
{
    askSaveCopyThen(m_leaving);
}

bool FileCommands::open(const QString& path)
{
    m_project.commitTyping();
    if (isOpenFile(path) && !m_project.canReload())
        return true;
    const auto isOpened = std::make_shared<bool>(false);
    leave([this, path, isOpened] { *isOpened = openAfresh(path); });
    return *isOpened;
}

bool FileCommands::openAfresh(const QString& path)
{
    // The file to open may be the one that is open now, perhaps under a new name.
    if (!m_project.writeBlocker().isEmpty())
        m_project.document()->releaseFile();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList others = recent();
    others.removeAll(absolute);

    auto opened = storage::editProject(absolute);
    if (!opened) {
        if (!QFileInfo::exists(absolute))
            setRecent(others);
        emit openingFailed(absolute, translatedMessage(opened.error().message));
        return false;
    }
    m_project.adopt(std::make_unique<document::Document>(std::move(opened->content), std::move(opened->store)),
                    absolute);
    setRecent(QStringList(absolute) + others.mid(0, maxRecent - 1));
    if (!opened->warning.empty())
        emit m_project.alerted(tr("The project is open, but has no new backup"), translatedMessage(opened->warning));
    return true;
}

void FileCommands::askNew()
{
    askCreate(tr("My game.battle"), exchange::starterSample.toString());
}

void FileCommands::askNewFromSample(const QString& sample)
{
    askCreate(sample + ".battle", sample.toLower());
}

void FileCommands::askCreate(const QString& fileName, const QString& sample)
{
    m_project.commitTyping();
    chooseFile(this, {tr("New project"), projectFilter(), besideProject(fileName), "battle"},
               [this, sample](const QString& path) { create(path, sample); });
}

void FileCommands::askOpen()
{
    m_project.commitTyping();
    chooseFile(this, {tr("Open a project"), projectFilter(), besideProject({})},
               [this](const QString& path) { open(path); });
}

void FileCommands::askSaveCopy()
{
    askSaveCopyThen([] {});
}

void FileCommands::askSaveCopyThen(const std::function<void()>& next)
{
    m_project.commitTyping();
    const QString name = tr("%1 copy.battle").arg(QFileInfo(m_project.path()).completeBaseName());
    chooseFile(this, {tr("Save a copy"), projectFilter(), besideProject(name), "battle"},
               [this, next](const QString& path) {
                   if (saveCopy(path))
                       next();
               });
}

void FileCommands::askExport()
{
    askExportAs(tr("Export pack"), tr("Battle packs (*.battlepack)"), "battlepack");
}

void FileCommands::askExportPage()
{
    if (m_exporter.isInstalled(exchange::ExportKind::Page))
        askExportAs(tr("Export web page"), tr("Web pages (*.html)"), "html");
}

void FileCommands::askExportGodot()
{
    if (!mayExport())
        return;
    const FileRequest request{.title = tr("Choose a Godot project, or an empty folder for a new one"),
                              .start = besideProject({}),
                              .wantsFolder = true};
    chooseFile(this, request,
               [this](const QString& folder) { m_exporter.exportTo(exchange::ExportKind::Godot, folder, false); });
}

void FileCommands::askExportGame(exchange::ExportKind kind, const QString& system)
{
    if (!m_exporter.isInstalled(kind) || !mayExport())
        return;
    const FileRequest request{
        .title = tr("Choose where to put the game's folder"), .start = besideProject({}), .wantsFolder = true};
    chooseFile(this, request, [this, kind, system](const QString& chosen) {
        const QString name = exchange::gameFileName(m_project.content(), m_project.path()) + " (" + system + ')';
        m_exporter.exportTo(kind, exchange::holdsExportedGame(chosen) ? chosen : QDir(chosen).filePath(name), false);
    });
}

bool FileCommands::mayExport()
{
    m_project.commitTyping();
    const bool hasErrors = schema::hasErrors(m_project.problems());
    if (hasErrors)
        emit exportRefused();
    return !hasErrors;
}

void FileCommands::askExportAs(const QString& title, const QString& filter, const QString& suffix)
{
    if (!mayExport())
        return;
    const QString name = QFileInfo(m_project.path()).completeBaseName() + u'.' + suffix;
    chooseFile(this, {title, filter, besideProject(name), suffix}, [this](const QString& path) {
        // The file dialog has already confirmed overwriting an existing file.
        m_exporter.exportTo(exchange::isPageName(path) ? exchange::ExportKind::Page : exchange::ExportKind::Pack, path,
                            QFileInfo::exists(path));
    });
}

void FileCommands::create(const QString& path, const QString& sample)
{
    const QString title = tr("The project could not be made");
    if (isOpenFile(path))
        emit m_project.alerted(title, tr("%1 is the project that is open. Choose another name.").arg(path));
    else if (const auto made = exchange::newProject(path, sample); !made)
        emit m_project.alerted(title, translatedMessage(made.error().message));
    else
        open(path);
}

bool FileCommands::saveCopy(const QString& path)
{
    document::Document& document = *m_project.document();
    // If the open file cannot be written, the copy may replace it, and editing continues in the copy.
    const bool isRescue = document.writeBlocker().has_value();
    if (isRescue)
        document.releaseFile();
    const auto saved =
        storage::saveCopy(path, document.content(), document.assetBytes(), isRescue ? QString() : m_project.path());
    const QString shown = QDir::toNativeSeparators(path);
    if (!saved)
        emit m_project.alerted(tr("The copy could not be saved"), translatedMessage(saved.error().message));
    else if (isRescue && openAfresh(path))
        emit m_project.noticed(tr("Saved a copy as %1, and opened it").arg(shown));
    else
        emit m_project.noticed(tr("Saved a copy as %1").arg(shown));
    return saved.has_value();
}

void FileCommands::setRecent(const QStringList& paths)
{
    QSettings().setValue(recentSetting, paths);
    emit recentChanged();
}

bool FileCommands::isOpenFile(const QString& path) const
{
    return m_project.isOpen() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_project.path());
}

QString FileCommands::besideProject(const QString& fileName) const
{
    // The first project lives in a hidden folder, where nobody would look for their own files.
    const QString folder = QFileInfo(m_project.path()).absolutePath();
    const bool isOwnFolder =
        m_project.isOpen() && folder != QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return QDir(isOwnFolder ? folder : QDir::homePath()).filePath(fileName);
}

} // namespace bw::editor
