using System.Reflection;

namespace Battlewright.Tests;

// Finds what the package's assembly has for a name in the header.
internal static class Binding
{
    public const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
        | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private static readonly Dictionary<string, Type> Plain = new()
    {
        ["void"] = typeof(void),
        ["char"] = typeof(byte),
        ["double"] = typeof(double),
        ["int32_t"] = typeof(int),
        ["uint32_t"] = typeof(uint),
        ["int64_t"] = typeof(long),
        ["uint64_t"] = typeof(ulong),
        ["size_t"] = typeof(nuint),
    };

    public static Assembly Assembly => typeof(Pack).Assembly;

    public static Type Functions => Native("Functions")!;

    public static Type? Native(string name) => Assembly.GetType($"Battlewright.Native.{name}");

    public static Type? Public(string name) => Assembly.GetType($"Battlewright.{Pascal(name["bw_".Length..])}");

    public static Type? TypeFor(string c) => c.EndsWith('*')
        ? TypeFor(c[..^1])?.MakePointerType()
        : Plain.GetValueOrDefault(c) ?? Native(c) ?? Public(c);

    public static string Pascal(string name) =>
        string.Concat(name.Split('_').Select(word => word[..1].ToUpperInvariant() + word[1..].ToLowerInvariant()));

    // The constructor that copies a struct of the library's into a public type.
    public static ConstructorInfo? CopierOf(Type native) => Assembly.GetExportedTypes()
        .SelectMany(type => type.GetConstructors(Declared))
        .SingleOrDefault(made => made.GetParameters() is [var only] && only.ParameterType == native.MakePointerType());

    public static bool IsCalled(MethodInfo function)
    {
        const byte CallInstruction = 0x28;
        byte[] call = [CallInstruction, .. BitConverter.GetBytes(function.MetadataToken)];
        return Assembly.GetTypes().SelectMany(type => type.GetMethods(Declared))
            .Any(method => method.GetMethodBody()?.GetILAsByteArray().AsSpan().IndexOf(call) >= 0);
    }
}
