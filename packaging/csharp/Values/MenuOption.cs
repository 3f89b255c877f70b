namespace Battlewright;

/// <summary>One line of a menu.</summary>
public sealed class MenuOption
{
    internal unsafe MenuOption(bw_option* from)
    {
        Choice = new Choice(&from->choice);
        Label = Utf8.Read(from->label);
        Key = Utf8.Read(from->key);
        Description = Utf8.Read(from->description);
        Blocked = Utf8.Read(from->blocked);
        WhyBlocked = Utf8.Read(from->why_blocked);
        Submenu = from->submenu;
        Stock = from->stock;
        NeedsAim = from->needs_aim != 0;
        Targets = Lists.Copy(from->targets);
        Cells = Lists.Copy(from->cells);
        Prices = Lists.Copy(from->prices);
    }

    /// <summary>What to submit, once it is aimed.</summary>
    public Choice Choice { get; }

    /// <summary>What the menu shows.</summary>
    public string Label { get; }

    /// <summary>The key of the skill, item or submenu.</summary>
    public string Key { get; }

    /// <summary>Its help text.</summary>
    public string Description { get; }

    /// <summary>Empty if it may be chosen; else a word such as "cannot_pay".</summary>
    public string Blocked { get; }

    /// <summary>The same reason, in the project's words.</summary>
    public string WhyBlocked { get; }

    /// <summary>The menu that it opens, for <see cref="Battle.Options"/>.</summary>
    public int Submenu { get; }

    /// <summary>How many the party has, if it is an item; else <see cref="Engine.None"/>.</summary>
    public int Stock { get; }

    /// <summary>Whether the player should pick one of Targets or of Cells.</summary>
    public bool NeedsAim { get; }

    /// <summary>Whom it may be aimed at; or, if it needs no aim, whom it reaches.</summary>
    public IReadOnlyList<int> Targets { get; }

    /// <summary>On a field: where the hero may move, or aim.</summary>
    public IReadOnlyList<int> Cells { get; }

    /// <summary>What it costs. Each key is a pool's or an item's, or empty for money.</summary>
    public IReadOnlyList<Amount> Prices { get; }
}
