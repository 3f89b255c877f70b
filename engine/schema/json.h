#pragma once

#include "engine/schema/problem.h"
#include "engine/schema/value.h"

namespace bw::schema {

// A failure's message gives the line and column. A byte-order mark is skipped.
Result<Value> parseJson(std::string_view text);

enum class JsonLayout { OneLine, Indented };

// The same value always gives the same bytes. Whole numbers are written without a fraction.
std::string toJson(const Value& value, JsonLayout layout = JsonLayout::OneLine);

// A number as people read it: "12", "1.5".
std::string numberText(double number);

} // namespace bw::schema
