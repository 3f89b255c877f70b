#include "engine/schema/value.h"

#include <algorithm>

namespace bw::schema {
namespace {

template <class T, class Variant>
const T& heldOrEmpty(const Variant& data)
{
    static const T empty{};
    const T* held = std::get_if<T>(&data);
    return held ? *held : empty;
}

} // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag)
    : m_data(flag)
{
}
Value::Value(int number)
    : m_data(static_cast<double>(number))
{
}
Value::Value(double number)
    : m_data(number)
{
}
Value::Value(const char* text)
    : m_data(std::string(text))
{
}
Value::Value(std::string text)
    : m_data(std::move(text))
{
}
Value::Value(List list)
    : m_data(std::move(list))
{
}
Value::Value(Object object)
    : m_data(std::move(object))
{
}

bool Value::flag() const
{
    return heldOrEmpty<bool>(m_data);
}
double Value::number() const
{
    return heldOrEmpty<double>(m_data);
}
const std::string& Value::text() const
{
    return heldOrEmpty<std::string>(m_data);
}
const Value::List& Value::list() const
{
    return heldOrEmpty<List>(m_data);
}
const Value::Object& Value::object() const
{
    return heldOrEmpty<Object>(m_data);
}

Value::List& Value::editList()
{
    return isList() ? std::get<List>(m_data) : m_data.emplace<List>();
}

Value::Object& Value::editObject()
{
    return isObject() ? std::get<Object>(m_data) : m_data.emplace<Object>();
}

const Value& Value::operator[](std::string_view key) const
{
    static const Value null;
    for (const Member& member : object()) {
        if (member.key == key)
            return member.value;
    }
    return null;
}

Value* Value::find(std::string_view key)
{
    if (!isObject())
        return nullptr;
    for (Member& member : editObject()) {
        if (member.key == key)
            return &member.value;
    }
    return nullptr;
}

void Value::set(std::string_view key, Value value)
{
    if (Value* present = find(key))
        *present = std::move(value);
    else
        editObject().push_back({std::string(key), std::move(value)});
}

void Value::erase(std::string_view key)
{
    std::erase_if(editObject(), [key](const Member& member) { return member.key == key; });
}

bool Value::operator==(const Value& other) const
{
    return m_data == other.m_data;
}

} // namespace bw::schema
