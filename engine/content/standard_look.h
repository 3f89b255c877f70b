#pragma once

// The skin and the screens of a project that names none. Their sizes are for a stage of 960 by 540.

#include "engine/content/looks/screen.h"
#include "engine/content/looks/skin.h"
#include "engine/content/records/settings.h"

namespace bw::content {

// It has the settings' colours.
Skin standardSkin(const Settings& settings);
const std::shared_ptr<const Screen>& standardScreen();
// For an upright phone. Shown 360 CSS pixels wide, its smallest text is 14 of them high, and its rows are 44.
const std::shared_ptr<const Screen>& standardTallScreen();

} // namespace bw::content
