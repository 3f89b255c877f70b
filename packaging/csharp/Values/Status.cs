namespace Battlewright;

/// <summary>Why a call failed.</summary>
public enum Status
{
    /// <summary>It did not fail.</summary>
    Ok = 0,

    /// <summary>A number is out of range, or the call does not take that argument.</summary>
    Argument = 1,

    /// <summary>The file is missing or cannot be read.</summary>
    File = 2,

    /// <summary>Not a pack, save or replay; or one that is cut short or altered.</summary>
    Damaged = 3,

    /// <summary>Made by a later version.</summary>
    TooNew = 4,

    /// <summary>The file is over the library's limits.</summary>
    TooLarge = 5,

    /// <summary>The pack has no such record or asset.</summary>
    NotFound = 6,

    /// <summary>A record that the setup reaches has errors.</summary>
    Content = 7,

    /// <summary>The rules do not allow that choice or step.</summary>
    Refused = 8,

    /// <summary>The call is not valid now, such as asking for a result before the end.</summary>
    State = 9,

    /// <summary>A save does not fit this pack's rules.</summary>
    Mismatch = 10,

    /// <summary>There is not enough memory.</summary>
    Memory = 11,

    /// <summary>A fault in the library.</summary>
    Internal = 12,
}
