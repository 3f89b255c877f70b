namespace Battlewright;

/// <summary>A rectangle, in the draw list's units.</summary>
public readonly record struct Rect
{
    internal unsafe Rect(bw_rect* from)
    {
        X = from->x;
        Y = from->y;
        Width = from->width;
        Height = from->height;
    }

    /// <summary>Its left side.</summary>
    public double X { get; }

    /// <summary>Its top.</summary>
    public double Y { get; }

    /// <summary>Its width.</summary>
    public double Width { get; }

    /// <summary>Its height.</summary>
    public double Height { get; }
}
