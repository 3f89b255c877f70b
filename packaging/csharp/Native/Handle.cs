using System.Runtime.InteropServices;

namespace Battlewright.Native;

// Owns one object of the library's, and frees it once it is disposed or collected and no call is using it.
internal sealed unsafe class Handle<T> : SafeHandle where T : unmanaged
{
    private readonly string _name;
    private readonly Action<IntPtr> _free;
    private readonly object _gate = new();
    private int _calls;

    public Handle(T* pointer, string name, Action<IntPtr> free) : base(IntPtr.Zero, true)
    {
        _name = name;
        _free = free;
        SetHandle((IntPtr)pointer);
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    // Keeps the object alive, and other threads out, until the call's results have been copied.
    public Held Hold()
    {
        Monitor.Enter(_gate);
        try
        {
            bool added = false;
            DangerousAddRef(ref added);
        }
        catch (ObjectDisposedException)
        {
            Monitor.Exit(_gate);
            throw new ObjectDisposedException(_name);
        }
        ++_calls;
        return new Held(this);
    }

    // For a call that would pull the ground from under one that is waiting for a host's function to return.
    public Held HoldAlone()
    {
        Held held = Hold();
        if (_calls == 1)
            return held;
        held.Dispose();
        throw new BattlewrightException(Status.State, $"A host's function may not make this call on the {_name}.");
    }

    protected override bool ReleaseHandle()
    {
        _free(handle);
        return true;
    }

    // The default one holds nothing, and stands for NULL.
    public readonly ref struct Held(Handle<T>? owner)
    {
        public T* Pointer => owner is null ? null : (T*)owner.handle;

        public void Dispose()
        {
            if (owner is null)
                return;
            --owner._calls;
            Monitor.Exit(owner._gate);
            owner.DangerousRelease();
        }
    }
}
