namespace Battlewright;

/// <summary>A call that the library refused. It has changed nothing.</summary>
/// <param name="status">The kind of failure.</param>
/// <param name="message">The reason, in words.</param>
public sealed class BattlewrightException(Status status, string message) : Exception(message)
{
    /// <summary>The kind of failure.</summary>
    public Status Status { get; } = status;
}
