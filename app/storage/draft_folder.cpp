#include "app/storage/draft_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace bw::storage {
namespace {

constexpr QLatin1String draftPrefix(".battlewright-unfinished-");

// Negative if another process has it.
int lockedFolder(const QString& path, int manner)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0 || ::flock(folder, manner) == 0)
        return folder;
    ::close(folder);
    return -1;
}

void removeAbandonedDrafts(const QDir& parent)
{
    for (const QString& name : parent.entryList({draftPrefix + QStringLiteral("*")}, QDir::Dirs | QDir::Hidden)) {
        QDir draft(parent.filePath(name));
        const int lock = lockedFolder(draft.path(), LOCK_EX | LOCK_NB);
        if (lock < 0)
            continue;
        // An empty one may be so new that its maker has yet to lock it.
        if (!draft.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            draft.removeRecursively();
        ::close(lock);
    }
}

} // namespace

DraftFolder::DraftFolder(const QString& parent)
    : m_folder(parent + u'/' + draftPrefix + QStringLiteral("XXXXXX"))
{
    if (!m_folder.isValid())
        return;
    m_lock = lockedFolder(m_folder.path(), LOCK_EX);
    removeAbandonedDrafts(parent);
}

DraftFolder::~DraftFolder()
{
    if (m_lock >= 0)
        ::close(m_lock);
}

} // namespace bw::storage
