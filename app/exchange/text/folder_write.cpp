#include "app/exchange/text/folder_write.h"

#include "app/storage/draft_folder.h"
#include "app/storage/files.h"

#include <QDir>
#include <QDirIterator>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

namespace bw::exchange {
namespace {

constexpr QLatin1String draftFolderName(".battlewright-draft");
constexpr QLatin1String pendingFolderName(".battlewright-pending");
// Holds an empty file in the place of each that is to go.
constexpr QLatin1String goneFolderName("gone");
constexpr QLatin1String newFolderName("new");

schema::Result<void> moveInto(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return storage::unwritten(to, std::strerror(errno));
    return {};
}

// `shown` is the file that the designer knows it as.
schema::Result<void> draftFile(const QString& path, const std::string& bytes, const QString& shown)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush())
        return storage::unwritten(shown, file.errorString().toStdString());
    return {};
}

schema::Result<void> draftChanges(const QDir& draft, const FolderChanges& changes, const QDir& folder)
{
    auto done = draftFile(draft.filePath(QStringLiteral(".gitignore")), "*\n", folder.path());
    for (auto file = changes.written.begin(); done && file != changes.written.end(); ++file)
        done = draftFile(draft.filePath(newFolderName + u'/' + file->name), file->bytes(), folder.filePath(file->name));
    for (auto name = changes.removed.begin(); done && name != changes.removed.end(); ++name)
        done = draftFile(draft.filePath(goneFolderName + u'/' + *name), {}, folder.filePath(*name));
    return done;
}

// Finds out before the moment of change what would stop it half way.
schema::Result<void> checkReplaceable(const QDir& folder, const FolderChanges& changes)
{
    QStringList names = changes.removed;
    for (const FolderChanges::File& file : changes.written)
        names << file.name;
    for (const QString& name : names) {
        const QFileInfo file(folder.filePath(name));
        const QFileInfo parent(file.path());
        if (file.isDir())
            return storage::unwritten(file.filePath(), "it is a folder");
        if (parent.exists() && !parent.isDir())
            return storage::unwritten(file.filePath(), "a file is in the place of its folder");
        if (const std::string cause = storage::whyReadOnly(file.filePath()); !cause.empty())
            return storage::unwritten(file.filePath(), cause);
    }
    return {};
}

QStringList namesBelow(const QDir& folder)
{
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        names << folder.relativeFilePath(files.next());
    return names;
}

// Each step takes its own note away, so this can be cut short and run again.
schema::Result<void> completePending(const QDir& folder)
{
    QDir pending(folder.absoluteFilePath(pendingFolderName));
    if (!pending.exists())
        return {};
    const QDir gone(pending.filePath(goneFolderName));
    for (const QString& name : namesBelow(gone)) {
        if (QFile file(folder.filePath(name)); file.exists() && !file.remove())
            return storage::unwritten(file.fileName(), file.errorString().toStdString());
        QFile::remove(gone.filePath(name));
        folder.rmdir(QFileInfo(name).path());
    }
    const QDir fresh(pending.filePath(newFolderName));
    for (const QString& name : namesBelow(fresh)) {
        folder.mkpath(QFileInfo(name).path());
        if (auto moved = moveInto(fresh.filePath(name), folder.filePath(name)); !moved)
            return moved;
    }
    pending.removeRecursively();
    return {};
}

schema::Result<void> writeNewFolder(const QString& path, const FolderChanges& changes)
{
    const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QDir().mkpath(target.path());
    const storage::DraftFolder draft(target.path());
    if (!draft.fault().empty())
        return storage::unwritten(path, draft.fault());
    return draftChanges(draft.path(), changes, path).and_then([&] {
        return moveInto(QDir(draft.path()).filePath(newFolderName), target.filePath());
    });
}

} // namespace

HeldFolder::HeldFolder(QString path)
    : m_path(std::move(path))
    , m_lock(::open(QFile::encodeName(m_path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
    if (m_lock < 0)
        return;
    flock(m_lock, LOCK_EX);
    m_settled = completePending(m_path);
}

HeldFolder::~HeldFolder()
{
    if (m_lock >= 0)
        ::close(m_lock);
}

schema::Result<void> HeldFolder::write(const FolderChanges& changes) const
{
    if (!m_settled || changes.empty())
        return m_settled;
    if (!QFileInfo::exists(m_path))
        return writeNewFolder(m_path, changes);
    const QDir folder(m_path);
    QDir draft(folder.filePath(draftFolderName));
    draft.removeRecursively();
    auto done =
        checkReplaceable(folder, changes).and_then([&] { return draftChanges(draft, changes, folder); }).and_then([&] {
            return moveInto(draft.path(), folder.filePath(pendingFolderName));
        });
    if (done)
        return completePending(folder);
    draft.removeRecursively();
    return done;
}

} // namespace bw::exchange
