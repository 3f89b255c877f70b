#include "engine/schema/type.h"

#include <algorithm>

namespace bw::schema {

bool Field::appliesTo(const Value& owner) const
{
    if (whenKey.empty())
        return true;
    const Value& sibling = owner[whenKey];
    const std::string_view flag = sibling.flag() ? "true" : "false";
    const std::string_view held = sibling.isFlag() ? flag : std::string_view(sibling.text());
    return std::find(whenValues.begin(), whenValues.end(), held) != whenValues.end();
}

const Field* Type::field(std::string_view fieldKey, std::size_t likely) const
{
    for (std::size_t tried = 0; tried < fields.size(); ++tried, ++likely) {
        if (likely >= fields.size())
            likely = 0;
        if (fields[likely].key == fieldKey)
            return &fields[likely];
    }
    return nullptr;
}

const Type* Type::alternative(std::string_view tag) const
{
    for (const TypeRef candidate : alternatives) {
        if (candidate().key == tag)
            return &candidate();
    }
    return nullptr;
}

const Type& Type::heldBy(const Value& value) const
{
    if (shape != Shape::Union)
        return *this;
    const Type* held = alternative(value[tagKey].text());
    return held ? *held : alternatives.front()();
}

} // namespace bw::schema
