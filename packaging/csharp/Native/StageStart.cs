namespace Battlewright.Native;

// Owns a host's bridge while a stage is being made, so that it is freed if no stage comes to own it.
internal sealed unsafe class StageStart(Host host) : IDisposable
{
    private readonly HostBridge _bridge = new(host);
    private bool _handedOver;

    public bw_host Functions => _bridge.ToNative();

    public Stage Finish(Status status, bw_stage* made)
    {
        try
        {
            _bridge.Check(status);
        }
        catch
        {
            // The library has made the stage all the same if it was the host that threw.
            bw_stage_free(made);
            throw;
        }
        _handedOver = true;
        return new Stage(made, _bridge);
    }

    public void Dispose()
    {
        if (!_handedOver)
            _bridge.Free();
    }
}
