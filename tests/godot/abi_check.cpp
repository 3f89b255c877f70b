// Compiles only if our declarations agree with the header that `godot --dump-gdextension-interface` writes.

#include "packaging/godot/extension/godot_abi.h"

#include <gdextension_interface.h>

#include <cstddef>

namespace abi = bw::godot::abi;

// Types are passed alike if both are pointers, or if they have one size.
template <class Ours, class Theirs>
constexpr bool isPassedAlike()
{
    if constexpr (std::is_void_v<Ours> || std::is_void_v<Theirs>)
        return std::is_same_v<Ours, Theirs>;
    else
        return sizeof(Ours) == sizeof(Theirs) && std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>;
}

template <class Ours, class... OurArguments, class Theirs, class... TheirArguments>
constexpr bool isCalledAlike(Ours (*)(OurArguments...), Theirs (*)(TheirArguments...))
{
    return isPassedAlike<Ours, Theirs>() && (isPassedAlike<OurArguments, TheirArguments>() && ...);
}

#define SAME_FUNCTION(ours, theirs) static_assert(isCalledAlike(decltype(ours)(), theirs()));
#define SAME_MEMBER(Ours, ours, Theirs, theirs)                                                                        \
    static_assert(sizeof(abi::Ours) == sizeof(Theirs) && offsetof(abi::Ours, ours) == offsetof(Theirs, theirs));
#define SAME_NUMBER(ours, theirs) static_assert(static_cast<unsigned>(abi::ours) == static_cast<unsigned>(theirs));

// scripts/test-godot writes a SAME_FUNCTION for each function that we look up.
#include "abi_functions.inc"

SAME_FUNCTION(abi::ClassInfo::create, GDExtensionClassCreateInstance2)
SAME_FUNCTION(abi::ClassInfo::free, GDExtensionClassFreeInstance)
SAME_FUNCTION(abi::MethodInfo::call, GDExtensionClassMethodCall)
SAME_MEMBER(ClassInfo, isExposed, GDExtensionClassCreationInfo5, is_exposed)
SAME_MEMBER(ClassInfo, create, GDExtensionClassCreationInfo5, create_instance_func)
SAME_MEMBER(ClassInfo, free, GDExtensionClassCreationInfo5, free_instance_func)
SAME_MEMBER(MethodInfo, call, GDExtensionClassMethodInfo, call_func)
SAME_MEMBER(MethodInfo, flags, GDExtensionClassMethodInfo, method_flags)
SAME_MEMBER(MethodInfo, returnsValue, GDExtensionClassMethodInfo, has_return_value)
SAME_MEMBER(MethodInfo, returned, GDExtensionClassMethodInfo, return_value_info)
SAME_MEMBER(PropertyInfo, hintText, GDExtensionPropertyInfo, hint_string)
SAME_MEMBER(PropertyInfo, usage, GDExtensionPropertyInfo, usage)
SAME_MEMBER(Initialization, deinitialize, GDExtensionInitialization, deinitialize)
SAME_MEMBER(CallError, expected, GDExtensionCallError, expected)
SAME_MEMBER(BindingCallbacks, hooks, GDExtensionInstanceBindingCallbacks, create_callback)
SAME_NUMBER(Boolean, GDEXTENSION_VARIANT_TYPE_BOOL)
SAME_NUMBER(Integer, GDEXTENSION_VARIANT_TYPE_INT)
SAME_NUMBER(Float, GDEXTENSION_VARIANT_TYPE_FLOAT)
SAME_NUMBER(String, GDEXTENSION_VARIANT_TYPE_STRING)
SAME_NUMBER(StringName, GDEXTENSION_VARIANT_TYPE_STRING_NAME)
SAME_NUMBER(Object, GDEXTENSION_VARIANT_TYPE_OBJECT)
SAME_NUMBER(Dictionary, GDEXTENSION_VARIANT_TYPE_DICTIONARY)
SAME_NUMBER(Array, GDEXTENSION_VARIANT_TYPE_ARRAY)
SAME_NUMBER(PackedBytes, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY)
SAME_NUMBER(PackedInts, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY)
SAME_NUMBER(PackedVectors, GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY)
SAME_NUMBER(PackedColors, GDEXTENSION_VARIANT_TYPE_PACKED_COLOR_ARRAY)
SAME_NUMBER(sceneLevel, GDEXTENSION_INITIALIZATION_SCENE)
SAME_NUMBER(varargMethod, GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG)
