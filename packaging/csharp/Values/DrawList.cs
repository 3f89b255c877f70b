namespace Battlewright;

/// <summary>One frame. Scale it to fit your window.</summary>
public sealed class DrawList
{
    internal unsafe DrawList(bw_draw_list* from)
    {
        Width = from->width;
        Height = from->height;
        Mosaic = from->mosaic;
        FontFamily = Utf8.Read(from->font_family);
        Items = Lists.Copy(from->items);
        Pixel = from->pixel;
    }

    /// <summary>At least 960.</summary>
    public double Width { get; }

    /// <summary>At least 540.</summary>
    public double Height { get; }

    /// <summary>Above 1, show the finished frame in square blocks of this side.</summary>
    public double Mosaic { get; }

    /// <summary>The family of its text.</summary>
    public string FontFamily { get; }

    /// <summary>From back to front.</summary>
    public IReadOnlyList<DrawItem> Items { get; }

    /// <summary>Above 0, it is pixel art: scale it so that this many units are a whole number of pixels.</summary>
    public double Pixel { get; }
}
