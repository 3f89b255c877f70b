#pragma once

// Works out how to take records out of everything that uses them.

#include "engine/content/edit.h"

#include <QString>

#include <set>

namespace bw::editor {

// What happens at one place.
struct RemovalOutcome {
    enum class Type {
        Left, // It cannot be changed safely, or the change leaves an error. The designer has to mend it.
        Changed,
        Removed,
    };

    Type type = Type::Removed;
    schema::Path path; // As it is before the edits.
    QString words;
};

struct LinkRemoval {
    std::vector<content::Edit> edits; // At most one for each user. They do not delete the records themselves.
    std::vector<RemovalOutcome> outcomes; // In the order of their types.
};

// `users` are the other records that name any of `going`. Nothing is changed so that it would happen more often than it
// did, or aim at more: its whole list item goes, or else it is left.
LinkRemoval planLinkRemoval(const content::Content& content, const std::set<content::RecordId>& going,
                            const std::vector<content::RecordId>& users);

} // namespace bw::editor
