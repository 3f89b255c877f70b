using Battlewright;

namespace ConsoleBattle;

// Asks the player for choices. The end of the input throws an EndOfStreamException.
internal static class Menus
{
    public static Choice Command(Battle battle)
    {
        BattleInfo info = battle.Read();
        IReadOnlyList<Battler> battlers = battle.Battlers();
        Console.WriteLine();
        foreach (Battler battler in battlers.Where(battler => battler.Presence == Presence.Fighting))
            Console.WriteLine(Describe(battler, info));

        for (int menu = Engine.None; ;)
        {
            IReadOnlyList<MenuOption> options = battle.Options(menu);
            IEnumerable<string> lines = options.Select(Describe);
            int picked = Pick($"{battlers[info.Deciding].Name}:", menu == Engine.None ? lines : lines.Append("Back"));
            MenuOption? option = options.ElementAtOrDefault(picked);
            if (option is null)
                menu = Engine.None;
            else if (option.Blocked.Length > 0)
                Console.WriteLine(option.WhyBlocked);
            else if (option.Choice.Verb == Verb.OpenMenu)
                menu = option.Submenu;
            else
                return Aim(option, battlers, info);
        }
    }

    public static Choice Answer(BattleInfo info) => Choice.ForAnswer(info.Answers.Count > 0
        ? Pick(info.Question, info.Answers)
        : Number(info.LeastAnswer, info.MostAnswer));

    private static Choice Aim(MenuOption option, IReadOnlyList<Battler> battlers, BattleInfo info)
    {
        if (!option.NeedsAim)
            return option.Choice;
        if (option.Cells.Count > 0)
            return option.Choice.WithCell(option.Cells[Pick("Where?", option.Cells.Select(at => Where(at, info)))]);
        return option.Choice.WithTarget(option.Targets[Pick("Whom?", option.Targets.Select(at => battlers[at].Name))]);
    }

    private static string Describe(Battler battler, BattleInfo info) => string.Join("  ",
        battler.Pools.Select(pool => $"{pool.Name} {pool.Value}/{pool.Most}")
            .Concat(battler.States.Select(state => state.Name))
            .Prepend(battler.Cell == Engine.None ? battler.Name : $"{battler.Name} ({Where(battler.Cell, info)})"));

    private static string Describe(MenuOption option) => string.Join("  ",
        option.Prices.Select(price => $"{price.Value} {price.Name}")
            .Prepend(option.Stock == Engine.None ? option.Label : $"{option.Label} x{option.Stock}"));

    private static string Where(int cell, BattleInfo info) =>
        $"column {cell % info.Columns + 1}, row {cell / info.Columns + 1}";

    private static int Pick(string question, IEnumerable<string> lines)
    {
        Console.WriteLine(question);
        int count = 0;
        foreach (string line in lines)
            Console.WriteLine($"{++count,3}. {line}");
        return Number(1, count) - 1;
    }

    private static int Number(int least, int most)
    {
        while (true)
        {
            Console.Write($"{least} to {most}> ");
            string line = Console.ReadLine() ?? throw new EndOfStreamException();
            if (Console.IsInputRedirected)
                Console.WriteLine(line);
            if (int.TryParse(line, out int number) && number >= least && number <= most)
                return number;
        }
    }
}
