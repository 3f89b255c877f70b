#pragma once

#include "engine/schema/problem.h"
#include "engine/schema/type.h"

namespace bw::schema {

// Checks a value's shape and fills in what it leaves out. Limits and links are validation's business, since a draft
// may break them. A failure's path is relative to the value.
Result<Value> conform(const Type& type, const Value& value);
// As `conform`, but the fields that the value leaves out stay out. That is quicker, and enough to decode a new object.
Result<Value> conformGiven(const Type& type, const Value& value);

// The shortest value that conforms back to this one.
Value withoutDefaults(const Type& type, const Value& value);

// As `withoutDefaults`, and without the fields that only affect looks.
Value withoutLooks(const Type& type, const Value& value);

// A union's value as the alternative `tag`, keeping the fields that the two share.
Value asAlternative(const Type& type, const Value& value, std::string_view tag);

// What a person typed, as a value of this type: "1,5" and "1.5", "yes", a choice's key or label in any case, or JSON
// for a list or a struct. Numbers are held to the field's limits.
Result<Value> parseTyped(const Type& type, const Field* field, std::string_view typed);

// Why a number is outside its field's limits, or nothing.
std::string limitFault(const Field& field, double number);

} // namespace bw::schema
