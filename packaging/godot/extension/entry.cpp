// Gives Godot one class, BattlewrightHandle, with one method, `invoke`. The add-on's scripts build the rest on it.

#include "packaging/godot/extension/calls.h"

#include <vector>

namespace bw::godot {
namespace {

constexpr const char* handleClass = "BattlewrightHandle";
constexpr const char* baseClass = "RefCounted";

void* createHandle(void*, abi::Bool)
{
    static constexpr abi::BindingCallbacks noCallbacks{};
    void* const object = abi::classdb_construct_object2(Name(baseClass).data());
    auto* const handle = new Handle;
    abi::object_set_instance(object, Name(handleClass).data(), handle);
    // The binding leads from an argument back to its Handle.
    abi::object_set_instance_binding(object, abi::library, handle, &noCallbacks);
    return object;
}

void freeHandle(void*, void* instance)
{
    delete static_cast<Handle*>(instance);
}

void callInvoke(void*, void* instance, const void* const* given, abi::Int count, void* result, abi::CallError* error)
{
    std::vector<Variant> arguments;
    arguments.reserve(count);
    for (const void* argument : std::span(given, count))
        arguments.push_back(Variant::copyOf(argument));
    abi::variant_new_copy(result, invoke(*static_cast<Handle*>(instance), arguments).data());
    *error = {};
}

void registerHandle(void*, std::uint32_t level)
{
    if (level != abi::sceneLevel)
        return;
    Name name(handleClass);
    const abi::ClassInfo info{.isExposed = 1, .create = createHandle, .free = freeHandle};
    abi::classdb_register_extension_class5(abi::library, name.data(), Name(baseClass).data(), &info);

    Name method("invoke");
    Name blank("");
    void* emptyString = nullptr;
    abi::PropertyInfo returned{abi::Nil, blank.data(), blank.data(), 0, &emptyString, abi::nilIsVariant};
    const abi::MethodInfo described{.name = method.data(),
                                    .call = callInvoke,
                                    .flags = abi::varargMethod,
                                    .returnsValue = 1,
                                    .returned = &returned};
    abi::classdb_register_extension_class_method(abi::library, name.data(), &described);
}

void unregisterHandle(void*, std::uint32_t level)
{
    if (level == abi::sceneLevel)
        abi::classdb_unregister_extension_class(abi::library, Name(handleClass).data());
}

} // namespace

extern "C" BW_API abi::Bool battlewright_godot_init(abi::LookUp lookUp, void* library, abi::Initialization* levels)
{
    bool hasAll = true;
#define BW_GODOT_LOOK_UP(name, ...)                                                                                    \
    abi::name = reinterpret_cast<decltype(abi::name)>(lookUp(#name));                                                  \
    hasAll = hasAll && abi::name;
    BW_GODOT_FUNCTIONS(BW_GODOT_LOOK_UP)
#undef BW_GODOT_LOOK_UP
    abi::library = library;
    *levels = {abi::sceneLevel, nullptr, registerHandle, unregisterHandle};
    return hasAll ? 1 : 0;
}

} // namespace bw::godot
