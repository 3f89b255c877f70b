namespace Battlewright;

/// <summary>A game's rules and assets, as <c>battlewright export</c> writes them.</summary>
public sealed unsafe class Pack : IDisposable
{
    private readonly Handle<bw_pack> _handle;

    private Pack(bw_pack* made) => _handle = new(made, nameof(Pack), pointer => bw_pack_free((bw_pack*)pointer));

    /// <summary>
    /// Opens a .battlepack, which stays open. It reads every asset, to refuse a damaged pack at once, unless it is
    /// asked for the rules only.
    /// </summary>
    public static Pack Open(string path, bool rulesOnly = false)
    {
        bw_pack* made;
        fixed (byte* pathText = Utf8.Required(path, nameof(path)))
            bw_pack_open_file(pathText, rulesOnly ? BW_OPEN_RULES_ONLY : 0, &made).Check();
        return new Pack(made);
    }

    /// <summary>The same from the file's bytes, which are copied.</summary>
    public static Pack Open(byte[] bytes, bool rulesOnly = false)
    {
        bw_pack* made;
        fixed (byte* start = Pinnable(bytes, nameof(bytes)))
            bw_pack_open_memory(start, (nuint)bytes.Length, rulesOnly ? BW_OPEN_RULES_ONLY : 0, &made).Check();
        return new Pack(made);
    }

    /// <summary>
    /// For a game that unzips the pack, and keeps the assets: the bytes of manifest.json and content.json.
    /// </summary>
    public static Pack OpenUnzipped(byte[] manifest, byte[] content)
    {
        bw_pack* made;
        fixed (byte* first = Pinnable(manifest, nameof(manifest)), second = Pinnable(content, nameof(content)))
            bw_pack_open_unzipped(first, (nuint)manifest.Length, second, (nuint)content.Length, &made).Check();
        return new Pack(made);
    }

    /// <summary>The tag of the language in use.</summary>
    public string Language()
    {
        using var self = Hold();
        byte* tag;
        bw_pack_language(self.Pointer, &tag).Check();
        return Utf8.Read(tag);
    }

    /// <summary>
    /// Chooses the language of all that is made from the pack from now on. Give a tag such as "pl", or several with
    /// commas, best first. It throws if none suits.
    /// </summary>
    public void SetLanguage(string wanted)
    {
        using var self = _handle.HoldAlone();
        fixed (byte* wantedText = Utf8.Required(wanted, nameof(wanted)))
            bw_pack_set_language(self.Pointer, wantedText).Check();
    }

    /// <summary>
    /// The keys of a kind of record, such as "troops", "routes" or "assets", in the designer's order.
    /// </summary>
    public IReadOnlyList<string> Keys(string kind)
    {
        using var self = Hold();
        bw_texts list;
        fixed (byte* kindText = Utf8.Required(kind, nameof(kind)))
            bw_pack_keys(self.Pointer, kindText, &list).Check();
        return Lists.Copy(list);
    }

    /// <summary>A record's name, or its key if it has none.</summary>
    public string Name(string kind, string key)
    {
        using var self = Hold();
        byte* name;
        fixed (byte* kindText = Utf8.Required(kind, nameof(kind)))
        fixed (byte* keyText = Utf8.Required(key, nameof(key)))
            bw_pack_name(self.Pointer, kindText, keyText, &name).Check();
        return Utf8.Read(name);
    }

    /// <summary>
    /// A record as JSON, with every field filled in; by default the first. "settings" always has one.
    /// </summary>
    public string Record(string kind, string? key = null)
    {
        using var self = Hold();
        byte* json;
        fixed (byte* kindText = Utf8.Required(kind, nameof(kind)))
        fixed (byte* keyText = Utf8.Optional(key, nameof(key)))
            bw_pack_record(self.Pointer, kindText, keyText, &json).Check();
        return Utf8.Take(json);
    }

    /// <summary>The file of an image, sound or font, by its hash or its record's key.</summary>
    public byte[] Asset(string asset)
    {
        using var self = Hold();
        byte* bytes;
        nuint size;
        fixed (byte* assetText = Utf8.Required(asset, nameof(asset)))
            bw_pack_asset(self.Pointer, assetText, &bytes, &size).Check();
        try
        {
            return new ReadOnlySpan<byte>(bytes, checked((int)size)).ToArray();
        }
        finally
        {
            bw_free(bytes);
        }
    }

