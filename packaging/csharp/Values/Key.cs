namespace Battlewright;

/// <summary>A key that the stage takes.</summary>
public enum Key
{
    /// <summary>Moves the cursor up.</summary>
    Up = 0,

    /// <summary>Moves the cursor down.</summary>
    Down = 1,

    /// <summary>Moves the cursor left.</summary>
    Left = 2,

    /// <summary>Moves the cursor right.</summary>
    Right = 3,

    /// <summary>Chooses.</summary>
    Confirm = 4,

    /// <summary>Goes back.</summary>
    Back = 5,

    /// <summary>Tries to escape.</summary>
    Run = 6,

    /// <summary>Opens and closes what is known of a battler.</summary>
    Inspect = 7,
}
