using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Battlewright.Native;

// Lets one stage call a Host. An exception may not unwind through the library, so it is kept until the call returns.
internal sealed unsafe class HostBridge
{
    // The library keeps pointers to these, so they must never be collected.
    private static readonly text_width TextWidthCallback = TextWidth;
    private static readonly image_size ImageSizeCallback = ImageSize;
    private static readonly font_family FontFamilyCallback = FontFamily;
    private static readonly sound_reads SoundReadsCallback = SoundReads;

    private readonly Host _host;
    private readonly Dictionary<string, GCHandle> _families = [];
    private GCHandle _self;
    private ExceptionDispatchInfo? _thrown;

    public HostBridge(Host host)
    {
        _host = host?.Copy() ?? throw new ArgumentNullException(nameof(host));
        // Weak, or a host that refers to its own stage would keep it from ever being collected.
        _self = GCHandle.Alloc(this, GCHandleType.Weak);
    }

    public bw_host ToNative() => new()
    {
        size = (uint)sizeof(bw_host),
        user = (void*)GCHandle.ToIntPtr(_self),
        text_width = Marshal.GetFunctionPointerForDelegate(TextWidthCallback),
        image_size = _host.ImageSize is null ? default : Marshal.GetFunctionPointerForDelegate(ImageSizeCallback),
        font_family = _host.FontFamily is null ? default : Marshal.GetFunctionPointerForDelegate(FontFamilyCallback),
        sound_reads = _host.SoundReads is null ? default : Marshal.GetFunctionPointerForDelegate(SoundReadsCallback),
    };

    // Throws the first exception that the host threw during the call, or else the call's own failure.
    public void Check(Status status)
    {
        ExceptionDispatchInfo? thrown = _thrown;
        _thrown = null;
        thrown?.Throw();
        status.Check();
    }

    public void Free()
    {
        foreach (GCHandle family in _families.Values)
            family.Free();
        _self.Free();
    }

    [MonoPInvokeCallback(typeof(text_width))]
    private static double TextWidth(void* user, byte* text, byte* family, double size, int bold)
    {
        try
        {
            return Of(user)?._host.TextWidth(Utf8.Read(text), Utf8.Read(family), size, bold != 0) ?? 0;
        }
        catch (Exception error)
        {
            Keep(user, error);
            return 0;
        }
    }

    [MonoPInvokeCallback(typeof(image_size))]
    private static int ImageSize(void* user, byte* asset, int* width, int* height)
    {
        try
        {
            if (Of(user)?._host.ImageSize?.Invoke(Utf8.Read(asset)) is not { } size)
                return 0;
            *width = size.Width;
            *height = size.Height;
            return 1;
        }
        catch (Exception error)
        {
            Keep(user, error);
            return 0;
        }
    }

    [MonoPInvokeCallback(typeof(font_family))]
    private static byte* FontFamily(void* user, byte* asset)
    {
        try
        {
            HostBridge? bridge = Of(user);
            return bridge?._host.FontFamily?.Invoke(Utf8.Read(asset)) is { } family ? bridge.Pinned(family) : null;
        }
        catch (Exception error)
        {
            Keep(user, error);
            return null;
        }
    }

    [MonoPInvokeCallback(typeof(sound_reads))]
    private static int SoundReads(void* user, byte* asset)
    {
        try
        {
            return Of(user)?._host.SoundReads?.Invoke(Utf8.Read(asset)) == true ? 1 : 0;
        }
        catch (Exception error)
        {
            Keep(user, error);
            return 0;
        }
    }

    private static HostBridge? Of(void* user) => (HostBridge?)GCHandle.FromIntPtr((IntPtr)user).Target;

    private static void Keep(void* user, Exception error)
    {
        if (Of(user) is { } bridge)
            bridge._thrown ??= ExceptionDispatchInfo.Capture(error);
    }

    // The library reads the name after the callback has returned.
    private byte* Pinned(string family)
    {
        if (!_families.TryGetValue(family, out GCHandle pin))
            _families[family] = pin = GCHandle.Alloc(Utf8.Required(family, nameof(family)), GCHandleType.Pinned);
        return (byte*)pin.AddrOfPinnedObject();
    }
}
