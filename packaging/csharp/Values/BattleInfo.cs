namespace Battlewright;

/// <summary>A battle as it stood when it was read.</summary>
public sealed class BattleInfo
{
    internal unsafe BattleInfo(bw_battle_info* from)
    {
        Frame = from->frame;
        Hash = Utf8.Read(from->hash);
        Troop = Utf8.Read(from->troop);
        Turns = (Turns)from->turns;
        ActiveTime = from->active_time != 0;
        Awaiting = (Awaiting)from->awaiting;
        Deciding = from->deciding;
        Outcome = (Outcome)from->outcome;
        Turn = from->turn;
        Actions = from->actions;
        Columns = from->columns;
        Rows = from->rows;
        LeastAnswer = from->least_answer;
        MostAnswer = from->most_answer;
        Question = Utf8.Read(from->question);
        Answers = Lists.Copy(from->answers);
        Money = from->money;
        ReplayStopped = Utf8.Read(from->replay_stopped);
        IsPress = from->is_press != 0;
        PressLead = from->press_lead;
        PressWindow = from->press_window;
        PressPerfectWindow = from->press_perfect_window;
    }

    /// <summary>The battle's clock.</summary>
    public long Frame { get; }

    /// <summary>16 hexadecimal digits: a digest of every event so far.</summary>
    public string Hash { get; }

    /// <summary>The troop's key.</summary>
    public string Troop { get; }

    /// <summary>The turn system in use.</summary>
    public Turns Turns { get; }

    /// <summary>Whether time passes while a menu is open.</summary>
    public bool ActiveTime { get; }

    /// <summary>What the battle needs next.</summary>
    public Awaiting Awaiting { get; }

    /// <summary>The hero whose menu is open.</summary>
    public int Deciding { get; }

    /// <summary>How it ended.</summary>
    public Outcome Outcome { get; }

    /// <summary>The battle turn.</summary>
    public int Turn { get; }

    /// <summary>How many actions there have been.</summary>
    public int Actions { get; }

    /// <summary>The field's width; 0 without a field.</summary>
    public int Columns { get; }

    /// <summary>The field's height.</summary>
    public int Rows { get; }

    /// <summary>While an answer is awaited, the least that is valid.</summary>
    public int LeastAnswer { get; }

    /// <summary>While an answer is awaited, the most that is valid.</summary>
    public int MostAnswer { get; }

    /// <summary>The question that was asked.</summary>
    public string Question { get; }

    /// <summary>The possible answers, from 0 up. Empty if a number is asked for.</summary>
    public IReadOnlyList<string> Answers { get; }

    /// <summary>The party's money.</summary>
    public double Money { get; }

    /// <summary>Why a replay's next choice is no longer legal. The host chooses from here.</summary>
    public string ReplayStopped { get; }

    /// <summary>Whether the awaited answer is a timed press.</summary>
    public bool IsPress { get; }

    /// <summary>How many frames to warn the player before the moment.</summary>
    public int PressLead { get; }

    /// <summary>A press is good in a window of this many frames, centred on the moment.</summary>
    public int PressWindow { get; }

    /// <summary>The same for a perfect press.</summary>
    public int PressPerfectWindow { get; }
}

/// <summary>What a battle needs next.</summary>
public enum Awaiting
{
    /// <summary>Advance again.</summary>
    Time = 0,

    /// <summary>Submit a choice for the hero who is deciding.</summary>
    Command = 1,

    /// <summary>Submit <see cref="Choice.ForAnswer"/>.</summary>
    Answer = 2,

    /// <summary>The battle is over.</summary>
    Nothing = 3,
}
