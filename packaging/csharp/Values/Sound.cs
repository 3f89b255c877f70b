namespace Battlewright;

/// <summary>A sound or a piece of music.</summary>
public sealed class Sound
{
    internal unsafe Sound(bw_sound* from)
    {
        Asset = Utf8.Read(from->asset);
        Volume = from->volume;
        Loops = from->loops != 0;
        Pitch = from->pitch;
        LoopStart = from->loop_start;
        LoopEnd = from->loop_end;
    }

    /// <summary>Its hash; empty is silence.</summary>
    public string Asset { get; }

    /// <summary>In percent.</summary>
    public int Volume { get; }

    /// <summary>Whether it loops.</summary>
    public bool Loops { get; }

    /// <summary>How fast to play it; 1 is as it was recorded.</summary>
    public double Pitch { get; }

    /// <summary>In seconds of the file. Music that loops plays from 0, and goes back to here.</summary>
    public double LoopStart { get; }

    /// <summary>Where it goes back; 0 is the end of the file.</summary>
    public double LoopEnd { get; }
}
