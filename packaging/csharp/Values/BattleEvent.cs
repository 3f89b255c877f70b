namespace Battlewright;

/// <summary>Something that happened. Its type says what Key, Amount and Value hold.</summary>
public sealed class BattleEvent
{
    internal unsafe BattleEvent(bw_event* from)
    {
        Frame = from->frame;
        Amount = from->amount;
        Value = from->value;
        Type = (EventType)from->type;
        Turn = from->turn;
        Actor = from->actor;
        Target = from->target;
        Flags = (EventFlags)from->flags;
        Headline = from->headline != 0;
        Key = Utf8.Read(from->key);
        Text = Utf8.Read(from->text);
        Line = Utf8.Read(from->line);
        Json = Utf8.Read(from->json);
    }

    /// <summary>When it happened.</summary>
    public long Frame { get; }

    /// <summary>See <see cref="EventType"/>.</summary>
    public double Amount { get; }

    /// <summary>See <see cref="EventType"/>.</summary>
    public double Value { get; }

    /// <summary>What happened.</summary>
    public EventType Type { get; }

    /// <summary>The battle turn.</summary>
    public int Turn { get; }

    /// <summary>The battler who did it, or <see cref="Engine.None"/>.</summary>
    public int Actor { get; }

    /// <summary>The battler whom it was done to, or <see cref="Engine.None"/>.</summary>
    public int Target { get; }

    /// <summary>How it happened.</summary>
    public EventFlags Flags { get; }

    /// <summary>Its line opens a group, such as an action, that the lines after it belong to.</summary>
    public bool Headline { get; }

    /// <summary>See <see cref="EventType"/>.</summary>
    public string Key { get; }

    /// <summary>What is said or asked.</summary>
    public string Text { get; }

    /// <summary>For a battle log, in the project's words; empty if it needs none.</summary>
    public string Line { get; }

    /// <summary>As <c>battlewright play --json</c> prints it.</summary>
    public string Json { get; }
}
