#include "engine/schema/conform.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::schema {
namespace {

// "1,500" is 1.5 to some people and 1500 to others.
bool mayGroupThousands(std::string_view digits)
{
    if (digits.front() == '-' || digits.front() == '+')
        digits.remove_prefix(1);
    const std::size_t comma = digits.find(',');
    return comma >= 1 && comma <= 3 && digits.front() != '0' && digits.size() == comma + 4
        && std::all_of(digits.begin() + static_cast<std::ptrdiff_t>(comma) + 1, digits.end(), isDigit);
}

Result<Value> typedNumber(const Type& type, const Field* field, std::string_view typed)
{
    if (typed.empty())
        return failure("Type a number.");
    std::string digits(typed);
    std::replace(digits.begin(), digits.end(), ',', '.');
    const std::optional<double> number = parseNumber(digits);
    if (!number)
        return failure(fmt::format("“{}” is not a number.", typed));
    if (mayGroupThousands(typed)) {
        std::erase(digits, '.');
        return failure(fmt::format("“{}” could be {} or {}. Type one of those.", typed, digits, numberText(*number)));
    }
    if (std::string fault = field ? limitFault(*field, *number) : ""; !fault.empty())
        return failure(std::move(fault));
    return conform(type, *number);
}

Result<Value> typedFlag(std::string_view typed)
{
    const std::string word = lowered(typed);
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return Value(true);
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return Value(false);
    return failure(fmt::format("“{}” is neither true nor false.", typed));
}

} // namespace

Result<Value> parseTyped(const Type& type, const Field* field, std::string_view typed)
{
    if (type.shape == Shape::Flag)
        return typedFlag(trimmed(typed));
    if (type.shape == Shape::Whole || type.shape == Shape::Number)
        return typedNumber(type, field, trimmed(typed));
    if (type.isScalar())
        return conform(type, std::string(type.shape == Shape::Link ? trimmed(typed) : typed));
    return parseJson(typed).and_then([&type](const Value& value) { return conform(type, value); });
}

std::string limitFault(const Field& field, double number)
{
    if (number < field.min)
        return fmt::format("The least is {}.", numberText(field.min));
    if (number > field.max)
        return fmt::format("The most is {}.", numberText(field.max));
    return {};
}

} // namespace bw::schema
