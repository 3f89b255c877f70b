using System.Runtime.InteropServices;

namespace Battlewright.Native;

// A Setup as a bw_setup, whose texts and party last until this is disposed.
internal readonly unsafe ref struct PinnedSetup
{
    public readonly bw_setup Value;
    private readonly Handle<bw_party>.Held _carried;
    private readonly GCHandle[] _pins;

    public PinnedSetup(Setup? setup)
    {
        setup ??= new Setup();
        if (setup.Heroes?.Any(key => key is null || key.Contains(',')) == true)
            throw new ArgumentException("A hero's key may not be null, or hold a comma.", nameof(setup));
        string? heroes = setup.Heroes is null ? null : string.Join(",", setup.Heroes);
        string?[] texts = [setup.Troop, setup.Route, setup.Party, heroes, setup.Bot];
        byte[]?[] encoded = Array.ConvertAll(texts, text => Utf8.Optional(text, nameof(setup)));

        // Whatever can refuse the setup is above the first pin, so a refusal leaves nothing held.
        _carried = setup.Carried is { } carried ? carried.Hold() : default;
        _pins = Array.ConvertAll(encoded, bytes => GCHandle.Alloc(bytes, GCHandleType.Pinned));
        Value = new bw_setup
        {
            size = (uint)sizeof(bw_setup),
            turns = (int)setup.Turns,
            seed = setup.Seed,
            troop = (byte*)_pins[0].AddrOfPinnedObject(),
            route = (byte*)_pins[1].AddrOfPinnedObject(),
            party = (byte*)_pins[2].AddrOfPinnedObject(),
            heroes = (byte*)_pins[3].AddrOfPinnedObject(),
            bot = (byte*)_pins[4].AddrOfPinnedObject(),
            carried = _carried.Pointer,
            level = setup.Level,
            max_turns = setup.MaxTurns,
            no_events = setup.NoEvents ? 1 : 0,
        };
    }

    public void Dispose()
    {
        foreach (GCHandle pin in _pins)
            pin.Free();
        _carried.Dispose();
    }
}
