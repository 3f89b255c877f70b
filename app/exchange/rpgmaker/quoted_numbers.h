#pragma once

#include "engine/schema/value.h"

namespace bw::exchange::rpgmaker {

// Data that has been through a spreadsheet or a translating tool may have its numbers in quotes. This takes the quotes
// off, and lists the places where a number belongs and other text stands: "Enemies.json, 1.gold: n/a".
void unquoteNumbers(schema::Value& data, const std::string& file, std::vector<std::string>& notNumbers);

} // namespace bw::exchange::rpgmaker
