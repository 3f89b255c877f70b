#pragma once

// The edits that duplicate or move several records of one kind together.

#include "engine/content/edit.h"

namespace bw::editor {

struct RecordCopies {
    std::vector<content::Edit> edits;
    std::vector<content::RecordId> records; // In the order of `originals`.
};

// The copies follow the last of the originals. Where originals name each other or themselves, so do their copies.
RecordCopies copiesOf(const content::Content& content, const std::vector<content::RecordId>& originals);

// Moves each record that many places down, or up if negative. They keep their order, and gather at the list's ends.
std::vector<content::Edit> movingEdits(const content::Content& content, const std::vector<content::RecordId>& records,
                                       int places);

} // namespace bw::editor
