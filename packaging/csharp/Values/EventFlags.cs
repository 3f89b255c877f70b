using System.Diagnostics.CodeAnalysis;

namespace Battlewright;

/// <summary>How an event happened.</summary>
[Flags]
[SuppressMessage("Naming", "CA1711", Justification = "The header calls them flags.")]
public enum EventFlags : uint
{
    /// <summary>No flag is set.</summary>
    None = 0,

    /// <summary>A critical hit.</summary>
    Critical = 1,

    /// <summary>It hit a weakness.</summary>
    Weak = 2,

    /// <summary>It was resisted.</summary>
    Resisted = 4,

    /// <summary>It was evaded.</summary>
    Evaded = 8,

    /// <summary>The actor did not choose it.</summary>
    Forced = 16,

    /// <summary>A counter-attack.</summary>
    Counter = 32,

    /// <summary>No number should float.</summary>
    Quiet = 64,

    /// <summary>Its time ran out.</summary>
    Expired = 128,

    /// <summary>It went to the reserve.</summary>
    ToReserve = 256,

    /// <summary>The same cue for another battler follows, to be played together.</summary>
    Continues = 512,

    /// <summary>A defeat after which the game goes on.</summary>
    StoryLoss = 1024,
}
