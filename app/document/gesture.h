#pragma once

#include "app/document/store.h"
#include "engine/content/edit.h"

namespace bw::document {

// What a list of edits would make of some content.
struct Gesture {
    content::Content after;
    std::vector<content::Edit> inverse; // In the order that undoes it.
    Change change;
};

schema::Result<Gesture> tryGesture(const content::Content& before, const std::vector<content::Edit>& edits);

} // namespace bw::document
