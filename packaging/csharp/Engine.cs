namespace Battlewright;

/// <summary>The library's version and constants. Start from <see cref="Pack.Open(string, bool)"/>.</summary>
public static class Engine
{
    /// <summary>No battler, cell or menu.</summary>
    public const int None = -1;

    /// <summary>The rate of the clock that battles and stages count in.</summary>
    public const int FramesPerSecond = 60;

    /// <summary>The frames to advance by, for a host that has no clock to keep up with.</summary>
    public const int AnyFrames = 1048576;

    /// <summary>The native library's version, such as "1.2.0".</summary>
    public static unsafe string Version => Utf8.Read(bw_version());
}
