using System.IO.Compression;
using System.Security.Cryptography;
using System.Text;
using System.Text.Json.Nodes;

namespace Battlewright.Tests;

// The sample packs, and ways to play them.
internal static class Samples
{
    public static string HeaderPath { get; set; } = "";

    public static string Folder { get; set; } = "";

    public static string PathOf(string sample) => Path.Combine(Folder, $"{sample}.battlepack");

    public static Pack Open(string sample = "starter") => Pack.Open(PathOf(sample));

    public static Host PlainHost() => new((text, _, size, _) => text.Length * size / 2);

    public static byte[] Entry(string sample, string name)
    {
        using ZipArchive zip = ZipFile.OpenRead(PathOf(sample));
        using var bytes = new MemoryStream();
        zip.GetEntry(name)!.Open().CopyTo(bytes);
        return bytes.ToArray();
    }

    // No sample has a font file, so this adds one.
    public static Pack WithFont()
    {
        JsonNode content = JsonNode.Parse(Entry("emberfall", "content.json"))!;
        var font = new { key = "serif", file = "serif.ttf", media = "font", hash = new string('a', 64) };
        content["assets"]!.AsArray().Add(font);
        content["settings"]![0]!["font_file"] = "serif";
        byte[] bytes = Encoding.UTF8.GetBytes(content.ToJsonString());
        JsonNode manifest = JsonNode.Parse(Entry("emberfall", "manifest.json"))!;
        manifest["content_hash"] = Convert.ToHexString(SHA256.HashData(bytes)).ToLowerInvariant();
        return Pack.OpenUnzipped(Encoding.UTF8.GetBytes(manifest.ToJsonString()), bytes);
    }

    public static Awaiting ToChoice(this Battle battle)
    {
        Awaiting awaiting;
        do
            awaiting = battle.Advance();
        while (awaiting == Awaiting.Time);
        return awaiting;
    }

    // Gives the battle's hash.
    public static string PlayOut(this Battle battle, Bot bot = Bot.Sensible)
    {
        while (battle.ToChoice() != Awaiting.Nothing)
            battle.Submit(battle.Suggest(bot));
        return battle.Result().Hash;
    }

    public static void ToFight(this Route route)
    {
        while (route.Read().Status == RouteStatus.Walking)
            route.Step(route.Path()[0]);
    }

    public static void PlayOut(this Stage stage, Action? eachSecond = null)
    {
        stage.AutoPlay(Bot.Sensible);
        for (int second = 0; !stage.Read().Finished; ++second)
        {
            Expect.True(second < 1000);
            if (stage.Read() is not { InBattle: true, Outcome: Outcome.Undecided })
                stage.Press(Key.Confirm);
            stage.Tick(Engine.FramesPerSecond);
            eachSecond?.Invoke();
        }
    }
}
