#pragma once

#include "engine/schema/problem.h"

#include <limits>

namespace bw::exchange {

using CsvRow = std::vector<std::string>;
// Empty rows are kept, so a row's index is one less than its number in a spreadsheet.
using CsvRows = std::vector<CsvRow>;

// Reads at most about `mostRows`. A quote that is never closed is a failure that names its row.
schema::Result<CsvRows> parseCsv(std::string_view text, char separator,
                                 std::size_t mostRows = std::numeric_limits<std::size_t>::max());

// With its line end.
std::string csvLine(const CsvRow& cells, char separator);

// "A", "B", … "AA", from 0.
std::string columnLetters(std::size_t index);

} // namespace bw::exchange
