using System.Diagnostics;
using System.Text.RegularExpressions;

namespace Battlewright.Tests;

internal sealed record Member(string Type, string Name, Member[]? Parameters = null);

// The declarations of battlewright.h. A function is a member with parameters.
internal sealed class Header
{
    private readonly string _source;

    public Header(string source)
    {
        _source = source;
        string rest = Regex.Replace(source, @"/\*.*?\*/", "", RegexOptions.Singleline);
        Match[] Take(string pattern)
        {
            var regex = new Regex(pattern, RegexOptions.Multiline);
            Match[] found = regex.Matches(rest).ToArray();
            rest = regex.Replace(rest, "");
            return found;
        }

        Macros = Take(@"^#define (BW_(?!API\b)\w+)(.*)").ToDictionary(Name, match => Body(match).Trim());
        Take("^#.*");
        Functions = [.. Take(@"BW_API ([^;]+);").Select(match => Parse(Name(match)))];
        Enums = Take(@"typedef enum (\w+) \{([^}]*)\} \1;").ToDictionary(Name,
            match => Regex.Matches(Body(match), @"BW_\w+").Select(name => name.Value).ToArray());
        Structs = Take(@"typedef struct (\w+) \{([^}]*)\} \1;").ToDictionary(Name,
            match => Body(match).Split(';')[..^1].Select(Parse).ToArray());
        Take(@"typedef struct (\w+) \1;|extern ""C"" \{|^\}$");
        Unread = rest.Trim();
    }

    public Dictionary<string, string> Macros { get; }

    public Member[] Functions { get; }

    public Dictionary<string, string[]> Enums { get; }

    public Dictionary<string, Member[]> Structs { get; }

    // Whatever is of a kind that this class does not know.
    public string Unread { get; }

    // Has the C compiler work out each expression, so that the test trusts no arithmetic of its own.
    public long[] Evaluate(IEnumerable<string> expressions)
    {
        string program = Path.Combine(Samples.Folder, "measure");
        string prints = string.Concat(expressions.Select(text => $"printf(\"%lld\\n\", (long long)({text}));\n"));
        File.WriteAllText($"{program}.c", $"{_source}\n#include <stdio.h>\nint main(void) {{\n{prints}}}\n");
        Run("cc", "-std=c99", $"{program}.c", "-o", program);
        return [.. Run(program).Split('\n')[..^1].Select(long.Parse)];
    }

    private static string Name(Match match) => match.Groups[1].Value;

    private static string Body(Match match) => match.Groups[2].Value;

    private static Member Parse(string declaration)
    {
        Match match = Regex.Match(declaration,
            @"^(.*?)(?:\(\*(\w+)\)|(\w+))(?:\((.*)\))?\s*$", RegexOptions.Singleline);
        Expect.True(match.Success, $"“{declaration}” can be read");
        Group list = match.Groups[4];
        return new Member(Regex.Replace(match.Groups[1].Value, @"\bconst\b|\s", ""),
            match.Groups[2].Value + match.Groups[3].Value,
            !list.Success ? null : list.Value == "void" ? [] : [.. list.Value.Split(',').Select(Parse)]);
    }

    private static string Run(string program, params string[] arguments)
    {
        var start = new ProcessStartInfo(program, arguments) { RedirectStandardOutput = true };
        using Process process = Process.Start(start)!;
        string output = process.StandardOutput.ReadToEnd();
        process.WaitForExit();
        Expect.Equal(process.ExitCode, 0);
        return output;
    }
}
