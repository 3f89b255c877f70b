#pragma once

#include "app/editor/application.h"

namespace bw::testing {

// The starter, and as many copies of its enemies, skills, troops and so on as make up the count.
content::Content largeContent(const content::Content& starter, int records);

// From the start of the gesture to the end of the next frame.
double millisecondsUntilShown(editor::Application& application, const std::function<void()>& gesture);

} // namespace bw::testing
