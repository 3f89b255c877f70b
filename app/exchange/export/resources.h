#pragma once

// The files that come with Battlewright, which exports copy.

#include "engine/schema/problem.h"

#include <QDir>

namespace bw::exchange {

// "web", "godot" or "players", where packaging/resources.cmake puts it.
QDir resourceFolder(const QString& name);

// Makes the file's folder too. A file that is already right is left alone, so it keeps its date and may be in use.
schema::Result<void> writeIfChanged(const QString& path, const std::string& bytes);

} // namespace bw::exchange
