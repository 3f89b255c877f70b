#pragma once

#include "engine/lab/balance.h"

#include <QString>

namespace bw::exchange {

// One HTML file that needs nothing else, and has no script.
schema::Result<void> writeBalanceReport(const QString& path, const lab::Balance& balance, const QString& projectName);

} // namespace bw::exchange
