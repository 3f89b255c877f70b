namespace Battlewright;

/// <summary>A map with battles on it.</summary>
public sealed unsafe class Route : IDisposable
{
    private readonly Handle<bw_route> _handle;

    internal Route(bw_route* made) => _handle = new(made, nameof(Route), pointer => bw_route_free((bw_route*)pointer));

    /// <summary>How the route stands.</summary>
    public RouteInfo Read()
    {
        using var self = Hold();
        bw_route_info* found;
        bw_route_read(self.Pointer, &found).Check();
        return new RouteInfo(found);
    }

    /// <summary>Moves the party to a neighbouring cell.</summary>
    public void Step(int cell)
    {
        using var self = Hold();
        bw_route_step(self.Pointer, cell).Check();
    }

    /// <summary>
    /// The shortest way to a cell, without the party's own; empty if there is none. By default, the way that a party
    /// which walks by itself takes next.
    /// </summary>
    public IReadOnlyList<int> Path(int cell = Engine.None)
    {
        using var self = Hold();
        bw_numbers list;
        bw_route_path(self.Pointer, cell, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>The battle that the party has stepped into.</summary>
    public Battle Battle()
    {
        using var self = Hold();
        bw_battle* made;
        bw_route_battle(self.Pointer, &made).Check();
        return new Battle(made);
    }

    /// <summary>Hands that battle back, once it has ended.</summary>
    public void FinishBattle(Battle battle)
    {
        using var self = Hold();
        using var fight = (battle ?? throw new ArgumentNullException(nameof(battle))).Hold();
        bw_route_finish_battle(self.Pointer, fight.Pointer).Check();
    }

    /// <summary>The party as it is now.</summary>
    public Party Party()
    {
        using var self = Hold();
        bw_party* made;
        bw_route_party(self.Pointer, &made).Check();
        return new Party(made);
    }

    /// <summary>Goes on after a defeat.</summary>
    public void Retry(Retry from)
    {
        using var self = Hold();
        bw_route_retry(self.Pointer, (int)from).Check();
    }

    /// <summary>Does what the party screen does, while the party is walking. The texts are keys.</summary>
    public void ChangeParty(PartyChange change, string? hero, string? key = null, string? target = null)
    {
        using var self = Hold();
        fixed (byte* heroText = Utf8.Optional(hero, nameof(hero)))
        fixed (byte* keyText = Utf8.Optional(key, nameof(key)))
        fixed (byte* targetText = Utf8.Optional(target, nameof(target)))
            bw_route_change_party(self.Pointer, (int)change, heroText, keyText, targetText).Check();
    }

    /// <summary>Equips and heals the party as a bot does before a step that may start a fight.</summary>
    public void ReadyParty()
    {
        using var self = Hold();
        bw_route_ready_party(self.Pointer).Check();
    }

    /// <summary>Text with a checksum, for <see cref="Pack.RestoreRoute"/>. Save a fight in progress too.</summary>
    public string Save()
    {
        using var self = Hold();
        byte* text;
        bw_route_save(self.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>A replay file of the whole journey. Give the battle that the party is in, if any.</summary>
    public string Replay(Battle? battle = null)
    {
        using var self = Hold();
        using var fight = battle is null ? default : battle.Hold();
        byte* text;
        bw_route_replay(self.Pointer, fight.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>
    /// A stage that plays its own copy of the route. Give the battle that the party is in, to go on with it.
    /// </summary>
    public Stage Stage(Host host, Battle? battle = null)
    {
        using var self = Hold();
        using var fight = battle is null ? default : battle.Hold();
        using var start = new StageStart(host);
        bw_host functions = start.Functions;
        bw_stage* made;
        Status status = battle is null
            ? bw_stage_for_route(self.Pointer, &functions, &made)
            : bw_stage_for_route_battle(self.Pointer, fight.Pointer, &functions, &made);
        return start.Finish(status, made);
    }

    /// <summary>Frees it now, and not when it is collected. What was made from it goes on working.</summary>
    public void Dispose() => _handle.Dispose();

    internal Handle<bw_route>.Held Hold() => _handle.Hold();
}
