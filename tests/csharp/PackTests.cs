using System.Text;
using System.Text.Json.Nodes;

namespace Battlewright.Tests;

internal static class PackTests
{
    public static void EachWayOfOpeningGivesTheSameBattle()
    {
        using Pack file = Samples.Open();
        using Pack memory = Pack.Open(File.ReadAllBytes(Samples.PathOf("starter")), rulesOnly: true);
        using Pack unzipped = Pack.OpenUnzipped(Samples.Entry("starter", "manifest.json"),
            Samples.Entry("starter", "content.json"));
        Expect.Equal(memory.Battle().PlayOut(), file.Battle().PlayOut());
        Expect.Equal(unzipped.Battle().PlayOut(), file.Battle().PlayOut());
        Expect.True(Version.TryParse(Engine.Version, out Version? version));
        Expect.Equal(version!.ToString(), Binding.Assembly.GetName().Version!.ToString(3));
    }

    public static void ARecordNamesItsFile()
    {
        using Pack pack = Samples.Open();
        string key = pack.Keys("assets")[0];
        string hash = (string)JsonNode.Parse(pack.Record("assets", key))!["hash"]!;
        Expect.True(pack.Asset(key).SequenceEqual(Samples.Entry("starter", $"assets/{hash}")));
        Expect.Equal(pack.Record("assets"), pack.Record("assets", key));
    }

    public static void PathsAndTextMayBeInAnyScript()
    {
        string path = Path.Combine(Samples.Folder, "żółć 戦い 🐉.zip");
        File.Copy(Samples.PathOf("retro"), path, true);
        using Pack pack = Pack.Open(path);
        pack.SetLanguage("xx,ja-JP");
        Expect.Equal(pack.Language(), "ja");
        Battler hero = pack.Battle().Battlers()[0];
        Expect.True(hero.Name.Any(letter => letter is >= '\u3040' and <= '\u9fff'));
        Expect.Equal(hero.Name, pack.Name("heroes", hero.Key));
        string message = Expect.Fails(Status.NotFound, () => pack.Battle(new() { Troop = "żółć🐉" }));
        Expect.True(message.Contains("żółć🐉"));
    }

    public static void AMissingDamagedOrTooNewPackIsRefused()
    {
        byte[] whole = File.ReadAllBytes(Samples.PathOf("starter"));
        Expect.Fails(Status.File, () => Pack.Open(Samples.PathOf("none")));
        Expect.Fails(Status.Damaged, () => Pack.Open([]));
        Expect.Fails(Status.Damaged, () => Pack.Open(whole[..^100]));
        Expect.Fails(Status.Damaged, () => Pack.Open(Samples.HeaderPath));

        JsonNode manifest = JsonNode.Parse(Samples.Entry("starter", "manifest.json"))!;
        manifest["version"] = 999;
        byte[] later = Encoding.UTF8.GetBytes(manifest.ToJsonString());
        Expect.Fails(Status.TooNew, () => Pack.OpenUnzipped(later, Samples.Entry("starter", "content.json")));
    }

    public static void RulesOnlyPassesOverADamagedAsset()
    {
        byte[] bytes = File.ReadAllBytes(Samples.PathOf("starter"));
        bytes[bytes.AsSpan().IndexOf("assets/"u8) + 150] ^= 0xff;
        Expect.Fails(Status.Damaged, () => Pack.Open(bytes));
        using Pack pack = Pack.Open(bytes, rulesOnly: true);
        Expect.True(pack.Keys("troops").Contains("ruin-warden"));
    }
}
