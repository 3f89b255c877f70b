using System.Runtime.InteropServices;
using System.Text;

namespace Battlewright.Native;

// Text to and from the library. What goes in is an array that ends in NUL, to be pinned for the call.
internal static unsafe class Utf8
{
    // Half a surrogate pair throws an ArgumentException, where the usual encoding would name another file or key.
    private static readonly UTF8Encoding Strict = new(false, true);

    // For text that is passed with its size, which is one less than the array's length.
    public static byte[] Sized(string text, string name)
    {
        _ = text ?? throw new ArgumentNullException(name);
        var bytes = new byte[Strict.GetByteCount(text) + 1];
        Strict.GetBytes(text, 0, text.Length, bytes, 0);
        return bytes;
    }

    public static byte[] Required(string text, string name)
    {
        byte[] bytes = Sized(text, name);
        return text.Contains('\0') ? throw new ArgumentException("The text may not hold a NUL.", name) : bytes;
    }

    public static byte[]? Optional(string? text, string name) => text is null ? null : Required(text, name);

    public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

    // For text that came through `char **`.
    public static string Take(byte* text)
    {
        try
        {
            return Read(text);
        }
        finally
        {
            bw_free(text);
        }
    }
}
