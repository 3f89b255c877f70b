using System.Globalization;
using System.Text.Json.Nodes;

namespace Battlewright.Tests;

internal static class BattleTests
{
    // Each line of hashes.txt is a sample, a troop, a seed, and the hash that the command line gave.
    public static void EveryTroopPlaysAsOnTheCommandLine()
    {
        string[][] lines = [.. File.ReadLines(Path.Combine(Samples.Folder, "hashes.txt")).Select(line => line.Split())];
        string[] files = Directory.GetFiles(Samples.Folder, "*.battlepack");
        int troops = 0;
        foreach (string file in files)
        {
            using Pack pack = Pack.Open(file);
            string[][] own = [.. lines.Where(line => Samples.PathOf(line[0]) == file)];
            Expect.True(own.Length > 0 && own.Select(line => line[1]).ToHashSet().SetEquals(pack.Keys("troops")));
            troops += pack.Keys("troops").Count;
            foreach (string[] line in own)
            {
                var setup = new Setup { Troop = line[1], Seed = ulong.Parse(line[2], CultureInfo.InvariantCulture) };
                using Battle battle = pack.Battle(setup);
                battle.AskPresses(); // The command line's bot times its own presses.
                Expect.Equal($"{line[1]} {battle.PlayOut()}", $"{line[1]} {line[3]}");
            }
        }
        Console.WriteLine($"{lines.Length} battles, of {troops} troops in {files.Length} samples, match.");
    }

    public static void EachPartOfTheSetupCounts()
    {
        using Pack pack = Samples.Open("emberfall");
        string hero = pack.Keys("heroes")[1];
        using Battle battle = pack.Battle(new() { Heroes = [hero], Level = 7, Turns = Turns.Ctb, Bot = "reckless" });
        Battler only = battle.Battlers().Single(battler => battler.Hero);
        Expect.Equal((only.Key, only.Level, battle.Read().Turns), (hero, 7, Turns.Ctb));
        Expect.Equal(battle.PlayOut(Bot.Written), battle.Read().Hash);
        Expect.Fails(Status.NotFound, () => pack.Battle(new() { Party = "none" }));

        using Battle brief = pack.Battle(new() { Troop = pack.Keys("troops")[^1], MaxTurns = 1, NoEvents = true });
        brief.PlayOut();
        Expect.Equal(brief.Result().Outcome, Outcome.Stalemate);
        Expect.True(brief.TakeEvents().All(happened => happened.Type != EventType.TroopEvent));
    }

    public static void ATimerIsReadAsItsFramesLeft()
    {
        using Pack pack = Samples.Open("emberfall");
        using Battle battle = pack.Battle(new() { Troop = "the-powder-room" });
        while (!battle.TakeEvents().Any(happened => happened is { Type: EventType.TimerStarted, Key: "fuse" }))
        {
            if (battle.Advance(1) is not Awaiting.Time)
                battle.Submit(battle.Suggest());
        }
        Expect.Equal(Math.Round(battle.Variable("fuse") / Engine.FramesPerSecond), 90);
        Expect.Fails(Status.NotFound, () => battle.Variable("none"));
    }

    public static void AnAimedChoiceHitsItsTargetAndEventsAgreeWithTheirJson()
    {
        using Pack pack = Samples.Open();
        using Battle battle = pack.Battle(new() { Turns = Turns.Ctb });
        Expect.Equal(battle.ToChoice(), Awaiting.Command);
        MenuOption attack = battle.Options().First(option => option.NeedsAim);
        Choice choice = attack.Choice.WithTarget(attack.Targets[^1]);
        battle.Check(choice);
        Expect.Equal(battle.Forecast()[0].Battler, battle.Read().Deciding);
        Expect.True(battle.Forecast(choice).Count > 1);
        Expect.Fails(Status.Refused, () => battle.Forecast(Choice.ForAnswer(0)));
        battle.TakeEvents();
        battle.Submit(choice);
        battle.PlayOut();
        BattleEvent hit = battle.TakeEvents().First(happened => happened.Type == EventType.Damage);
        Expect.Equal((hit.Actor, hit.Target), (choice.Actor, choice.Target));
        Expect.Equal(hit.Amount, (double)JsonNode.Parse(hit.Json)!["amount"]!);
        Expect.True(battle.Result().Spoils.Any(spoil => spoil.Type == EventType.Experience));
    }

    public static void AMoveEndsOnItsCell()
    {
        using Pack pack = Samples.Open();
        using Battle battle = pack.Battle(new() { Troop = "wolf-pack" });
        battle.ToChoice();
        MenuOption move = battle.Options().First(option => option.Choice.Verb == Verb.Move);
        Choice choice = move.Choice.WithCell(move.Cells[^1]);
        Expect.Equal(battle.Footprint(choice)[^1], choice.Cell);
        battle.Submit(choice);
        battle.ToChoice();
        Expect.Equal(battle.Battlers()[choice.Actor].Cell, choice.Cell);
    }

    public static void ATimedPressIsAQuestionForAHostThatAsks()
    {
        using Pack pack = Samples.Open("mechanics");
        using Battle battle = pack.Battle(new() { Troop = "timed-presses" });
        battle.AskPresses();
        while (battle.ToChoice() == Awaiting.Command)
            battle.Submit(battle.Suggest(Bot.FirstAttack));
        Expect.True(battle.Read().IsPress);
        battle.Submit(Choice.ForPress(Press.Perfect));
        battle.Advance();
        Expect.Equal((Press)battle.TakeEvents().First(told => told.Type == EventType.Answered).Value, Press.Perfect);
    }

    public static void CopiesSavesAndReplaysGoOnAsTheOriginal()
    {
        using Pack pack = Samples.Open();
        using Battle battle = pack.Battle(new() { Seed = 9 });
        battle.ToChoice();
        battle.Submit(battle.Suggest(Bot.Random));
        using Battle copy = battle.Copy(), restored = pack.RestoreBattle(battle.Save());
        string hash = battle.PlayOut();
        Expect.Equal(copy.PlayOut(), hash);
        Expect.Equal(restored.PlayOut(), hash);
        using Battle replayed = pack.BattleFromReplay(battle.Replay());
        Expect.Equal((replayed.ToChoice(), replayed.Result().Hash), (Awaiting.Nothing, hash));
    }

    public static void APartyIsSavedChangedAndCarried()
    {
        using Pack pack = Samples.Open();
        using Party first = pack.Party();
        JsonNode json = JsonNode.Parse(first.ToJson())!;
        json["money"] = 4321;
        using Party changed = pack.PartyFromJson(json.ToJsonString()), restored = pack.RestoreParty(changed.Save());
        using Battle battle = pack.Battle(new() { Carried = restored });
        Expect.Equal(battle.Read().Money, 4321);
        Expect.Equal((int)JsonNode.Parse(battle.Party().ToJson())!["money"]!, 4321);
    }
}
