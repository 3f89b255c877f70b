#pragma once

#include "engine/content/content.h"

namespace bw::content {

// Every change to content. `path` starts with a kind and, but for a record's insert, remove and move, a key.
struct Edit {
    enum class Verb { Set, Insert, Remove, Move };

    Verb verb = Verb::Set;
    schema::Path path; // Set: the field. Others: the list, or just the kind.
    schema::Value value; // What is left out of it takes its default.
    int index = 0;
    int to = 0;

    // Null removes a map's entry. Setting a record's key does not touch the links to it: see `renameEdits`.
    static Edit set(schema::Path path, schema::Value value);
    // An index of -1 appends.
    static Edit insert(schema::Path list, int index, schema::Value value);
    static Edit remove(schema::Path list, int index);
    // `to` is the position that the element ends up in.
    static Edit move(schema::Path list, int index, int to);
};

// Returns the edit that undoes this one. A refused edit changes nothing.
schema::Result<Edit> apply(Content& content, const Edit& edit);

// What is at a path, and how it is described.
struct Located {
    const schema::Type* type = nullptr;
    const schema::Field* field = nullptr; // Null for a whole record.
    schema::Value value;
    unsigned scope = 0; // For checking a formula there.
};

schema::Result<Located> locate(const Content& content, const schema::Path& path);

// Applies "heroes.ada.stats.atk=25". The key may be "#4".
schema::Result<void> applyAssignment(Content& content, std::string_view assignment);

} // namespace bw::content
