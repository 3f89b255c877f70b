using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Battlewright.Tests;

internal static class LifetimeTests
{
    // The smallest block takes 24 bytes in .NET and 32 in malloc, so one leak in each of 1000 rounds is over this.
    private const long Slack = 20000;

    public static void ABattleOutlivesItsPackAndResultsOutliveTheBattle()
    {
        using Pack pack = Samples.Open();
        string expected = pack.Battle().PlayOut();
        using Battle battle = pack.Battle();
        pack.Dispose();
        Expect.Equal(battle.PlayOut(), expected);
        BattleResult result = battle.Result();
        battle.Dispose();
        Expect.Equal(result.Hash, expected);
    }

    public static void AThousandBattlesLeaveMemoryFlat()
    {
        using Pack pack = Samples.Open();
        void Play(int count)
        {
            for (int seed = 0; seed < count; ++seed)
            {
                using Battle battle = pack.Battle(new() { Troop = "ruin-warden", Seed = (ulong)seed });
                battle.PlayOut();
                battle.TakeEvents();
                using Party party = battle.Party();
                party.Save();
                using Stage stage = battle.Stage(Samples.PlainHost());
            }
        }

        Play(100);
        (long native, long managed) = InUse();
        var clock = Stopwatch.StartNew();
        Play(1000);
        clock.Stop();
        (long nativeAfter, long managedAfter) = InUse();
        Console.WriteLine($"1000 battles in {clock.ElapsedMilliseconds} ms. "
            + $"Native bytes: {native}, then {nativeAfter}. Managed: {managed}, then {managedAfter}.");
        Expect.True(nativeAfter - native < Slack && managedAfter - managed < Slack);
    }

    public static void TheCollectorFreesWhatWasNotDisposed()
    {
        using Pack pack = Samples.Open();
        Abandon(pack, 200);
        long before = InUse().Native;
        long held = Abandon(pack, 200) - before;
        Expect.True(held > 1000000);
        Expect.True(InUse().Native - before < held / 100);
    }

    public static void ThreadsThatShareAndDisposeABattleOnlyGetExceptions()
    {
        using Pack pack = Samples.Open();
        for (int round = 0; round < 30; ++round)
        {
            using Battle battle = pack.Battle();
            string name = battle.Battlers()[0].Name;
            void ReadUntilDisposed() => Expect.Throws<ObjectDisposedException>(() =>
            {
                while (true)
                    Expect.Equal(battle.Battlers()[0].Name, name);
            });
            Task[] readers = [Task.Run(ReadUntilDisposed), Task.Run(ReadUntilDisposed)];
            battle.PlayOut();
            battle.Dispose();
            Task.WaitAll(readers);
        }
    }

    // Gives the native bytes in use while all are alive. Each host refers to its own stage, as a game's would.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static long Abandon(Pack pack, int count)
    {
        List<object> made = [];
        var host = new Host((_, _, _, _) => made.Count);
        for (int i = 0; i < count; ++i)
            made.AddRange([pack.Party(), pack.Battle(), pack.Battle().Stage(host)]);
        long held = InUse().Native;
        GC.KeepAlive(made);
        return held;
    }

    private static unsafe (long Native, long Managed) InUse()
    {
        long managed = GC.GetTotalMemory(forceFullCollection: true);
        GC.WaitForPendingFinalizers();
        MallocInfo info = mallinfo2();
        return (info.Counts[MallocInfo.InHeaps] + info.Counts[MallocInfo.Mapped], managed);
    }

    // The process's size would hide a small leak behind the collector's own reserves, so ask glibc.
    [DllImport("libc.so.6")]
    private static extern MallocInfo mallinfo2();

    private unsafe struct MallocInfo
    {
        public const int Mapped = 4;
        public const int InHeaps = 7;

        public fixed long Counts[10];
    }
}
