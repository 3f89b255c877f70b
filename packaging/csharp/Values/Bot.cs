namespace Battlewright;

/// <summary>Who chooses in place of the player.</summary>
public enum Bot
{
    /// <summary>Nobody.</summary>
    None = 0,

    /// <summary>The command line's default.</summary>
    Sensible = 1,

    /// <summary>Takes the first attack.</summary>
    FirstAttack = 2,

    /// <summary>Takes any legal choice.</summary>
    Random = 3,

    /// <summary>The bot that the setup names.</summary>
    Written = 4,
}
