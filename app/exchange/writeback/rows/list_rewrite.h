#pragma once

// Carries edits to one of a record's lists into a list of its row. An "item" is the record's, and an "entry" the row's.
// An entry may become several items or none, and the importer adds some items of its own.

#include "app/exchange/writeback/rows/row_draft.h"

#include <functional>

namespace bw::exchange::writeback {

struct Item {
    Path path; // Within the field.
    Value value;
};

// An entry that might give an item, and why RPG Maker would not take it, if it would not. With no entry,
// it is only a better reason than the list's own.
struct Candidate {
    Value entry;
    std::string fault;
};

struct ListForm {
    std::string field;
    std::function<List(const Value& row)> entries;
    std::function<void(Value& row, const List& entries)> store;
    // `old` is the entry that the item came from, or null.
    std::function<std::vector<Candidate>(const Value& item, const Value& old)> candidates;
    std::string refusal; // For an item that no candidate gives.
    // Why a row cannot hold all of these entries, or blank. May be empty.
    std::function<std::string(const List& entries)> overflow;
    // By default, the list's own items.
    std::function<std::vector<Item>(const Value& field)> items;
};

// For a list that the row holds as it is, under `member`.
ListForm plainListForm(std::string field, const std::string& member);
std::vector<Item> plainItems(const Value& list);
bool isShowStep(const Value& item);
// `old` with these members, so that whatever else it has stays. `old` may be null.
Value entryLike(const Value& old, const Object& members);

// Returns each entry's position before the edits, or `unpaired` if it is new. It is empty if the field is not edited.
std::vector<int> rewriteList(RowDraft& draft, const ListForm& form);

} // namespace bw::exchange::writeback
