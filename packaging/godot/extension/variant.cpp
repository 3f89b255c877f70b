#include "packaging/godot/extension/variant.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <cstring>
#include <stdexcept>
#include <vector>

namespace bw::godot {

Variant::Variant(bool value)
{
    abi::Bool flag = value ? 1 : 0;
    abi::get_variant_from_type_constructor(abi::Boolean)(data(), &flag);
}

Variant::Variant(std::int64_t value)
{
    abi::get_variant_from_type_constructor(abi::Integer)(data(), &value);
}

Variant::Variant(double value)
{
    abi::get_variant_from_type_constructor(abi::Float)(data(), &value);
}

Variant::Variant(std::string_view text)
{
    void* string = nullptr;
    abi::string_new_with_utf8_chars_and_len2(&string, text.empty() ? "" : text.data(), std::ssize(text));
    abi::get_variant_from_type_constructor(abi::String)(data(), &string);
    abi::variant_get_ptr_destructor(abi::String)(&string);
}

// A nil variant owns nothing, so Godot may construct another in its place.
Variant Variant::copyOf(const void* variant)
{
    Variant copy;
    abi::variant_new_copy(copy.data(), variant);
    return copy;
}

Variant Variant::empty(abi::Type type)
{
    Variant made;
    abi::CallError error{};
    abi::variant_construct(type, made.data(), nullptr, 0, &error);
    return made;
}

Variant Variant::arrayOf(std::span<const Variant> elements)
{
    Variant array = empty(abi::Array);
    array.call("resize", {std::int64_t{std::ssize(elements)}});
    for (std::int64_t index = 0; index < std::ssize(elements); ++index)
        array.set(index, elements[index]);
    return array;
}

Variant Variant::fromJson(const nlohmann::ordered_json& json)
{
    if (json.is_object()) {
        Variant dictionary = empty(abi::Dictionary);
        for (const auto& entry : json.items())
            dictionary.set(std::string_view(entry.key()), fromJson(entry.value()));
        return dictionary;
    }
    if (json.is_array()) {
        std::vector<Variant> elements;
        elements.reserve(json.size());
        for (const nlohmann::ordered_json& element : json)
            elements.push_back(fromJson(element));
        return arrayOf(elements);
    }
    if (json.is_string())
        return std::string_view(json.get_ref<const std::string&>());
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number_float())
        return json.get<double>();
    return json.is_number() ? Variant(json.get<std::int64_t>()) : Variant();
}

Variant Variant::packed(abi::Type type, const void* first, std::size_t count, std::size_t bytes)
{
    Variant array = empty(type);
    if (count == 0)
        return array;
    if (array.call("resize", {static_cast<std::int64_t>(count)}).integer() != 0)
        throw std::bad_alloc();
    void* const inner = array.contents(type, "an array");
    void* const elements = type == abi::PackedBytes ? abi::packed_byte_array_operator_index(inner, 0)
        : type == abi::PackedInts    ? static_cast<void*>(abi::packed_int32_array_operator_index(inner, 0))
        : type == abi::PackedVectors ? abi::packed_vector2_array_operator_index(inner, 0)
                                     : abi::packed_color_array_operator_index(inner, 0);
    std::memcpy(elements, first, bytes);
    return array;
}

void* Variant::contents(abi::Type expected, const char* described) const
{
    if (type() != expected)
        throw std::invalid_argument(std::string("A value is not ") + described + ".");
    return abi::variant_get_ptr_internal_getter(expected)(data());
}

std::int64_t Variant::integer() const
{
    if (type() == abi::Integer)
        return *static_cast<std::int64_t*>(contents(abi::Integer, "a number"));
    // Godot reads every number in JSON as a float.
    const double value = number();
    if (!(std::abs(value) < 0x1p63) || value != std::floor(value))
        throw std::invalid_argument("A value is not a whole number.");
    return static_cast<std::int64_t>(value);
}

double Variant::number() const
{
    if (type() == abi::Boolean)
        return *static_cast<bool*>(contents(abi::Boolean, "a number")) ? 1 : 0;
    return type() == abi::Integer ? static_cast<double>(integer())
                                  : *static_cast<double*>(contents(abi::Float, "a number"));
}

std::string Variant::text() const
{
    if (type() == abi::StringName)
        return call("substr", {std::int64_t{0}}).text();
    const void* const string = contents(abi::String, "text");
    std::string text(abi::string_to_utf8_chars(string, nullptr, 0), '\0');
    abi::string_to_utf8_chars(string, text.data(), std::ssize(text));
    return text;
}

std::string_view Variant::bytes() const
{
    const void* const inner = contents(abi::PackedBytes, "a PackedByteArray");
    const auto size = static_cast<std::size_t>(call("size").integer());
    return {size == 0 ? "" : reinterpret_cast<const char*>(abi::packed_byte_array_operator_index_const(inner, 0)),
            size};
}

void* Variant::object() const
{
    void* object = nullptr;
    if (type() == abi::Object)
        abi::get_variant_to_type_constructor(abi::Object)(&object, data());
    return object;
}

Variant Variant::at(const Variant& key) const
{
    Variant value;
    abi::Bool isValid = 0;
    abi::variant_get(data(), key.data(), value.data(), &isValid);
    return isValid != 0 ? value : Variant();
}

void Variant::set(const Variant& key, const Variant& value)
{
    abi::Bool isValid = 0;
    abi::variant_set(data(), key.data(), value.data(), &isValid);
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const
{
    std::vector<const void*> pointers;
    for (const Variant& argument : arguments)
        pointers.push_back(argument.data());
    Variant result;
    abi::CallError error{};
    abi::variant_call(data(), Name(method).data(), pointers.data(), std::ssize(pointers), result.data(), &error);
    return result;
}

} // namespace bw::godot
