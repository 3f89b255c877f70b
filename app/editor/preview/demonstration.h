#pragma once

#include "engine/battle/setup.h"
#include "engine/content/content.h"

namespace bw::editor {

// A throwaway battle, in a copy of the content, that shows one record off.
struct Demonstration {
    content::Content content;
    battle::Setup setup;
    bool repeats = false; // It plays by itself, and should start again when it ends.
};

// An enemy is fought alone, a hero fights alone, a skill or an item is performed, and a state is put on one of
// each side.
// `fight` lends its party, background and enemies; `users` are the records that use this one.
std::optional<Demonstration> demonstrate(const content::Content& content, const content::RecordId& record,
                                         const battle::Setup& fight, const std::vector<content::RecordId>& users);

} // namespace bw::editor
