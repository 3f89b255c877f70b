#pragma once

#include "app/platform/locks.h"
#include "app/storage/files.h"

namespace bw::storage {

// Replaces several files of a folder that another program reads, and that therefore may never hold only some of them.
// A twin of the folder is made beside it, and the two exchange names. While this lives, no other can be made there.
class FolderSwap {
public:
    struct File {
        QString name;
        std::string bytes;
    };

    explicit FolderSwap(const QString& folder);

    // Why the files cannot be replaced, if that can be told beforehand.
    schema::Result<void> check(const std::vector<File>& files) const;
    schema::Result<void> replace(const std::vector<File>& files) const;

private:
    QString m_folder;
    platform::FolderLock m_lock;
};

// On a disk that cannot exchange two folders, they are renamed in turn, and a crash in between leaves the old folder
// under another name. This gives such a folder in `parent` its name back.
void restoreSwappedFolders(const QString& parent);

} // namespace bw::storage
