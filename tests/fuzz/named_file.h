#pragma once

#include "engine/schema/json.h"
#include "tests/fuzz/mutator.h"

namespace bw::fuzz {

// An input whose first line names what the rest is.
struct NamedFile {
    std::string name;
    std::string bytes;

    static NamedFile in(std::string_view input)
    {
        const std::size_t end = std::min(input.find('\n'), input.size());
        return {std::string(input.substr(0, end)), std::string(input.substr(std::min(end + 1, input.size())))};
    }

    std::string input() const { return name + '\n' + bytes; }
};

// What is not JSON is scrambled instead.
inline std::string changedJson(std::string_view json, Mutator& mutator,
                               const std::function<void(schema::Value&)>& change)
{
    auto value = schema::parseJson(json);
    if (!value)
        return mutator.scrambled(std::string(json));
    change(*value);
    return schema::toJson(*value);
}

} // namespace bw::fuzz
