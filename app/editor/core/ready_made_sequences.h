#pragma once

#include "app/editor/core/new_records.h"
#include "engine/content/looks/sequence.h"

namespace bw::editor {

// The sequences that come with the editor. None needs an asset or any other record.
const content::Content& readyMadeSequences();

NewRecord copyOfReadyMade(const content::Content& project, const content::Sequence& sequence);

} // namespace bw::editor
