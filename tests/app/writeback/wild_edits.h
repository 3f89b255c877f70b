#pragma once

#include "engine/content/edit.h"

#include <QRandomGenerator>

namespace bw::testing {

// Any edit that a field allows, to a record of a kind that RPG Maker has rows for. It may change nothing.
content::Edit wildEdit(const content::Content& project, QRandomGenerator& random);

} // namespace bw::testing
