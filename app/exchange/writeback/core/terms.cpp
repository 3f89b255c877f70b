#include "app/exchange/writeback/core/terms.h"

#include "engine/schema/text.h"

namespace bw::exchange::writeback {

const Value& valueIn(const Value& root, const Path& path)
{
    const Value* place = &root;
    for (const std::string& part : path)
        place = place->isList() ? &at(*place, schema::parseIndex(part).value_or(-1)) : &(*place)[part];
    return *place;
}

void setValueIn(Value& root, const Path& path, Value value)
{
    Value* place = &root;
    for (const std::string& part : path) {
        if (const std::optional<int> index = schema::parseIndex(part); index && !place->isObject()) {
            List& list = place->editList();
            list.resize(std::max(list.size(), static_cast<std::size_t>(*index) + 1));
            place = &list[*index];
            continue;
        }
        if (&part == &path.back() && value.isNull())
            return place->erase(part);
        if (!place->find(part))
            place->editObject().push_back({part, {}});
        place = place->find(part);
    }
    *place = std::move(value);
}

void setRow(Game& game, RowId row, Value value)
{
    setValueIn(game.tables[static_cast<std::size_t>(row.table)], {std::to_string(row.id)}, std::move(value));
}

bool isBlankRow(const Game& game, RowId row)
{
    const Value& value = game.row(row.table, row.id);
    return schema::trimmed(value["name"].text()).empty() && value["members"].list().empty();
}

} // namespace bw::exchange::writeback
