#pragma once

// Where Battlewright keeps what is not in a project: the system's usual places. XDG_DATA_HOME and XDG_CACHE_HOME move
// them on every system.

#include <QString>

namespace bw::storage {

// Such as "backups".
QString dataFolder(const QString& name);
QString cacheFolder(const QString& name);

} // namespace bw::storage
