using System.Text.Json.Nodes;

namespace Battlewright.Tests;

internal static class RouteTests
{
    public static void ARouteIsWalkedFoughtSavedAndReplayed()
    {
        using Pack pack = Samples.Open("emberfall");
        using Route route = pack.Route(new() { Route = "the-climb", Seed = 2 });
        route.ReadyParty();
        route.ToFight();
        using Battle battle = route.Battle();
        Expect.Equal(battle.Read().Troop, route.Read().Troop);
        Expect.True(route.Stage(Samples.PlainHost(), battle).Read().InBattle);
        Expect.Fails(Status.State, () => route.FinishBattle(battle));
        battle.PlayOut();
        Expect.True(route.Replay(battle).Length > route.Replay().Length);
        route.FinishBattle(battle);
        Expect.Equal((route.Read().Status, route.Read().Fights), (RouteStatus.Walking, 1));
        Expect.Equal(pack.RestoreRoute(route.Save()).Read().Hash, route.Read().Hash);

        using Stage stage = pack.ReplayStage(route.Replay(), Samples.PlainHost());
        for (int second = 0; second < 600; ++second)
            stage.Tick(Engine.FramesPerSecond);
        Expect.Equal(stage.Route().Read().Hash, route.Read().Hash);
    }

    public static void HeroesChangePlaces()
    {
        using Pack pack = Samples.Open("emberfall");
        using Route route = pack.Route();
        string Hero(int place) => (string)JsonNode.Parse(route.Party().ToJson())!["heroes"]![place]!["key"]!;
        string second = Hero(1);
        route.ChangeParty(PartyChange.Swap, Hero(0), target: second);
        Expect.Equal(Hero(0), second);
        Expect.Fails(Status.Refused, () => route.ChangeParty(PartyChange.Equip, second, "none"));
    }

    public static void ADefeatedPartyTriesAgain()
    {
        using Pack pack = Samples.Open("emberfall");
        using Route route = pack.Route(new() { Heroes = [pack.Keys("heroes")[0]], Level = 1 });
        using Stage stage = route.Stage(Samples.PlainHost());
        stage.PlayOut();
        using Route lost = stage.Route();
        Expect.Equal(lost.Read().Status, RouteStatus.Defeated);
        lost.Retry(Retry.Fight);
        Expect.Equal(lost.Read().Status, RouteStatus.Fighting);
        stage.Retry(Retry.LastRest);
        Expect.Equal(stage.Route().Read().Status, RouteStatus.Walking);
    }
}
