namespace Battlewright;

/// <summary>What heroes take from one battle to the next. It never changes.</summary>
public sealed unsafe class Party : IDisposable
{
    private readonly Handle<bw_party> _handle;

    internal Party(bw_party* made) => _handle = new(made, nameof(Party), pointer => bw_party_free((bw_party*)pointer));

    /// <summary>Text with a checksum, for <see cref="Pack.RestoreParty"/>.</summary>
    public string Save()
    {
        using var self = Hold();
        byte* text;
        bw_party_save(self.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>Plain JSON that a game may change, and give to <see cref="Pack.PartyFromJson"/>.</summary>
    public string ToJson()
    {
        using var self = Hold();
        byte* text;
        bw_party_to_json(self.Pointer, &text).Check();
        return Utf8.Take(text);
    }

    /// <summary>Frees it now, and not when it is collected. What was made from it goes on working.</summary>
    public void Dispose() => _handle.Dispose();

    internal Handle<bw_party>.Held Hold() => _handle.Hold();
}
