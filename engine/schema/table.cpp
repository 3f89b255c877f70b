#include "engine/schema/table.h"

#include <cstring>

namespace bw::schema {
namespace {

void encodeFields(const Type& type, const void* object, Value::Object& members)
{
    members.reserve(members.size() + type.fields.size());
    for (const Field& field : type.fields) {
        const Type& held = field.type();
        members.push_back({std::string(field.key), held.encode(held, static_cast<const char*>(object) + field.offset)});
    }
}

template <class T>
Type plain(Shape shape, void (*decode)(const Type&, const Value&, void*))
{
    return {.shape = shape,
            .encode = [](const Type&, const void* object) { return Value(*static_cast<const T*>(object)); },
            .decode = decode};
}

} // namespace

Type describe(const bool*)
{
    return plain<bool>(
        Shape::Flag, [](const Type&, const Value& value, void* object) { *static_cast<bool*>(object) = value.flag(); });
}

Type describe(const int*)
{
    return plain<int>(Shape::Whole, [](const Type&, const Value& value, void* object) {
        *static_cast<int*>(object) = static_cast<int>(value.number());
    });
}

Type describe(const double*)
{
    return plain<double>(Shape::Number, [](const Type&, const Value& value, void* object) {
        *static_cast<double*>(object) = value.number();
    });
}

Type describe(const std::string*)
{
    return textOf(Shape::Text);
}

Type textOf(Shape shape, std::string_view linkKind)
{
    Type type = plain<std::string>(shape, [](const Type&, const Value& value, void* object) {
        *static_cast<std::string*>(object) = value.text();
    });
    type.linkKind = linkKind;
    return type;
}

Type choiceOf(std::initializer_list<Choice> choices)
{
    Type type{.shape = Shape::Choice, .choices = choices};
    type.encode = [](const Type& self, const void* object) {
        int index = 0;
        std::memcpy(&index, object, sizeof index);
        return Value(std::string(self.choices.at(index).key));
    };
    type.decode = [](const Type& self, const Value& value, void* object) {
        for (int index = 0; index < static_cast<int>(self.choices.size()); ++index) {
            if (self.choices[index].key == value.text())
                std::memcpy(object, &index, sizeof index);
        }
    };
    return type;
}

Value encodeAlternative(const Type& alternative, const void* object)
{
    Value::Object members;
    members.reserve(1 + alternative.fields.size());
    members.push_back({std::string(tagKey), std::string(alternative.key)});
    encodeFields(alternative, object, members);
    return members;
}

std::size_t alternativeIndex(const Type& type, const Value& value)
{
    const Type& held = type.heldBy(value);
    std::size_t index = 0;
    while (&type.alternatives[index]() != &held)
        ++index;
    return index;
}

Type emptyStruct(std::string_view label)
{
    Type type{.shape = Shape::Struct, .label = label};
    type.encode = [](const Type& self, const void* object) {
        Value::Object members;
        encodeFields(self, object, members);
        return Value(std::move(members));
    };
    type.decode = [](const Type& self, const Value& value, void* object) {
        std::size_t next = 0;
        for (const Value::Member& member : value.object()) {
            const Field* field = self.field(member.key, next);
            if (!field)
                continue; // A union's tag.
            next = static_cast<std::size_t>(field - self.fields.data()) + 1;
            const Type& held = field->type();
            held.decode(held, member.value, static_cast<char*>(object) + field->offset);
        }
    };
    return type;
}

Described::Described(Type (*describe)(), const Value& (*defaults)())
    : type(describe())
{
    type.defaults = defaults;
}

Described::~Described() = default;

Defaults::Defaults(const Type& type, const void* prototype)
    : value(type.encode(type, prototype))
{
}

TableDraft::TableDraft(std::string_view key, std::string_view label, std::string_view group, std::string_view help)
    : type(emptyStruct(label))
{
    type.key = key;
    type.group = group;
    type.help = help;
}

TableDraft::TableDraft(TableDraft&& other) noexcept = default;
TableDraft::~TableDraft() = default;

void TableDraft::add(std::string_view key, std::string_view label, std::string_view help, TypeRef held,
                     std::ptrdiff_t offset)
{
    type.fields.push_back({key, label, help, held, offset, section});
}

void TableDraft::when(std::string_view key, std::initializer_list<std::string_view> values)
{
    type.fields.back().whenKey = key;
    type.fields.back().whenValues = values;
}

Type TableDraft::finish()
{
    return std::move(type);
}

} // namespace bw::schema
