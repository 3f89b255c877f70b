namespace Battlewright;

/// <summary>How the stage plays action sequences.</summary>
public enum Sequences
{
    /// <summary>As designed.</summary>
    Normal = 0,

    /// <summary>Faster.</summary>
    Fast = 1,

    /// <summary>Not at all.</summary>
    Off = 2,
}
