// Runs every public method of every class whose name ends in Tests. scripts/test-csharp prepares its arguments.

using System.Reflection;
using Battlewright.Tests;

if (args.Length != 2)
{
    Console.Error.WriteLine("Usage: Tests HEADER PACK_FOLDER");
    return 2;
}
Samples.HeaderPath = args[0];
Samples.Folder = args[1];

MethodInfo[] tests = Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .ToArray();
int failed = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException error)
    {
        ++failed;
        Console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {error.InnerException}");
    }
}
Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests passed.");
return failed == 0 && tests.Length > 0 ? 0 : 1;
