namespace Battlewright;

/// <summary>A hero or an enemy, as it stood when it was read.</summary>
public sealed class Battler
{
    internal unsafe Battler(bw_battler* from)
    {
        Id = Utf8.Read(from->id);
        Key = Utf8.Read(from->key);
        Name = Utf8.Read(from->name);
        Sprite = Utf8.Read(from->sprite);
        Face = Utf8.Read(from->face);
        Charging = Utf8.Read(from->charging);
        Hero = from->hero != 0;
        Presence = (Presence)from->presence;
        Fallen = from->fallen != 0;
        Level = from->level;
        Cell = from->cell;
        Phase = from->phase;
        Life = from->life;
        MostLife = from->most_life;
        Gauge = from->gauge;
        Experience = from->experience;
        Pools = Lists.Copy(from->pools);
        Stats = Lists.Copy(from->stats);
        States = Lists.Copy(from->states);
    }

    /// <summary>Unique in the battle: "slime", "slime:2".</summary>
    public string Id { get; }

    /// <summary>The key of the hero or enemy that it now is.</summary>
    public string Key { get; }

    /// <summary>Such as "Slime B".</summary>
    public string Name { get; }

    /// <summary>The key of its sprite's asset.</summary>
    public string Sprite { get; }

    /// <summary>The key of its face's asset.</summary>
    public string Face { get; }

    /// <summary>The key of the skill that it is charging.</summary>
    public string Charging { get; }

    /// <summary>Whether it is on the party's side.</summary>
    public bool Hero { get; }

    /// <summary>Where it is.</summary>
    public Presence Presence { get; }

    /// <summary>Whether it has fallen.</summary>
    public bool Fallen { get; }

    /// <summary>Its level.</summary>
    public int Level { get; }

    /// <summary>Its cell on a field.</summary>
    public int Cell { get; }

    /// <summary>Its phase.</summary>
    public int Phase { get; }

    /// <summary>Its life.</summary>
    public double Life { get; }

    /// <summary>Its life when full.</summary>
    public double MostLife { get; }

    /// <summary>From 0 to 1, under ATB and CTB.</summary>
    public double Gauge { get; }

    /// <summary>Its experience.</summary>
    public double Experience { get; }

    /// <summary>Its pools.</summary>
    public IReadOnlyList<Amount> Pools { get; }

    /// <summary>Its stats.</summary>
    public IReadOnlyList<Amount> Stats { get; }

    /// <summary>Its states. Each value is its stacks.</summary>
    public IReadOnlyList<Amount> States { get; }
}

/// <summary>Where a battler is.</summary>
public enum Presence
{
    /// <summary>In the battle.</summary>
    Fighting = 0,

    /// <summary>Yet to appear.</summary>
    Hidden = 1,

    /// <summary>Sitting out.</summary>
    Reserve = 2,

    /// <summary>It has left.</summary>
    Gone = 3,
}
