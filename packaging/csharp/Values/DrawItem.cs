namespace Battlewright;

/// <summary>One shape to paint.</summary>
public sealed class DrawItem
{
    internal unsafe DrawItem(bw_item* from)
    {
        Rect = new Rect(&from->rect);
        Tile = new Rect(&from->tile);
        EdgeWidth = from->edge_width;
        Radius = from->radius;
        Opacity = from->opacity;
        Rotation = from->rotation;
        PivotX = from->pivot_x;
        PivotY = from->pivot_y;
        FontSize = from->font_size;
        Shape = (Shape)from->shape;
        Battler = from->battler;
        Fill = from->fill;
        Edge = from->edge;
        Bold = from->bold != 0;
        PixelArt = from->pixel_art != 0;
        Flipped = from->flipped != 0;
        SheetColumns = from->sheet_columns;
        SheetRows = from->sheet_rows;
        SheetCell = from->sheet_cell;
        Text = Utf8.Read(from->text);
        Asset = Utf8.Read(from->asset);
        FontFamily = Utf8.Read(from->font_family);
        Zoom = from->zoom;
        Additive = from->additive != 0;
    }

    /// <summary>Where it goes.</summary>
    public Rect Rect { get; }

    /// <summary>Where one tile lies.</summary>
    public Rect Tile { get; }

    /// <summary>The width of its edge.</summary>
    public double EdgeWidth { get; }

    /// <summary>The radius of its corners.</summary>
    public double Radius { get; }

    /// <summary>From 0 to 1.</summary>
    public double Opacity { get; }

    /// <summary>Degrees clockwise about the pivot.</summary>
    public double Rotation { get; }

    /// <summary>The pivot, across.</summary>
    public double PivotX { get; }

    /// <summary>The pivot, down.</summary>
    public double PivotY { get; }

    /// <summary>The font's em.</summary>
    public double FontSize { get; }

    /// <summary>What it is.</summary>
    public Shape Shape { get; }

    /// <summary>The battler that it belongs to.</summary>
    public int Battler { get; }

    /// <summary>Its colour, as 0xRRGGBBAA.</summary>
    public uint Fill { get; }

    /// <summary>Its edge's colour, as 0xRRGGBBAA.</summary>
    public uint Edge { get; }

    /// <summary>Whether the text is bold.</summary>
    public bool Bold { get; }

    /// <summary>Draw the image or the text without smoothing.</summary>
    public bool PixelArt { get; }

    /// <summary>Mirror it left to right.</summary>
    public bool Flipped { get; }

    /// <summary>The columns of the image's grid of cells.</summary>
    public int SheetColumns { get; }

    /// <summary>The rows of that grid.</summary>
    public int SheetRows { get; }

    /// <summary>The cell that is drawn.</summary>
    public int SheetCell { get; }

    /// <summary>One line of text.</summary>
    public string Text { get; }

    /// <summary>The image's hash.</summary>
    public string Asset { get; }

    /// <summary>For text. It is the draw list's, unless the skin has several fonts.</summary>
    public string FontFamily { get; }

    /// <summary>It is this many times its usual size for a moment, so scale a cached picture.</summary>
    public double Zoom { get; }

    /// <summary>Add its light to what is behind it.</summary>
    public bool Additive { get; }
}

/// <summary>What a draw item is. A later library may give a number that is not listed; pass over it.</summary>
public enum Shape
{
    /// <summary>With corners of Radius. It and the next three have an Edge of EdgeWidth, if any.</summary>
    Box = 0,

    /// <summary>An ellipse that fills Rect.</summary>
    Ellipse = 1,

    /// <summary>Pointing down, before its rotation.</summary>
    Triangle = 2,

    /// <summary>One line, which fills Rect across and is centred in it down.</summary>
    Text = 3,

    /// <summary>From Fill at the top to Edge at the bottom.</summary>
    Gradient = 4,

    /// <summary>An ellipse that fades out from its centre.</summary>
    Glow = 5,

    /// <summary>Fill tints it, as strongly as its alpha.</summary>
    Image = 6,

    /// <summary>Fills Rect with copies of the image, one of which lies at Tile.</summary>
    Tiles = 7,
}
