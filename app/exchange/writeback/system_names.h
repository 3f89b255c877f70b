#pragma once

// The few edits that go into System.json: the title, the starting party, and the names of numbers.

#include "app/exchange/writeback/comparison.h"

namespace bw::exchange::writeback {

struct SystemEdit {
    std::string field; // The record's.
    Path place; // In System.json.
    Value value;
};

// Nothing if the record has no such edit.
std::optional<SystemEdit> systemEditOf(Comparison& comparison, const Tracked& record);
// Also changes the tables that the importer makes from System.json's lists.
void setInSystem(Game& game, const Path& place, const Value& value);

} // namespace bw::exchange::writeback
