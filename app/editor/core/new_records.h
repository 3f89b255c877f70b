#pragma once

#include "engine/content/edit.h"

namespace bw::editor {

// A record that is about to be added.
struct NewRecord {
    content::RecordId id;
    content::Edit edit;
};

// A new record that is playable without further edits. A blank name gives "New skill".
NewRecord startingRecord(const content::Content& content, content::Kind kind, const std::string& name = {});
// A new troop that holds only this enemy, and is named after it.
NewRecord troopOf(const content::Content& content, const std::string& enemy);
// A copy of the record, placed after the original.
NewRecord copiedRecord(const content::Content& content, const content::RecordId& original);
// What "+ Add" puts at the end of a list of `count` items. `tag` is which of a union's alternatives.
schema::Value startingItem(const schema::Type& element, const std::string& tag, const schema::Value::List& others);

// Appends `value` under this name, with the key that the name gives.
NewRecord namedRecord(const content::Content& content, content::Kind kind, schema::Value value,
                      const std::string& name);

// "New skill", then "New skill 2".
std::string unusedName(const content::Content& content, content::Kind kind, const std::string& stem);

// Edits that set the name. They rename the key too, if it is still the one derived from the old name.
std::vector<content::Edit> namingEdits(const content::Content& content, const content::RecordId& record,
                                       const std::string& name, std::vector<content::RecordId> otherUsers);

} // namespace bw::editor
