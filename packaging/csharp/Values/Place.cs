namespace Battlewright;

/// <summary>A place in the turn forecast.</summary>
public sealed class Place
{
    internal unsafe Place(bw_place* from)
    {
        Charging = Utf8.Read(from->charging);
        Battler = from->battler;
        TurnsAway = from->turns_away;
        Promised = from->promised != 0;
    }

    /// <summary>The key of the skill that goes off here, if the place is not a turn.</summary>
    public string Charging { get; }

    /// <summary>Whose place it is.</summary>
    public int Battler { get; }

    /// <summary>How many turns away it is.</summary>
    public int TurnsAway { get; }

    /// <summary>It will happen here unless something changes a speed or the turns.</summary>
    public bool Promised { get; }
}
