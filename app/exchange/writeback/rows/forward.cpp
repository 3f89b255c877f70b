#include "app/exchange/writeback/rows/forward.h"

#include "engine/schema/conform.h"
#include "engine/schema/text.h"

namespace bw::exchange::writeback {

Forward::Forward(Game game, std::set<RowId> deleted)
    : m_game(std::move(game))
    , m_deleted(std::move(deleted))
{
    // Pictures and sounds are never written back, and reading them is most of an import's work.
    m_game.root = m_game.data;
}

schema::Result<std::unique_ptr<Forward>> Forward::of(Game game, std::set<RowId> deleted)
{
    std::unique_ptr<Forward> forward(new Forward(std::move(game), std::move(deleted)));
    const auto imported = forward->m_conversion.run({});
    if (!imported)
        return tl::unexpected(imported.error());
    forward->m_records = rpgmaker::withOrigins(*imported);
    forward->m_keys = KeyBook(forward->m_records);
    forward->m_judge.emplace(forward->names(), forward->m_conversion.key(Table::Skills, 1));
    return forward;
}

void Forward::introduce(Kind kind, RowId row)
{
    if (m_game.row(row.table, row.id).isObject())
        m_keys.add({kind, m_conversion.key(row.table, row.id)}, rpgmaker::originOf(row));
}

Value Forward::converted(Kind kind, RowId row, Value value)
{
    const std::string name(schema::trimmed(value["name"].text()));
    Value own = m_game.row(row.table, row.id);
    setRow(m_game, row, std::move(value));
    Value fields = m_conversion.fieldsOf(row.table, row.id);
    setRow(m_game, row, std::move(own));
    fields.set("name", name);
    const content::KindInfo& info = content::info(kind);
    return comparableFields(kind, *info.decode(schema::conformGiven(info.type(), fields).value_or(Object())));
}

std::optional<RowId> Forward::rowOf(Kind kind, const std::string& key)
{
    const std::optional<RowId> row = rpgmaker::rowOf(m_keys.originOf({kind, key}));
    return row && !m_deleted.contains(*row) ? row : std::nullopt;
}

int Forward::idOf(Kind kind, Table table, const Value& key)
{
    const std::optional<RowId> row = rowOf(kind, key.text());
    return row && row->table == table ? row->id : 0;
}

} // namespace bw::exchange::writeback