    /// <summary>Starts a battle.</summary>
    public Battle Battle(Setup? setup = null)
    {
        using var self = Hold();
        using var pinned = new PinnedSetup(setup);
        bw_battle* made;
        bw_battle_new(self.Pointer, &pinned.Value, &made).Check();
        return new Battle(made);
    }

    /// <summary>Starts a route.</summary>
    public Route Route(Setup? setup = null)
    {
        using var self = Hold();
        using var pinned = new PinnedSetup(setup);
        bw_route* made;
        bw_route_new(self.Pointer, &pinned.Value, &made).Check();
        return new Route(made);
    }

    /// <summary>The party that the setup names, before any battle.</summary>
    public Party Party(Setup? setup = null)
    {
        using var self = Hold();
        using var pinned = new PinnedSetup(setup);
        bw_party* made;
        bw_party_new(self.Pointer, &pinned.Value, &made).Check();
        return new Party(made);
    }

    /// <summary>Plays a saved battle up to where it was saved.</summary>
    public Battle RestoreBattle(string save)
    {
        byte[] bytes = Utf8.Sized(save, nameof(save));
        using var self = Hold();
        bw_battle* made;
        fixed (byte* text = bytes)
            bw_battle_restore(self.Pointer, text, (nuint)bytes.Length - 1, &made).Check();
        return new Battle(made);
    }

    /// <summary>Walks a saved route up to where it was saved.</summary>
    public Route RestoreRoute(string save)
    {
        byte[] bytes = Utf8.Sized(save, nameof(save));
        using var self = Hold();
        bw_route* made;
        fixed (byte* text = bytes)
            bw_route_restore(self.Pointer, text, (nuint)bytes.Length - 1, &made).Check();
        return new Route(made);
    }

    /// <summary>Reads a saved party.</summary>
    public Party RestoreParty(string save)
    {
        byte[] bytes = Utf8.Sized(save, nameof(save));
        using var self = Hold();
        bw_party* made;
        fixed (byte* text = bytes)
            bw_party_restore(self.Pointer, text, (nuint)bytes.Length - 1, &made).Check();
        return new Party(made);
    }

    /// <summary>Reads a party from JSON such as <see cref="Party.ToJson"/> gives.</summary>
    public Party PartyFromJson(string json)
    {
        byte[] bytes = Utf8.Sized(json, nameof(json));
        using var self = Hold();
        bw_party* made;
        fixed (byte* text = bytes)
            bw_party_from_json(self.Pointer, text, (nuint)bytes.Length - 1, &made).Check();
        return new Party(made);
    }

    /// <summary>The battle at its start. Advancing makes the recorded choices, for as long as they are legal.</summary>
    public Battle BattleFromReplay(string replay)
    {
        byte[] bytes = Utf8.Sized(replay, nameof(replay));
        using var self = Hold();
        bw_battle* made;
        fixed (byte* text = bytes)
            bw_battle_from_replay(self.Pointer, text, (nuint)bytes.Length - 1, &made).Check();
        return new Battle(made);
    }

    /// <summary>
    /// A backdrop for a menu: the setup's route as a bare map if it names one, else its troop's background.
    /// </summary>
    public Stage Scenery(Setup? setup, Host host)
    {
        using var self = Hold();
        using var pinned = new PinnedSetup(setup);
        using var start = new StageStart(host);
        bw_host functions = start.Functions;
        bw_stage* made;
        return start.Finish(bw_stage_for_scenery(self.Pointer, &pinned.Value, &functions, &made), made);
    }

    /// <summary>Plays a replay file of a battle or a route. Where that runs out, the player takes over.</summary>
    public Stage ReplayStage(string replay, Host host)
    {
        byte[] bytes = Utf8.Sized(replay, nameof(replay));
        using var self = Hold();
        using var start = new StageStart(host);
        bw_host functions = start.Functions;
        bw_stage* made;
        Status status;
        fixed (byte* text = bytes)
            status = bw_stage_for_replay(self.Pointer, text, (nuint)bytes.Length - 1, &functions, &made);
        return start.Finish(status, made);
    }

    /// <summary>Frees it now, and not when it is collected. What was made from it goes on working.</summary>
    public void Dispose() => _handle.Dispose();

    private Handle<bw_pack>.Held Hold() => _handle.Hold();

    // An empty array pins as NULL, which the library would call a wrong argument and not a damaged file.
    private static byte[] Pinnable(byte[] bytes, string name) =>
        (bytes ?? throw new ArgumentNullException(name)).Length == 0 ? new byte[1] : bytes;
}
