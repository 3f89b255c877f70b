namespace Battlewright;

/// <summary>Where a defeated party goes on from. Either way, it is as it was before the fight.</summary>
public enum Retry
{
    /// <summary>The route is fighting again, with other luck.</summary>
    Fight = 0,

    /// <summary>It is walking, rested, from its last rest or the start. Beaten troops stay beaten.</summary>
    LastRest = 1,
}
