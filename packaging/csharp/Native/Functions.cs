using System.Runtime.InteropServices;

namespace Battlewright.Native;

// The functions of battlewright.h, under its own names. They take only numbers and pointers, so no runtime has
// anything to marshal.
internal static unsafe class Functions
{
    public const uint BW_OPEN_RULES_ONLY = 1;

    // Without "lib", Windows would find Battlewright.dll, which is this assembly.
    private const string Library = "libbattlewright";

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate double text_width(void* user, byte* text, byte* family, double size, int bold);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int image_size(void* user, byte* asset, int* width, int* height);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate byte* font_family(void* user, byte* asset);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int sound_reads(void* user, byte* asset);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* bw_version();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern byte* bw_error_message();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_free(void* memory);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_open_file(byte* path, uint flags, bw_pack** pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_open_memory(void* bytes, nuint size, uint flags, bw_pack** pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_open_unzipped(
        byte* manifest, nuint manifest_size, byte* content, nuint content_size, bw_pack** pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_pack_free(bw_pack* pack);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_set_language(bw_pack* pack, byte* wanted);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_language(bw_pack* pack, byte** language);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_keys(bw_pack* pack, byte* kind, bw_texts* keys);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_name(bw_pack* pack, byte* kind, byte* key, byte** name);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_record(bw_pack* pack, byte* kind, byte* key, byte** json);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_pack_asset(bw_pack* pack, byte* asset, byte** bytes, nuint* size);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_party_new(bw_pack* pack, bw_setup* setup, bw_party** party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_party_free(bw_party* party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_party_save(bw_party* party, byte** save);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_party_restore(bw_pack* pack, byte* save, nuint size, bw_party** party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_party_to_json(bw_party* party, byte** json);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_party_from_json(bw_pack* pack, byte* json, nuint size, bw_party** party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_new(bw_pack* pack, bw_setup* setup, bw_battle** battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_copy(bw_battle* battle, bw_battle** copy);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_battle_free(bw_battle* battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_advance(bw_battle* battle, int max_frames, Awaiting* awaiting);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_ask_presses(bw_battle* battle, int asks);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_read(bw_battle* battle, bw_battle_info** info);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_battlers(bw_battle* battle, bw_battlers* battlers);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_variable(bw_battle* battle, byte* key, int battler, double* value);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_options(bw_battle* battle, int menu, bw_options* options);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_footprint(bw_battle* battle, bw_choice* choice, bw_numbers* cells);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_check(bw_battle* battle, bw_choice* choice);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_submit(bw_battle* battle, bw_choice* choice);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_suggest(bw_battle* battle, int bot, bw_choice* choice);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_forecast(bw_battle* battle, bw_choice* choice, bw_places* places);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_take_events(bw_battle* battle, bw_events* events);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_result(bw_battle* battle, bw_result** result);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_party(bw_battle* battle, bw_party** party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_save(bw_battle* battle, byte** save);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_restore(bw_pack* pack, byte* save, nuint size, bw_battle** battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_replay(bw_battle* battle, byte** replay);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_battle_from_replay(bw_pack* pack, byte* replay, nuint size, bw_battle** battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_new(bw_pack* pack, bw_setup* setup, bw_route** route);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_route_free(bw_route* route);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_read(bw_route* route, bw_route_info** info);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_step(bw_route* route, int cell);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_path(bw_route* route, int cell, bw_numbers* cells);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_battle(bw_route* route, bw_battle** battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_finish_battle(bw_route* route, bw_battle* battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_party(bw_route* route, bw_party** party);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_retry(bw_route* route, int from);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_change_party(bw_route* route, int change, byte* hero, byte* key, byte* target);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_ready_party(bw_route* route);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_save(bw_route* route, byte** save);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_restore(bw_pack* pack, byte* save, nuint size, bw_route** route);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_route_replay(bw_route* route, bw_battle* battle, byte** replay);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_for_battle(bw_battle* battle, bw_host* host, bw_stage** stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_for_route(bw_route* route, bw_host* host, bw_stage** stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_for_route_battle(
        bw_route* route, bw_battle* battle, bw_host* host, bw_stage** stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_for_scenery(bw_pack* pack, bw_setup* setup, bw_host* host, bw_stage** stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_for_replay(
        bw_pack* pack, byte* replay, nuint size, bw_host* host, bw_stage** stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern void bw_stage_free(bw_stage* stage);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_battle(bw_stage* stage, bw_battle** battle);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_route(bw_stage* stage, bw_route** route);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_set_window(bw_stage* stage, double width, double height, int by_touch);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_set_options(
        bw_stage* stage, int sequences, int timed_presses, int reduced_motion);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_tick(bw_stage* stage, double frames);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_press(bw_stage* stage, int key);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_hover(bw_stage* stage, double x, double y);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_click(bw_stage* stage, double x, double y);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_wheel(bw_stage* stage, double x, double y, int lines);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_auto_play(bw_stage* stage, int bot);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_retry(bw_stage* stage, int from);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_take_events(bw_stage* stage, bw_events* events);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_take_sounds(bw_stage* stage, bw_sounds* sounds);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_read(bw_stage* stage, bw_stage_info** info);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern Status bw_stage_draw(bw_stage* stage, bw_draw_list** list);
}
