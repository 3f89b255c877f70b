namespace Battlewright.Native;

// Unity's IL2CPP knows this attribute by its name, so the binding needs no reference to Unity's own.
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}
