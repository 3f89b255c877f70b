#pragma once

#include "app/editor/reuse/clip.h"

namespace bw::editor {

// A clip made ready for one project.
struct Graft {
    schema::Value value; // The record or the item, linking by that project's keys.
    std::vector<content::Edit> edits; // They add what it needs and the project lacks.
    std::vector<std::string> hashes; // Of the assets among those.
};

// A linked record counts as there already if one of its kind has its name; an asset, its bytes; a stat, a pool or a
// variable, its name in formulas. A record that is itself the clip always arrives as a new one.
schema::Result<Graft> graft(const Clip& clip, const content::Content& project);

} // namespace bw::editor
