#pragma once

#include "packaging/godot/extension/godot_abi.h"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>

namespace bw::godot {

// Godot's StringName.
class Name {
public:
    explicit Name(const char* text) { abi::string_name_new_with_latin1_chars(&m_data, text, false); }
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;
    ~Name() { abi::variant_get_ptr_destructor(abi::StringName)(&m_data); }

    void* data() { return &m_data; }

private:
    void* m_data = nullptr;
};

// Godot's Variant. Reading one as a type that it does not hold throws std::invalid_argument.
class Variant {
public:
    Variant() { abi::variant_new_nil(data()); }
    Variant(bool value);
    Variant(std::int64_t value);
    Variant(double value);
    Variant(std::string_view text);
    Variant(const char* text)
        : Variant(std::string_view(text))
    {
    }
    Variant(const Variant& other) { abi::variant_new_copy(data(), other.data()); }
    Variant& operator=(const Variant&) = delete;
    ~Variant() { abi::variant_destroy(data()); }

    static Variant copyOf(const void* variant);
    static Variant arrayOf(std::span<const Variant> elements);
    static Variant arrayOf(std::initializer_list<Variant> elements) { return arrayOf(std::span(elements)); }
    // Objects become dictionaries, and arrays arrays.
    static Variant fromJson(const nlohmann::ordered_json& json);
    // `elements` has the memory layout of the packed array of that type.
    template <class Element>
    static Variant packed(abi::Type type, std::span<const Element> elements)
    {
        return packed(type, elements.data(), elements.size(), elements.size_bytes());
    }

    abi::Type type() const { return abi::variant_get_type(data()); }
    std::int64_t integer() const;
    double number() const;
    std::string text() const;
    // It lasts as long as the variant.
    std::string_view bytes() const;
    void* object() const;

    // Nil if the array or the dictionary has no such entry.
    Variant at(const Variant& key) const;
    void set(const Variant& key, const Variant& value);
    // Nil if the call fails.
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;

    void* data() const { return m_data.data(); }

private:
    static Variant empty(abi::Type type);
    static Variant packed(abi::Type type, const void* first, std::size_t count, std::size_t bytes);
    void* contents(abi::Type expected, const char* described) const;

    // Godot's functions take even what they only read by a pointer that is not const.
    mutable std::array<std::uint64_t, 3> m_data{};
};

} // namespace bw::godot
