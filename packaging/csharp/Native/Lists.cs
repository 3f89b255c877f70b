namespace Battlewright.Native;

// Copies the library's lists. Their handle must be held meanwhile.
internal static unsafe class Lists
{
    public static int[] Copy(bw_numbers list) => Copy(list.count, i => list.at[i]);

    public static string[] Copy(bw_texts list) => Copy(list.count, i => Utf8.Read(list.at[i]));

    public static Amount[] Copy(bw_amounts list) => Copy(list.count, i => new Amount(list.at[i]));

    public static Battler[] Copy(bw_battlers list) => Copy(list.count, i => new Battler(list.at[i]));

    public static MenuOption[] Copy(bw_options list) => Copy(list.count, i => new MenuOption(list.at[i]));

    public static Place[] Copy(bw_places list) => Copy(list.count, i => new Place(list.at[i]));

    public static BattleEvent[] Copy(bw_events list) => Copy(list.count, i => new BattleEvent(list.at[i]));

    public static Sound[] Copy(bw_sounds list) => Copy(list.count, i => new Sound(list.at[i]));

    public static DrawItem[] Copy(bw_items list) => Copy(list.count, i => new DrawItem(list.at[i]));

    private static T[] Copy<T>(int count, Func<int, T> read)
    {
        T[] copy = count == 0 ? [] : new T[count];
        for (int i = 0; i < count; ++i)
            copy[i] = read(i);
        return copy;
    }
}
