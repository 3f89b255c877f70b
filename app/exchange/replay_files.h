#pragma once

#include "engine/playthrough/input.h"

#include <QString>

namespace bw::exchange {

schema::Result<playthrough::Replay> readReplay(const QString& path);

// A replay replaces only another replay, or an empty file.
schema::Result<void> checkReplayTarget(const QString& path);
schema::Result<void> writeReplay(const QString& path, const playthrough::Replay& replay);

} // namespace bw::exchange
