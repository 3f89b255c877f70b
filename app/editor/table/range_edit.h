#pragma once

#include "app/editor/table/table_cells.h"
#include "app/exchange/sheet/cells.h"
#include "app/exchange/sheet/csv.h"

#include <functional>

namespace bw::editor {

// What can be done to a block of a table's cells. Each gives the edits of one gesture, or a failure that names the
// record and the column at fault. Cells that cannot be changed, such as a formula column's, are passed over.
class RangeEdit {
public:
    using Edits = schema::Result<std::vector<content::Edit>>;

    // `rows` are indexes among the kind's records.
    RangeEdit(const TableCells& cells, std::span<const int> rows, std::span<const TableColumn> columns);

    static bool canChange(const TableColumn& column);
    // Whether this is "×1.1" or the like, when typed in `column`, rather than a value.
    bool isArithmetic(const TableColumn& column, std::string_view typed) const;

    // A value for every cell, or arithmetic on every number. A leading = makes "-5" a value.
    Edits type(const TableColumn& column, std::string_view typed) const;
    // Gives the others the first row's values.
    Edits fillDown() const;
    // Back to the fields' defaults.
    Edits clear() const;
    // The block is repeated to fill the range.
    Edits paste(const exchange::CsvRows& block) const;

    // Tab-separated, as spreadsheets copy.
    std::string copy() const;

private:
    // The new value of a cell, given its old one and its place in the range; nothing leaves it.
    using Outcome = schema::Result<std::optional<schema::Value>>;
    using Rule =
        std::function<Outcome(const exchange::Column&, const schema::Value& old, std::size_t row, std::size_t column)>;

    Edits change(const Rule& rule) const;

    const TableCells& m_cells;
    std::span<const int> m_rows;
    std::span<const TableColumn> m_columns;
};

} // namespace bw::editor
