namespace Battlewright;

/// <summary>The end of a battle.</summary>
public sealed class BattleResult
{
    internal unsafe BattleResult(bw_result* from)
    {
        Hash = Utf8.Read(from->hash);
        Outcome = (Outcome)from->outcome;
        StoryLoss = from->story_loss != 0;
        Turns = from->turns;
        Actions = from->actions;
        Spoils = Lists.Copy(from->spoils);
    }

    /// <summary>A digest of every event.</summary>
    public string Hash { get; }

    /// <summary>How it ended.</summary>
    public Outcome Outcome { get; }

    /// <summary>A defeat after which the game goes on.</summary>
    public bool StoryLoss { get; }

    /// <summary>How many battle turns it took.</summary>
    public int Turns { get; }

    /// <summary>How many actions it took.</summary>
    public int Actions { get; }

    /// <summary>The money, items, equipment, experience, levels, skills and recruits that it ended with.</summary>
    public IReadOnlyList<BattleEvent> Spoils { get; }
}

/// <summary>How a battle ended.</summary>
public enum Outcome
{
    /// <summary>It has not ended.</summary>
    Undecided = 0,

    /// <summary>The party won.</summary>
    Victory = 1,

    /// <summary>The party lost.</summary>
    Defeat = 2,

    /// <summary>The party got away.</summary>
    Escape = 3,

    /// <summary>An event ended it.</summary>
    Abort = 4,

    /// <summary>It reached the turn limit.</summary>
    Stalemate = 5,
}
