namespace Battlewright;

/// <summary>A battle, for a game that presents it itself.</summary>
public sealed unsafe class Battle : IDisposable
{
    private readonly Handle<bw_battle> _handle;

    internal Battle(bw_battle* made) =>
        _handle = new(made, nameof(Battle), pointer => bw_battle_free((bw_battle*)pointer));

    /// <summary>
    /// Runs until an action or a troop event has finished, a message or a signal has gone out, a choice is needed, or
    /// so many frames have passed. In active time, it lets time pass behind an open menu.
    /// </summary>
    public Awaiting Advance(int maxFrames = Engine.AnyFrames)
    {
        using var self = Hold();
        Awaiting awaiting;
        bw_battle_advance(self.Pointer, maxFrames, &awaiting).Check();
        return awaiting;
    }

    /// <summary>
    /// Unless this is turned on, each timed press takes the game's fixed result. With it, a press is a question, to be
    /// answered with <see cref="Choice.ForPress"/>. A copy keeps the setting, and a save does not.
    /// </summary>
    public void AskPresses(bool asks = true)
    {
        using var self = Hold();
        bw_battle_ask_presses(self.Pointer, asks ? 1 : 0).Check();
    }

    /// <summary>How the battle stands.</summary>
    public BattleInfo Read()
    {
        using var self = Hold();
        bw_battle_info* found;
        bw_battle_read(self.Pointer, &found).Check();
        return new BattleInfo(found);
    }

    /// <summary>The battlers by number, heroes first. Summoning adds to the list, and it never shrinks.</summary>
    public IReadOnlyList<Battler> Battlers()
    {
        using var self = Hold();
        bw_battlers list;
        bw_battle_battlers(self.Pointer, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>
    /// A switch is 0 or 1, a timer is its frames left, and a battler is its number. Name a battler for a variable that
    /// each battler has.
    /// </summary>
    public double Variable(string key, int battler = Engine.None)
    {
        using var self = Hold();
        double value;
        fixed (byte* keyText = Utf8.Required(key, nameof(key)))
            bw_battle_variable(self.Pointer, keyText, battler, &value).Check();
        return value;
    }

    /// <summary>The deciding hero's root menu, or an option's submenu. Empty if nobody is deciding.</summary>
    public IReadOnlyList<MenuOption> Options(int menu = Engine.None)
    {
        using var self = Hold();
        bw_options list;
        bw_battle_options(self.Pointer, menu, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>On a field: the cells that a move would cross, or that an area would cover.</summary>
    public IReadOnlyList<int> Footprint(Choice choice)
    {
        bw_choice chosen = choice.ToNative();
        using var self = Hold();
        bw_numbers list;
        bw_battle_footprint(self.Pointer, &chosen, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>Throws what <see cref="Submit"/> would, without making the choice.</summary>
    public void Check(Choice choice)
    {
        bw_choice chosen = choice.ToNative();
        using var self = Hold();
        bw_battle_check(self.Pointer, &chosen).Check();
    }

    /// <summary>Makes a choice. If the rules refuse it, the exception says why in the project's words.</summary>
    public void Submit(Choice choice)
    {
        bw_choice chosen = choice.ToNative();
        using var self = Hold();
        bw_battle_submit(self.Pointer, &chosen).Check();
    }

    /// <summary>A legal command or answer for a battle that awaits one.</summary>
    public Choice Suggest(Bot bot = Bot.Sensible)
    {
        using var self = Hold();
        bw_choice choice;
        bw_battle_suggest(self.Pointer, (int)bot, &choice).Check();
        return new Choice(&choice);
    }

    /// <summary>The coming order, from whoever is acting; or the order that a choice would lead to.</summary>
    public IReadOnlyList<Place> Forecast(Choice? choice = null)
    {
        bw_choice chosen = choice.GetValueOrDefault().ToNative();
        using var self = Hold();
        bw_places list;
        bw_battle_forecast(self.Pointer, choice is null ? null : &chosen, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>What has happened since the last call.</summary>
    public IReadOnlyList<BattleEvent> TakeEvents()
    {
        using var self = Hold();
        bw_events list;
        bw_battle_take_events(self.Pointer, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>How it ended, once it is over.</summary>
    public BattleResult Result()
    {
        using var self = Hold();
        bw_result* found;
        bw_battle_result(self.Pointer, &found).Check();
        return new BattleResult(found);
    }

    /// <summary>The party as it leaves the battle, or as it would now.</summary>
    public Party Party()
    {
        using var self = Hold();
        bw_party* made;
        bw_battle_party(self.Pointer, &made).Check();
        return new Party(made);
    }

    /// <summary>A battle that goes on exactly as this one would.</summary>
    public Battle Copy()
    {
        using var self = Hold();
        bw_battle* made;
        bw_battle_copy(self.Pointer, &made).Check();
        return new Battle(made);
    }

    /// <summary>Text with a checksum, at any point, for <see cref="Pack.RestoreBattle"/>.</summary>
    public string Save()
    {
        using var self = Hold();
        byte* text;
        bw_battle_save(self.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>A replay file, as the editor and the command line read it.</summary>
    public string Replay()
    {
        using var self = Hold();
        byte* text;
        bw_battle_replay(self.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>A stage that plays its own copy of the battle, from its current position.</summary>
    public Stage Stage(Host host)
    {
        using var self = Hold();
        using var start = new StageStart(host);
        bw_host functions = start.Functions;
        bw_stage* made;
        return start.Finish(bw_stage_for_battle(self.Pointer, &functions, &made), made);
    }

    /// <summary>Frees it now, and not when it is collected. What was made from it goes on working.</summary>
    public void Dispose() => _handle.Dispose();

    internal Handle<bw_battle>.Held Hold() => _handle.Hold();
}
