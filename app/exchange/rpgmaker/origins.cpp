#include "app/exchange/rpgmaker/origins.h"

#include "engine/schema/text.h"

#include <fmt/format.h>

namespace bw::exchange::rpgmaker {

// Projects hold these names, so they must never change.
std::string tableName(Table table)
{
    constexpr std::array names{"Actors",   "Classes",   "Skills",  "Items",        "Weapons",    "Armors",
                               "Enemies",  "Troops",    "States",  "CommonEvents", "Animations", "Elements",
                               "Switches", "Variables", "OffHand", "Counters"};
    const auto index = static_cast<std::size_t>(table);
    return index < names.size() ? names[index] : fmt::format("Table{}", index);
}

std::string originOf(RowId row)
{
    return fmt::format("{} {}", tableName(row.table), row.id);
}

std::string madeUpOrigin(const std::string& key)
{
    return '=' + key;
}

std::optional<RowId> rowOf(const std::string& origin)
{
    const std::size_t space = origin.find(' ');
    if (space == std::string::npos)
        return std::nullopt;
    const std::optional<int> id = schema::parseIndex(std::string_view(origin).substr(space + 1));
    for (std::size_t index = 0; id && index < tableCount; ++index) {
        if (const auto table = static_cast<Table>(index); origin.compare(0, space, tableName(table)) == 0)
            return RowId{table, *id};
    }
    return std::nullopt;
}

content::Content withOrigins(const Imported& imported)
{
    std::map<content::RecordId, std::string> origins;
    for (const auto& [row, record] : imported.records)
        origins.emplace(record, originOf({row.first, row.second}));
    content::Content marked;
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : imported.source.content.records(kind.kind)) {
            const auto found = origins.find({kind.kind, record->key});
            Value value = kind.encode(*record);
            value.set(content::originKey, found == origins.end() ? madeUpOrigin(record->key) : found->second);
            marked.insert(kind.kind, marked.records(kind.kind).size(), kind.decode(value));
        }
    }
    return marked;
}

} // namespace bw::exchange::rpgmaker
