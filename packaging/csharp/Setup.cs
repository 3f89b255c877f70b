namespace Battlewright;

/// <summary>What to play. Zero and null are the defaults.</summary>
public sealed class Setup
{
    /// <summary>The troop's key, for a battle; by default the first.</summary>
    public string? Troop { get; set; }

    /// <summary>The route's key, for a route; by default the first.</summary>
    public string? Route { get; set; }

    /// <summary>The same pack, setup and choices always give the same battle.</summary>
    public ulong Seed { get; set; }

    /// <summary>In place of the rules' turn system.</summary>
    public Turns Turns { get; set; }

    /// <summary>The party's key; by default the test party of the troop or the route, else the first.</summary>
    public string? Party { get; set; }

    /// <summary>Keys, in place of the party's members.</summary>
    public IReadOnlyList<string>? Heroes { get; set; }

    /// <summary>A party from an earlier battle, in place of Party, Heroes and Level.</summary>
    public Party? Carried { get; set; }

    /// <summary>The key of the bot that <see cref="Bot.Written"/> follows.</summary>
    public string? Bot { get; set; }

    /// <summary>For every hero, in place of their own.</summary>
    public int Level { get; set; }

    /// <summary>The turn limit for a stalemate, in place of the rules' own.</summary>
    public int MaxTurns { get; set; }

    /// <summary>Runs no troop or shared events.</summary>
    public bool NoEvents { get; set; }
}

/// <summary>A turn system.</summary>
public enum Turns
{
    /// <summary>Whichever the pack's rules name.</summary>
    Own = 0,

    /// <summary>Everyone acts once a round.</summary>
    Rounds = 1,

    /// <summary>Gauges fill with time.</summary>
    Atb = 2,

    /// <summary>A timeline that speed orders.</summary>
    Ctb = 3,

    /// <summary>Turns in which skills charge.</summary>
    Charge = 4,
}
