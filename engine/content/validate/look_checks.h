#pragma once

#include "engine/content/looks/looks.h"
#include "engine/content/looks/screen.h"
#include "engine/content/looks/sequence.h"
#include "engine/content/looks/skin.h"
#include "engine/content/validate/checks.h"

namespace bw::content {

void checkSkin(Findings& findings, const Skin& skin);
void checkSequence(Findings& findings, const Sequence& sequence);
void checkScreen(Findings& findings, const Screen& screen);
void checkBitmapFont(Findings& findings, const Asset& asset);
// For a record of any kind.
void checkIcon(Findings& findings, Kind kind, const Record& record);

} // namespace bw::content
