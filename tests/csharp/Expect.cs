using System.Runtime.CompilerServices;

namespace Battlewright.Tests;

internal static class Expect
{
    public static void True(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds)
            throw new InvalidOperationException($"Not true: {what}");
    }

    public static void Equal<T>(T actual, T expected) =>
        True(EqualityComparer<T>.Default.Equals(actual, expected), $"“{actual}” is “{expected}”");

    public static T Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"No {typeof(T).Name} was thrown.");
    }

    public static string Fails(Status status, Action call)
    {
        BattlewrightException error = Throws<BattlewrightException>(call);
        Equal(error.Status, status);
        True(error.Message.Length > 0);
        return error.Message;
    }
}
