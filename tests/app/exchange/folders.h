#pragma once

#include "tests/app/support.h"

#include <QDirIterator>

namespace bw::testing {

using FolderBytes = QMap<QString, QByteArray>;

inline FolderBytes bytesBelow(const QString& folder)
{
    FolderBytes all;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        all[QDir(folder).relativeFilePath(path)] = bytesOf(path);
    }
    return all;
}

inline QStringList namesThatDiffer(const FolderBytes& one, const FolderBytes& other)
{
    FolderBytes both = one;
    both.insert(other);
    QStringList names = both.keys();
    names.removeIf(
        [&](const QString& name) { return one.contains(name) && other.contains(name) && one[name] == other[name]; });
    return names;
}

} // namespace bw::testing
