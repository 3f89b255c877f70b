#pragma once

// What each record was imported from. It is kept in the record, so that it outlasts a change of key or name.

#include "app/exchange/rpgmaker/import.h"

namespace bw::exchange::rpgmaker {

struct RowId {
    Table table = Table::Actors;
    int id = 0;

    bool operator<(const RowId& other) const { return table != other.table ? table < other.table : id < other.id; }
};

// "Enemies", which is also the name of its file if it has one.
std::string tableName(Table table);

// "Enemies 3"
std::string originOf(RowId row);
// For a record that the import makes up, such as a stat or a menu, under this key.
std::string madeUpOrigin(const std::string& key);
// Nothing if the origin is not a row.
std::optional<RowId> rowOf(const std::string& origin);

// The imported records, each with its origin.
content::Content withOrigins(const Imported& imported);

} // namespace bw::exchange::rpgmaker
