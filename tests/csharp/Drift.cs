using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Battlewright.Tests;

// Lists how the binding differs from a header.
internal sealed class Drift
{
    private readonly Header _header;
    private readonly List<string> _found = [];
    private readonly List<(string InC, long InBinding)> _numbers = [];

    private Drift(Header header) => _header = header;

    public static string From(string source)
    {
        var drift = new Drift(new Header(source));
        drift.Require(drift._header.Unread.Length == 0, $"The test cannot read: {drift._header.Unread}");
        drift.CompareFunctions();
        drift.CompareEnums();
        drift.CompareMacros();
        drift.CompareStructs();
        drift.CompareNumbers();
        return string.Join('\n', drift._found);
    }

    private static bool Matches(Member function, MethodInfo? method) =>
        method is not null && method.ReturnType == Binding.TypeFor(function.Type)
        && method.GetParameters().Select(given => ((Type?)given.ParameterType, given.Name!))
            .SequenceEqual(function.Parameters!.Select(given => (Binding.TypeFor(given.Type), given.Name)));

    private void Require(bool holds, string difference)
    {
        if (!holds)
            _found.Add(difference);
    }

    private void RequireNumber(string inC, object? inBinding)
    {
        Require(inBinding is not null, $"{inC} is missing.");
        if (inBinding is not null)
            _numbers.Add((inC, Convert.ToInt64(inBinding, CultureInfo.InvariantCulture)));
    }

    private void CompareFunctions()
    {
        var methods = Binding.Functions.GetMethods(Binding.Declared).ToDictionary(method => method.Name);
        foreach (Member function in _header.Functions)
        {
            methods.Remove(function.Name, out MethodInfo? method);
            Require(Matches(function, method), $"{function.Name} is missing, or has another signature.");
            Require(method is null || Binding.IsCalled(method), $"Nothing calls {function.Name}.");
        }
        _found.AddRange(methods.Keys.Select(name => $"{name} is not in the header."));
    }

    private void CompareEnums()
    {
        foreach ((string name, string[] members) in _header.Enums)
        {
            Type? type = Binding.Public(name);
            Require(type is not null && Enum.GetNames(type).Length == members.Length, $"{name} has other members.");
            RequireNumber($"sizeof({name})", type is null ? null : Marshal.SizeOf(Enum.GetUnderlyingType(type)));
            // BW_EVENT_TURN_START is TurnStart, and BW_OK is Ok.
            foreach (string member in members)
                RequireNumber(member, type?.GetField(Binding.Pascal(member.Split('_', 3)[^1]))?.GetValue(null));
        }
    }

    private void CompareMacros()
    {
        foreach ((string name, string body) in _header.Macros)
        {
            if (name is "BW_SETUP_INIT" or "BW_HOST_INIT")
            {
                Require(Regex.IsMatch(body, @"^\{ sizeof\(\w+\)(, (0|NULL))+ \}$"), $"{name} is no longer all zeros.");
            }
            else if (name == "BW_ANSWER")
            {
                foreach (Member field in _header.Structs["bw_choice"].Where(field => field.Name != "reserved"))
                {
                    RequireNumber($"((bw_choice)BW_ANSWER(7)).{field.Name}",
                        typeof(Choice).GetProperty(Binding.Pascal(field.Name))?.GetValue(Choice.ForAnswer(7)));
                }
            }
            else
            {
                FieldInfo? constant = name.StartsWith("BW_FLAG_", StringComparison.Ordinal)
                    ? typeof(EventFlags).GetField(Binding.Pascal(name["BW_FLAG_".Length..]))
                    : typeof(Engine).GetField(Binding.Pascal(name["BW_".Length..])) ?? Binding.Functions.GetField(name);
                RequireNumber(name, constant?.GetValue(null));
            }
        }
    }

    private void CompareStructs()
    {
        foreach ((string name, Member[] members) in _header.Structs)
        {
            Type? type = Binding.Native(name);
            RequireNumber($"sizeof({name})", type is null ? null : Marshal.SizeOf(type));
            if (type is null)
                continue;
            Require(type.GetFields().Length == members.Length, $"{name} has other members.");
            foreach (Member member in members)
                CompareMember(type, member);
        }
    }

    private void CompareMember(Type type, Member member)
    {
        FieldInfo? field = type.GetField(member.Name);
        RequireNumber($"offsetof({type.Name}, {member.Name})",
            field is null ? null : (long)Marshal.OffsetOf(type, member.Name));
        bool same = member.Parameters is null
            ? field?.FieldType == Binding.TypeFor(member.Type)
            : field?.FieldType == typeof(IntPtr)
                && Matches(member, Binding.Functions.GetNestedType(member.Name)?.GetMethod("Invoke"));
        Require(same, $"{type.Name}.{member.Name} has another type.");
    }

    private void CompareNumbers()
    {
        long[] values = _header.Evaluate(_numbers.Select(number => number.InC));
        Expect.Equal(values.Length, _numbers.Count);
        foreach (((string inC, long inBinding), long value) in _numbers.Zip(values))
            Require(value == inBinding, $"{inC} is {value}, and {inBinding} in the binding.");
    }
}
