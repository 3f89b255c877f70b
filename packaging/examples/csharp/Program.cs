// A battle in the console. A person plays it, or with --bot a bot does. The last line is its outcome and its hash.

using Battlewright;
using ConsoleBattle;

const string Usage = "Usage: ConsoleBattle PACK [--troop KEY] [--seed NUMBER] [--bot]";

var setup = new Setup { Seed = 1 };
bool byBot = false;
for (int i = 1; i < args.Length; ++i)
{
    if (args[i] == "--bot")
        byBot = true;
    else if (args[i] == "--troop" && ++i < args.Length)
        setup.Troop = args[i];
    else if (i + 1 < args.Length && args[i] == "--seed" && ulong.TryParse(args[++i], out ulong seed))
        setup.Seed = seed;
    else
        return Fail(Usage);
}
if (args.Length == 0)
    return Fail(Usage);

try
{
    using Pack pack = Pack.Open(args[0]);
    using Battle battle = pack.Battle(setup);
    // A console cannot time a press, so a person takes the game's fixed result. A bot times its own.
    battle.AskPresses(byBot);
    while (true)
    {
        Awaiting awaiting = battle.Advance();
        foreach (BattleEvent happened in battle.TakeEvents())
            Show(happened);
        if (awaiting == Awaiting.Nothing)
            break;
        if (awaiting != Awaiting.Time)
            Choose(battle, awaiting);
    }
    BattleResult result = battle.Result();
    Console.WriteLine($"{result.Outcome} {result.Hash}");
    return 0;
}
catch (BattlewrightException error)
{
    return Fail(error.Message);
}
catch (EndOfStreamException)
{
    Console.WriteLine("You leave the battle.");
    return 0;
}

void Choose(Battle battle, Awaiting awaiting)
{
    try
    {
        battle.Submit(byBot ? battle.Suggest()
            : awaiting == Awaiting.Answer ? Menus.Answer(battle.Read())
            : Menus.Command(battle));
    }
    catch (BattlewrightException error) when (error.Status == Status.Refused && !byBot)
    {
        // Nothing has changed, so the battle asks again.
        Console.WriteLine(error.Message);
    }
}

static void Show(BattleEvent happened)
{
    if (happened.Type == EventType.Signal)
        Console.WriteLine($"(The game is signalled: {happened.Key} = {happened.Value})");
    else if (happened.Line.Length > 0)
        Console.WriteLine(happened.Headline ? happened.Line : $"  {happened.Line}");
}

static int Fail(string message)
{
    Console.Error.WriteLine(message);
    return 1;
}
