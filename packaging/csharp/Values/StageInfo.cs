namespace Battlewright;

/// <summary>A stage as it stood when it was read.</summary>
public sealed class StageInfo
{
    internal unsafe StageInfo(bw_stage_info* from)
    {
        Music = new Sound(from->music);
        Busy = from->busy != 0;
        InBattle = from->in_battle != 0;
        Outcome = (Outcome)from->outcome;
        Finished = from->finished != 0;
        AwaitsPress = from->awaits_press != 0;
    }

    /// <summary>What should be playing. Start it again only when its asset changes.</summary>
    public Sound Music { get; }

    /// <summary>False while only idle motion goes on, which may be drawn less often.</summary>
    public bool Busy { get; }

    /// <summary>False while a route shows its map.</summary>
    public bool InBattle { get; }

    /// <summary>Set once the end of the battle on the stage is shown.</summary>
    public Outcome Outcome { get; }

    /// <summary>The player has left the last screen of the battle or the route.</summary>
    public bool Finished { get; }

    /// <summary>A timed press is coming. Pass a touch on as it lands, and not when it lifts.</summary>
    public bool AwaitsPress { get; }
}
