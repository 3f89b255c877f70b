namespace Battlewright;

/// <summary>The width of one line. The size is the font's em, in the draw list's units.</summary>
public delegate double MeasureText(string text, string family, double size, bool bold);

/// <summary>
/// What only the game can know. A stage calls these on the caller's thread, and often, so cache the answers. They may
/// not call the same stage. What they throw comes out of the stage's call, once that has run to its end.
/// </summary>
/// <param name="textWidth">The only function that is required.</param>
public sealed class Host(MeasureText textWidth)
{
    /// <summary>Measures a line.</summary>
    public MeasureText TextWidth { get; } = textWidth ?? throw new ArgumentNullException(nameof(textWidth));

    /// <summary>An asset's size in its own pixels; or null, and the stage draws a placeholder.</summary>
    public Func<string, (int Width, int Height)?>? ImageSize { get; set; }

    /// <summary>Loads a font asset, and gives the family to name in a draw list; null if it cannot be read.</summary>
    public Func<string, string?>? FontFamily { get; set; }

    /// <summary>Whether a sound asset can be read. If not, the stage says so.</summary>
    public Func<string, bool>? SoundReads { get; set; }

    internal Host Copy() => (Host)MemberwiseClone();
}
