#pragma once

// The little that we use of Godot's extension interface, as of Godot 4.5. Declaring it here lets the add-on be built
// with no Godot at hand. tests/godot/abi_check.cpp holds these declarations to Godot's own header.

#include <array>
#include <cstdint>
#include <type_traits>

namespace bw::godot::abi {

using Bool = std::uint8_t;
using Int = std::int64_t;

enum Type : std::uint32_t {
    Nil = 0,
    Boolean = 1,
    Integer = 2,
    Float = 3,
    String = 4,
    StringName = 21,
    Object = 24,
    Dictionary = 27,
    Array = 28,
    PackedBytes = 29,
    PackedInts = 30,
    PackedVectors = 35,
    PackedColors = 37,
};

constexpr std::uint32_t sceneLevel = 2;
constexpr std::uint32_t varargMethod = 1U | 16U;
// Property usage: a return type of nil means any variant.
constexpr std::uint32_t nilIsVariant = 1U << 17U;

struct CallError {
    std::uint32_t error;
    std::int32_t argument;
    std::int32_t expected;
};

struct PropertyInfo {
    Type type;
    void* name;
    void* className;
    std::uint32_t hint;
    void* hintText;
    std::uint32_t usage;
};

struct ClassInfo {
    Bool isVirtual;
    Bool isAbstract;
    Bool isExposed;
    Bool isRuntime;
    const void* iconPath;
    std::array<void*, 11> optionalHooks;
    void* (*create)(void* userData, Bool notifies);
    void (*free)(void* userData, void* instance);
    std::array<void*, 4> virtualHooks;
    void* userData;
};

struct MethodInfo {
    void* name;
    void* userData;
    void (*call)(void* userData, void* instance, const void* const* arguments, Int count, void* result, CallError*);
    void* typedCall;
    std::uint32_t flags;
    Bool returnsValue;
    PropertyInfo* returned;
    std::uint32_t returnedMetadata;
    std::uint32_t argumentCount;
    PropertyInfo* arguments;
    void* argumentMetadata;
    std::uint32_t defaultCount;
    void* defaults;
};

struct BindingCallbacks {
    std::array<void*, 3> hooks;
};

struct Initialization {
    std::uint32_t lowestLevel;
    void* userData;
    void (*initialize)(void* userData, std::uint32_t level);
    void (*deinitialize)(void* userData, std::uint32_t level);
};

using Function = void (*)();
using LookUp = Function (*)(const char* name);
using Convert = void (*)(void* to, void* from);
using Destroy = void (*)(void* value);
using Contents = void* (*)(void* variant);

// Each row is a function's name in Godot, and its type.
// clang-format off
#define BW_GODOT_FUNCTIONS(ROW) \
    ROW(variant_new_copy, void(void*, const void*)) \
    ROW(variant_new_nil, void(void*)) \
    ROW(variant_destroy, void(void*)) \
    ROW(variant_get_type, Type(const void*)) \
    ROW(variant_construct, void(Type, void*, const void* const*, std::int32_t, CallError*)) \
    ROW(variant_call, void(void*, const void*, const void* const*, Int, void*, CallError*)) \
    ROW(variant_set, void(void*, const void*, const void*, Bool*)) \
    ROW(variant_get, void(const void*, const void*, void*, Bool*)) \
    ROW(variant_get_ptr_internal_getter, Contents(Type)) \
    ROW(variant_get_ptr_destructor, Destroy(Type)) \
    ROW(get_variant_from_type_constructor, Convert(Type)) \
    ROW(get_variant_to_type_constructor, Convert(Type)) \
    ROW(string_new_with_utf8_chars_and_len2, Int(void*, const char*, Int)) \
    ROW(string_to_utf8_chars, Int(const void*, char*, Int)) \
    ROW(string_name_new_with_latin1_chars, void(void*, const char*, Bool)) \
    ROW(packed_byte_array_operator_index, std::uint8_t*(void*, Int)) \
    ROW(packed_byte_array_operator_index_const, const std::uint8_t*(const void*, Int)) \
    ROW(packed_int32_array_operator_index, std::int32_t*(void*, Int)) \
    ROW(packed_vector2_array_operator_index, void*(void*, Int)) \
    ROW(packed_color_array_operator_index, void*(void*, Int)) \
    ROW(classdb_construct_object2, void*(const void*)) \
    ROW(classdb_register_extension_class5, void(void*, const void*, const void*, const ClassInfo*)) \
    ROW(classdb_register_extension_class_method, void(void*, const void*, const MethodInfo*)) \
    ROW(classdb_unregister_extension_class, void(void*, const void*)) \
    ROW(object_set_instance, void(void*, const void*, void*)) \
    ROW(object_set_instance_binding, void(void*, void*, void*, const BindingCallbacks*)) \
    ROW(object_get_instance_binding, void*(void*, void*, const BindingCallbacks*))
// clang-format on

// Filled in when Godot loads the extension.
#define BW_GODOT_POINTER(name, ...) inline std::add_pointer_t<__VA_ARGS__> name = nullptr;
BW_GODOT_FUNCTIONS(BW_GODOT_POINTER)
#undef BW_GODOT_POINTER
inline void* library = nullptr;

} // namespace bw::godot::abi
