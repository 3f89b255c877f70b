namespace Battlewright;

/// <summary>
/// The player's own screen. It takes keys, the pointer and time, and gives a draw list and sounds. Points are in the
/// draw list's units.
/// </summary>
public sealed unsafe class Stage : IDisposable
{
    private readonly Handle<bw_stage> _handle;
    private readonly HostBridge _host;

    internal Stage(bw_stage* made, HostBridge host)
    {
        _host = host;
        _handle = new(made, nameof(Stage), pointer =>
        {
            bw_stage_free((bw_stage*)pointer);
            host.Free();
        });
    }

    /// <summary>Lets time pass. The frames may have a fraction.</summary>
    public void Tick(double frames)
    {
        using var self = Hold();
        _host.Check(bw_stage_tick(self.Pointer, frames));
    }

    /// <summary>Presses a key.</summary>
    public void Press(Key key)
    {
        using var self = Hold();
        _host.Check(bw_stage_press(self.Pointer, (int)key));
    }

    /// <summary>Moves the pointer.</summary>
    public void Hover(double x, double y)
    {
        using var self = Hold();
        _host.Check(bw_stage_hover(self.Pointer, x, y));
    }

    /// <summary>Clicks, or touches.</summary>
    public void Click(double x, double y)
    {
        using var self = Hold();
        _host.Check(bw_stage_click(self.Pointer, x, y));
    }

    /// <summary>Turns the wheel. Lines are positive downwards.</summary>
    public void Wheel(double x, double y, int lines)
    {
        using var self = Hold();
        _host.Check(bw_stage_wheel(self.Pointer, x, y, lines));
    }

    /// <summary>
    /// The window's size in its own pixels. If it is taller than wide, the stage takes that shape. By touch, a first
    /// click shows what a choice does and a second makes it.
    /// </summary>
    public void SetWindow(double width, double height, bool byTouch = false)
    {
        using var self = Hold();
        _host.Check(bw_stage_set_window(self.Pointer, width, height, byTouch ? 1 : 0));
    }

    /// <summary>
    /// The player's options. Without timed presses, each takes the game's fixed result. Reduced motion stops shakes
    /// and the camera, and dims flashes.
    /// </summary>
    public void SetOptions(Sequences sequences = Sequences.Normal, bool timedPresses = true,
        bool reducedMotion = false)
    {
        using var self = Hold();
        _host.Check(bw_stage_set_options(self.Pointer, (int)sequences, timedPresses ? 1 : 0, reducedMotion ? 1 : 0));
    }

    /// <summary>With any but <see cref="Bot.None"/>, the party walks and fights by itself.</summary>
    public void AutoPlay(Bot bot)
    {
        using var self = Hold();
        _host.Check(bw_stage_auto_play(self.Pointer, (int)bot));
    }

    /// <summary>Goes on after a defeat on a route.</summary>
    public void Retry(Retry from)
    {
        using var self = Hold();
        _host.Check(bw_stage_retry(self.Pointer, (int)from));
    }

    /// <summary>How the stage stands.</summary>
    public StageInfo Read()
    {
        using var self = Hold();
        bw_stage_info* found;
        _host.Check(bw_stage_read(self.Pointer, &found));
        return new StageInfo(found);
    }

    /// <summary>What to paint now.</summary>
    public DrawList Draw()
    {
        using var self = Hold();
        bw_draw_list* found;
        _host.Check(bw_stage_draw(self.Pointer, &found));
        return new DrawList(found);
    }

    /// <summary>The events that have been shown since the last call.</summary>
    public IReadOnlyList<BattleEvent> TakeEvents()
    {
        using var self = Hold();
        bw_events list;
        _host.Check(bw_stage_take_events(self.Pointer, &list));
        return Lists.Copy(list);
    }

    /// <summary>The sounds that have started since the last call.</summary>
    public IReadOnlyList<Sound> TakeSounds()
    {
        using var self = Hold();
        bw_sounds list;
        _host.Check(bw_stage_take_sounds(self.Pointer, &list));
        return Lists.Copy(list);
    }

    /// <summary>A copy of the battle on the stage, which may be an action ahead of what is shown.</summary>
    public Battle Battle()
    {
        using var self = Hold();
        bw_battle* made;
        _host.Check(bw_stage_battle(self.Pointer, &made));
        return new Battle(made);
    }

    /// <summary>A copy of the route on the stage.</summary>
    public Route Route()
    {
        using var self = Hold();
        bw_route* made;
        _host.Check(bw_stage_route(self.Pointer, &made));
        return new Route(made);
    }

    /// <summary>Frees it now, and not when it is collected. What was made from it goes on working.</summary>
    public void Dispose() => _handle.Dispose();

    private Handle<bw_stage>.Held Hold() => _handle.HoldAlone();
}
