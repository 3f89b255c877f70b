namespace Battlewright;

/// <summary>A named amount, such as of a pool, a stat, a state or a price.</summary>
public sealed class Amount
{
    internal unsafe Amount(bw_amount* from)
    {
        Key = Utf8.Read(from->key);
        Name = Utf8.Read(from->name);
        Value = from->value;
        Most = from->most;
    }

    /// <summary>Its record's key.</summary>
    public string Key { get; }

    /// <summary>Its name, for players.</summary>
    public string Name { get; }

    /// <summary>How much there is.</summary>
    public double Value { get; }

    /// <summary>A pool's maximum; what is left of a state's duration; for a price, what the payer holds.</summary>
    public double Most { get; }
}
