#pragma once

// The importer's names, which the way back shares, and paths into plain values.

#include "app/exchange/rpgmaker/origins.h"

namespace bw::exchange::writeback {

using content::Kind;
using content::RecordId;
using rpgmaker::at;
using rpgmaker::Game;
using rpgmaker::List;
using rpgmaker::Object;
using rpgmaker::RowId;
using rpgmaker::Table;
using rpgmaker::whole;
using schema::Path;
using schema::Value;

// Null if nothing is there.
const Value& valueIn(const Value& root, const Path& path);
// Makes what is missing on the way. A list is filled up with nulls, and setting null removes an object's member.
void setValueIn(Value& root, const Path& path, Value value);

// The tables whose rows are written: those of heroes, classes, skills, items, equipment, enemies, troops and states.
inline bool hasWrittenRows(Table table)
{
    return table <= Table::States;
}

void setRow(Game& game, RowId row, Value value);
// RPG Maker deletes a row by clearing it.
bool isBlankRow(const Game& game, RowId row);

} // namespace bw::exchange::writeback
