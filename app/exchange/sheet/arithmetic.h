#pragma once

#include "app/exchange/sheet/columns.h"

namespace bw::exchange {

// "×1.1" or "+5", to be done to many cells.
struct Arithmetic {
    char sign = '+'; // One of + - * /.
    double operand = 0;

    // "x1.1", "×1,1", "*2", "/2", "÷2", "+5", "+10%", "-10%", "-=5". A bare "-5" subtracts only if `minusSubtracts`;
    // otherwise it is a number, and so nothing.
    static std::optional<Arithmetic> parse(std::string_view typed, bool minusSubtracts);

    static bool fits(const Column& column);
    // Whole numbers are rounded, and a formula is wrapped: "(a.atk * 3) * 1.1". A blank cell stays blank.
    schema::Result<schema::Value> appliedTo(const Column& column, const schema::Value& value) const;
};

} // namespace bw::exchange
