namespace Battlewright.Tests;

internal static class StageTests
{
    public static void AStagePlaysTheSameBattleAndAsksItsHost()
    {
        using Pack pack = Samples.Open("emberfall");
        HashSet<string> images = [], sounds = [];
        Host host = Samples.PlainHost();
        host.ImageSize = asset =>
        {
            images.Add(asset);
            return (64, 32);
        };
        host.SoundReads = asset =>
        {
            sounds.Add(asset);
            return pack.Asset(asset).Length > 0;
        };
        using Battle battle = pack.Battle(new() { Seed = 3 });
        using Stage stage = battle.Stage(host);
        stage.SetOptions(Sequences.Fast, timedPresses: false, reducedMotion: true);
        GC.Collect(); // Only the library refers to the callbacks now.
        List<DrawItem> drawn = [];
        List<Sound> heard = [];
        stage.PlayOut(() =>
        {
            drawn.AddRange(stage.Draw().Items);
            heard.AddRange(stage.TakeSounds());
        });
        Expect.Equal(stage.Battle().Result().Hash, battle.PlayOut());
        Expect.Equal(stage.Read().Outcome, battle.Result().Outcome);
        Expect.True(stage.TakeEvents().Any(happened => happened.Type == EventType.End));
        Expect.True(drawn.Any(item => item.Shape == Shape.Image && images.Contains(item.Asset)));
        Expect.True(drawn.Any(item => item.Shape == Shape.Text && item.Text == battle.Battlers()[0].Name));
        Expect.True(heard.Any(sound => sounds.Contains(sound.Asset)));
    }

    public static void TheHostNamesTheFont()
    {
        using Pack pack = Samples.WithFont();
        HashSet<string> families = [];
        var host = new Host((_, family, _, _) =>
        {
            families.Add(family);
            return 10;
        });
        host.FontFamily = _ => "Żółć 明朝";
        using Stage stage = pack.Battle().Stage(host);
        stage.Tick(300);
        Expect.Equal(stage.Draw().FontFamily, "Żółć 明朝");
        Expect.True(families.Contains("Żółć 明朝"));
    }

    public static void KeysAndThePointerPlayABattle()
    {
        using Pack pack = Samples.Open();
        Action<Stage>[] players = [stage => stage.Press(Key.Confirm), ClickAttackThenAnEnemy];
        foreach (Action<Stage> play in players)
        {
            using Stage stage = pack.Battle().Stage(Samples.PlainHost());
            for (int second = 0; second < 60; ++second)
            {
                stage.Tick(Engine.FramesPerSecond);
                play(stage);
            }
            Expect.True(stage.TakeEvents().Any(happened => happened is { Type: EventType.Action, Actor: 0 }));
        }
    }

    public static void AStageTakesTheShapeOfAnUprightWindow()
    {
        using Pack pack = Samples.Open();
        using Stage stage = pack.Battle().Stage(Samples.PlainHost());
        Expect.True(stage.Draw().Width > stage.Draw().Height);
        stage.SetWindow(400, 800, byTouch: true);
        Expect.True(stage.Draw().Width < stage.Draw().Height);
    }

    public static void SceneryDrawsButDoesNotPlay()
    {
        using Pack pack = Samples.Open();
        using Stage stage = pack.Scenery(null, Samples.PlainHost());
        Expect.True(stage.Draw().Items.Count > 0);
        Expect.Fails(Status.State, () => stage.AutoPlay(Bot.Sensible));
    }

    public static void WhatAHostThrowsComesOutOfTheCall()
    {
        using Pack pack = Samples.WithFont();
        var fault = new FormatException();
        Host[] hosts =
        [
            new((_, _, _, _) => throw fault),
            new((_, _, _, _) => 1) { ImageSize = _ => throw fault },
            new((_, _, _, _) => 1) { FontFamily = _ => throw fault },
            new((_, _, _, _) => 1) { SoundReads = _ => throw fault },
        ];
        foreach (Host host in hosts)
        {
            Expect.Equal(Expect.Throws<FormatException>(() =>
            {
                using Stage stage = pack.Battle().Stage(host);
                stage.PlayOut(() => stage.Draw());
            }), fault);
        }
    }

    public static void AHostMayDisposeItsStageButNotCallIt()
    {
        using Pack pack = Samples.Open();
        Action? meddle = null;
        using Stage stage = pack.Battle().Stage(new Host((_, _, _, _) =>
        {
            meddle?.Invoke();
            return 10;
        }));
        stage.Tick(300);
        meddle = () => stage.Tick(1);
        Expect.Fails(Status.State, () => stage.Draw());
        meddle = stage.Dispose;
        Expect.True(stage.Draw().Items.Count > 0);
        Expect.Throws<ObjectDisposedException>(() => stage.Draw());
    }

    private static void ClickAttackThenAnEnemy(Stage stage)
    {
        int enemy = stage.Battle().Battlers().ToList().FindIndex(battler => !battler.Hero && !battler.Fallen);
        foreach (Func<DrawItem, bool> wanted in new Func<DrawItem, bool>[]
            { item => item.Text == "Attack", item => item.Battler == enemy })
        {
            Rect rect = stage.Draw().Items.FirstOrDefault(wanted)?.Rect ?? default;
            stage.Hover(rect.X + rect.Width / 2, rect.Y + rect.Height / 2);
            stage.Click(rect.X + rect.Width / 2, rect.Y + rect.Height / 2);
        }
    }
}
