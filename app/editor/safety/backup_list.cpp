#include "app/editor/safety/backup_list.h"

#include "app/editor/core/text.h"
#include "app/storage/project_file.h"

#include <QDir>

namespace bw::editor {
namespace {

QString whenTaken(const storage::Backup& backup)
{
    return editorLocale().toString(backup.taken.toLocalTime(),
                                   BackupList::tr("ddd d MMM yyyy, HH:mm:ss", "a date, in Qt's format"));
}

} // namespace

BackupList::BackupList(Project& project, FileCommands& files)
    : m_project(project)
    , m_files(files)
{
    connect(&files, &FileCommands::openingFailed, this, &BackupList::offer);
}

QString BackupList::folder() const
{
    return m_backups.empty() ? QString() : QDir::toNativeSeparators(storage::backupFolder(m_path));
}

QVariantList BackupList::rows() const
{
    QVariantList rows;
    for (const storage::Backup& backup : m_backups) {
        const QString size = editorLocale().formattedDataSize(backup.bytes, 1, QLocale::DataSizeTraditionalFormat);
        rows << QVariantMap{
            {"label", whenTaken(backup)},
            {"detail", backup.keptAs.isEmpty() ? size : tr("%1 · the last in %2").arg(size, backup.keptAs)}};
    }
    return rows;
}

void BackupList::show()
{
    m_project.commitTyping();
    m_path = m_project.path();
    m_canCompare = true;
    m_backups = storage::backupsOf(m_path);
    m_title = tr("Backups of %1").arg(m_project.fileName());
    m_message = m_backups.empty()
        ? tr("None yet. One is made whenever a project opens, and when it closes.")
        : tr("One is made whenever the project opens or closes with something new in it. Restoring first backs up the "
             "project as it is now, so you can come back.");
    emit shown();
}

void BackupList::offer(const QString& path, const QString& fault)
{
    m_path = path;
    m_canCompare = false;
    m_backups = storage::backupsOf(path);
    m_title = tr("The project could not be opened");
    if (m_backups.empty())
        return emit m_project.alerted(m_title, fault);
    m_message = fault + "\n\n" + tr("You can restore one of its backups.");
    if (QFileInfo::exists(path))
        m_message += u' ' + tr("The file that is there now will be kept beside it.");
    emit shown();
}

void BackupList::restore(int row)
{
    if (row >= 0 && std::cmp_less(row, m_backups.size()))
        m_files.leave([this, backup = m_backups[row], path = m_path] { restoreNow(backup, path); });
}

void BackupList::compare(int row)
{
    if (row >= 0 && std::cmp_less(row, m_backups.size()))
        m_comparison.show(m_backups[row].path, tr("Changes since %1").arg(whenTaken(m_backups[row])));
}

void BackupList::restoreNow(const storage::Backup& backup, const QString& path)
{
    if (m_files.isOpenFile(path))
        m_project.document()->releaseFile();
    const schema::Result<QString> setAside = storage::restoreBackup(backup.path, path);
    if (!setAside) {
        if (m_project.isOpen())
            m_project.save();
        return emit m_project.alerted(tr("The backup could not be restored"),
                                      translatedMessage(setAside.error().message));
    }
    if (!m_files.openAfresh(path))
        return;
    QString notice = tr("Restored the backup of %1").arg(whenTaken(backup));
    if (!setAside->isEmpty())
        notice = tr("Restored the backup of %1. The old file is now %2")
                     .arg(whenTaken(backup), QFileInfo(*setAside).fileName());
    emit m_project.noticed(notice);
}

} // namespace bw::editor
