#pragma once

#include "engine/playthrough/route_replay.h"

#include <QString>

namespace bw::exchange {

schema::Result<playthrough::AnyReplay> readReplay(const QString& path);

// A replay replaces only another replay, or an empty file.
schema::Result<void> checkReplayTarget(const QString& path);
schema::Result<void> writeReplay(const QString& path, const playthrough::AnyReplay& replay);

} // namespace bw::exchange
