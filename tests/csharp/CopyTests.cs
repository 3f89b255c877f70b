using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Battlewright.Tests;

// Copies structs that the test has filled in, as a library would have.
internal static unsafe class CopyTests
{
    // An enum is given 77, as by a later library with more event types or shapes.
    private const int Marker = 77;

    public static void EachMemberReachesItsOwnPropertyEvenIfItIsAnUnknownConstant()
    {
        foreach ((string name, Member[] members) in new Header(File.ReadAllText(Samples.HeaderPath)).Structs)
        {
            if (name is "bw_setup" or "bw_host" || members is [{ Name: "count" }, { Name: "at" }])
                continue;
            foreach (Member member in members.Where(member => member.Name != "reserved"))
                Expect.True(Arrives(Binding.Native(name)!, member), $"{name}.{member.Name} is copied");
        }
    }

    private static bool Arrives(Type native, Member member)
    {
        byte* zeros = stackalloc byte[1024];
        byte* filled = stackalloc byte[1024];
        byte* text = stackalloc byte[] { (byte)'7', (byte)'7', 0 };
        byte** list = stackalloc byte*[] { zeros };
        if (native.Name == "bw_stage_info")
            *(byte**)(filled + Marshal.OffsetOf(native, "music")) = zeros;

        byte* at = filled + Marshal.OffsetOf(native, member.Name);
        if (member.Type is "double" or "bw_rect")
            *(double*)at = Marker;
        else if (member.Type.EndsWith('*'))
            *(byte**)at = member.Type == "char*" ? text : zeros;
        else if (Binding.Native(member.Type)?.GetField("at") is null)
            *(int*)at = Marker;
        else
        {
            *(int*)at = 1;
            *(byte***)(at + sizeof(nint)) = list;
        }
        if (member.Type == "bw_sound*")
            *(byte**)zeros = text;

        object copy = Binding.CopierOf(native)!.Invoke([Pointer.Box(filled, native.MakePointerType())]);
        return copy.GetType().GetProperty(Binding.Pascal(member.Name))?.GetValue(copy) switch
        {
            null => false,
            bool flag => flag,
            Rect rect => rect.X == Marker,
            Choice choice => (int)choice.Verb == Marker,
            Sound sound => sound.Asset == "77",
            ICollection items => items.Count == 1,
            object value => Convert.ToInt32(value, CultureInfo.InvariantCulture) == Marker,
        };
    }
}
