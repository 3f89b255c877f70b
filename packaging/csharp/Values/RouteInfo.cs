namespace Battlewright;

/// <summary>A route as it stood when it was read.</summary>
public sealed class RouteInfo
{
    internal unsafe RouteInfo(bw_route_info* from)
    {
        Hash = Utf8.Read(from->hash);
        Route = Utf8.Read(from->route);
        Troop = Utf8.Read(from->troop);
        Tiles = Utf8.Read(from->tiles);
        Status = (RouteStatus)from->status;
        Columns = from->columns;
        Rows = from->rows;
        Cell = from->cell;
        Steps = from->steps;
        Fights = from->fights;
        Rests = from->rests;
        TroopCells = Lists.Copy(from->troop_cells);
        Troops = Lists.Copy(from->troops);
    }

    /// <summary>16 hexadecimal digits: a digest of every step and battle so far.</summary>
    public string Hash { get; }

    /// <summary>The route's key.</summary>
    public string Route { get; }

    /// <summary>The key of the troop that the party has met.</summary>
    public string Troop { get; }

    /// <summary>A letter a cell: . floor, # wall, S start, R rest, G goal.</summary>
    public string Tiles { get; }

    /// <summary>What the party is doing.</summary>
    public RouteStatus Status { get; }

    /// <summary>The map's width.</summary>
    public int Columns { get; }

    /// <summary>The map's height.</summary>
    public int Rows { get; }

    /// <summary>The cell that the party is on.</summary>
    public int Cell { get; }

    /// <summary>The steps so far.</summary>
    public int Steps { get; }

    /// <summary>The fights so far.</summary>
    public int Fights { get; }

    /// <summary>The rests so far.</summary>
    public int Rests { get; }

    /// <summary>The cells where troops still wait.</summary>
    public IReadOnlyList<int> TroopCells { get; }

    /// <summary>The keys of those troops.</summary>
    public IReadOnlyList<string> Troops { get; }
}

/// <summary>What the party is doing on a route.</summary>
public enum RouteStatus
{
    /// <summary>It may step.</summary>
    Walking = 0,

    /// <summary>Take the battle, play it, and hand it back.</summary>
    Fighting = 1,

    /// <summary>It has reached the goal.</summary>
    Arrived = 2,

    /// <summary>It has lost a fight.</summary>
    Defeated = 3,
}
