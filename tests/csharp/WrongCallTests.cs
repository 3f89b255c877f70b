using System.Reflection;

namespace Battlewright.Tests;

internal static class WrongCallTests
{
    public static void EveryMethodOfADisposedObjectThrows()
    {
        using Pack other = Samples.Open("emberfall");
        foreach (IDisposable disposed in OneOfEach())
        {
            disposed.Dispose();
            disposed.Dispose();
            foreach (MethodInfo method in MethodsOf(disposed))
                Expect.Throws<ObjectDisposedException>(() => Call(disposed, method, other));
        }
    }

    public static void EveryArgumentThatMayNotBeNullIsChecked()
    {
        using Pack other = Samples.Open("emberfall");
        var nullability = new NullabilityInfoContext();
        int tried = 0;
        foreach (IDisposable target in OneOfEach())
        {
            foreach (ParameterInfo given in MethodsOf(target).SelectMany(method => method.GetParameters()))
            {
                if (given.ParameterType.IsValueType || nullability.Create(given).WriteState != NullabilityState.NotNull)
                    continue;
                var method = (MethodInfo)given.Member;
                var error = Expect.Throws<ArgumentNullException>(() => Call(target, method, other, given));
                Expect.Equal(error.ParamName, given.Name);
                ++tried;
            }
        }
        Expect.True(tried > 10);
        Expect.Throws<ArgumentNullException>(() => Pack.Open((string)null!));
        Expect.Throws<ArgumentNullException>(() => Pack.Open((byte[])null!));
        Expect.Throws<ArgumentNullException>(() => Pack.OpenUnzipped([], null!));
        Expect.Throws<ArgumentNullException>(() => _ = new Host(null!));
    }

    public static void ADisposedArgumentThrows()
    {
        using Pack pack = Samples.Open("emberfall");
        using Party party = pack.Party();
        using Battle battle = pack.Battle();
        party.Dispose();
        battle.Dispose();
        Expect.Throws<ObjectDisposedException>(() => pack.Battle(new() { Carried = party }));
        Expect.Throws<ObjectDisposedException>(() => pack.Route().FinishBattle(battle));
    }

    public static void TextThatCWouldMisreadIsRefused()
    {
        using Pack pack = Samples.Open();
        Expect.Throws<ArgumentException>(() => Pack.Open(Samples.PathOf("starter") + "\0.txt"));
        Expect.Throws<ArgumentException>(() => pack.Keys("troops\0"));
        Expect.Throws<ArgumentException>(() => pack.Keys("\ud800"));
        Expect.Throws<ArgumentException>(() => pack.Battle(new() { Troop = "ruin-warden\0x" }));
        Expect.Throws<ArgumentException>(() => pack.Battle(new() { Heroes = ["ada,tam"] }));
        Expect.Fails(Status.Damaged, () => pack.RestoreBattle(pack.Battle().Save().Insert(20, "\0")));
        Expect.Fails(Status.Damaged, () => pack.RestoreParty(""));
    }

    public static void NumbersAndEnumsOutOfRangeAreRefused()
    {
        using Pack pack = Samples.Open("emberfall");
        using Battle battle = pack.Battle();
        using Route route = pack.Route();
        using Stage stage = route.Stage(Samples.PlainHost());
        battle.ToChoice();
        string before = battle.Save();
        foreach (int wrong in new[] { -2, 100000, int.MinValue, int.MaxValue })
        {
            Action[] calls =
            [
                () => pack.Battle(new() { Turns = (Turns)wrong }),
                () => battle.Suggest((Bot)wrong),
                () => battle.Options(wrong),
                () => battle.Submit(new Choice((Verb)wrong)),
                () => route.Retry((Retry)wrong),
                () => route.ChangeParty((PartyChange)wrong, null),
                () => stage.Press((Key)wrong),
                () => stage.AutoPlay((Bot)wrong),
                () => stage.Retry((Retry)wrong),
                () => stage.SetOptions((Sequences)wrong),
            ];
            foreach (Action call in calls)
                Expect.Fails(Status.Argument, call);
            Expect.Throws<BattlewrightException>(() => battle.Submit(battle.Suggest().WithTarget(wrong)));
            Expect.Throws<BattlewrightException>(() => route.Step(wrong));
        }
        Expect.Fails(Status.Argument, () => stage.Tick(double.NaN));
        Expect.Fails(Status.Argument, () => stage.Wheel(double.NaN, 0, 1));
        Expect.Fails(Status.State, () => battle.Result());
        Expect.Equal(battle.Save(), before);
    }

    private static IDisposable[] OneOfEach()
    {
        Pack pack = Samples.Open("emberfall");
        return [pack, pack.Party(), pack.Battle(), pack.Route(), pack.Battle().Stage(Samples.PlainHost())];
    }

    private static IEnumerable<MethodInfo> MethodsOf(object target) => target.GetType()
        .GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
        .Where(method => method.Name != nameof(IDisposable.Dispose));

    private static void Call(object target, MethodInfo method, Pack pack, ParameterInfo? leftNull = null)
    {
        object?[] arguments = [.. method.GetParameters().Select(given => given == leftNull ? null : For(given, pack))];
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }

    private static object? For(ParameterInfo given, Pack pack) => given.ParameterType.Name switch
    {
        nameof(String) => "text",
        nameof(Host) => Samples.PlainHost(),
        nameof(Battle) => pack.Battle(),
        _ => Activator.CreateInstance(given.ParameterType),
    };
}
