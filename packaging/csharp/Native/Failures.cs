namespace Battlewright.Native;

internal static unsafe class Failures
{
    // Call it before anything else on this thread can fail, and so replace the message.
    public static void Check(this Status status)
    {
        if (status != Status.Ok)
            throw new BattlewrightException(status, Utf8.Read(bw_error_message()));
    }
}
