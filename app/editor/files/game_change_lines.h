#pragma once

#include "app/exchange/writeback/core/plan.h"

#include <QVariantList>

namespace bw::editor {

// A plan as lines of a report, the most pressing first. `leftHeading` stands over what it leaves alone.
QVariantList gameChangeLines(const content::Content& content, const exchange::writeback::Plan& plan,
                             const QString& leftHeading);

} // namespace bw::editor
