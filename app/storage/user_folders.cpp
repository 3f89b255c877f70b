#include "app/storage/user_folders.h"

#include <QDir>
#include <QStandardPaths>

namespace bw::storage {
namespace {

QString ownFolderIn(QStandardPaths::StandardLocation usual, const char* variable, const QString& name)
{
    const QString moved = QDir::cleanPath(qEnvironmentVariable(variable));
    return (QDir::isAbsolutePath(moved) ? moved : QStandardPaths::writableLocation(usual)) + "/Battlewright/" + name;
}

} // namespace

QString dataFolder(const QString& name)
{
    return ownFolderIn(QStandardPaths::GenericDataLocation, "XDG_DATA_HOME", name);
}

QString cacheFolder(const QString& name)
{
    return ownFolderIn(QStandardPaths::GenericCacheLocation, "XDG_CACHE_HOME", name);
}

} // namespace bw::storage
