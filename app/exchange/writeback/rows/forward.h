#pragma once

#include "app/exchange/rpgmaker/conversion.h"
#include "app/exchange/writeback/core/key_book.h"
#include "app/exchange/writeback/rows/likeness.h"

namespace bw::exchange::writeback {

// The importer, kept at hand to say what any row would become. An edit is written only if the row that is proposed for
// it comes back as the designer's value, so the way back holds no second copy of what a row means.
class Forward {
public:
    // Links to the `deleted` rows cannot be written.
    static schema::Result<std::unique_ptr<Forward>> of(Game game, std::set<RowId> deleted);

    const Game& game() const { return m_game; }
    const content::Content& names() const { return m_conversion.names(); }
    const content::Content& records() const { return m_records; }
    KeyBook& keys() { return m_keys; }
    Judge& judge() { return *m_judge; }

    // Gives the row its key, even if nothing in the game uses it.
    void introduce(Kind kind, RowId row);
    // The fields that the record would have if its row were `value`, as `comparableFields` gives them.
    Value converted(Kind kind, RowId row, Value value);
    // The row of the record with this key.
    std::optional<RowId> rowOf(Kind kind, const std::string& key);
    // 0 if the record has no row in that table.
    int idOf(Kind kind, Table table, const Value& key);

private:
    Forward(Game game, std::set<RowId> deleted);

    Game m_game;
    std::set<RowId> m_deleted;
    rpgmaker::Conversion m_conversion{m_game};
    content::Content m_records;
    KeyBook m_keys;
    std::optional<Judge> m_judge;
};

} // namespace bw::exchange::writeback
