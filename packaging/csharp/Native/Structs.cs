// The structs of battlewright.h, under its own names.

#pragma warning disable CS0649 // The library fills them in.

namespace Battlewright.Native;

internal struct bw_pack;
internal struct bw_party;
internal struct bw_battle;
internal struct bw_route;
internal struct bw_stage;

internal unsafe struct bw_numbers
{
    public int count;
    public int* at;
}

internal unsafe struct bw_texts
{
    public int count;
    public byte** at;
}

internal unsafe struct bw_setup
{
    public uint size;
    public int turns;
    public ulong seed;
    public byte* troop;
    public byte* route;
    public byte* party;
    public byte* heroes;
    public bw_party* carried;
    public byte* bot;
    public int level;
    public int max_turns;
    public int no_events;
    public int reserved;
}

internal unsafe struct bw_battle_info
{
    public long frame;
    public byte* hash;
    public byte* troop;
    public int turns;
    public int active_time;
    public int awaiting;
    public int deciding;
    public int outcome;
    public int turn;
    public int actions;
    public int columns;
    public int rows;
    public int least_answer;
    public int most_answer;
    public byte* question;
    public bw_texts answers;
    public double money;
    public byte* replay_stopped;
    public int is_press;
    public int press_lead;
    public int press_window;
    public int press_perfect_window;
}

internal unsafe struct bw_amount
{
    public byte* key;
    public byte* name;
    public double value;
    public double most;
}

internal unsafe struct bw_amounts
{
    public int count;
    public bw_amount** at;
}

internal unsafe struct bw_battler
{
    public byte* id;
    public byte* key;
    public byte* name;
    public byte* sprite;
    public byte* face;
    public byte* charging;
    public int hero;
    public int presence;
    public int fallen;
    public int level;
    public int cell;
    public int phase;
    public double life;
    public double most_life;
    public double gauge;
    public double experience;
    public bw_amounts pools;
    public bw_amounts stats;
    public bw_amounts states;
}

internal unsafe struct bw_battlers
{
    public int count;
    public bw_battler** at;
}

internal struct bw_choice
{
    public int verb;
    public int actor;
    public int action;
    public int menu;
    public int target;
    public int cell;
    public int answer;
    public int reserved;
}

internal unsafe struct bw_option
{
    public bw_choice choice;
    public byte* label;
    public byte* key;
    public byte* description;
    public byte* blocked;
    public byte* why_blocked;
    public int submenu;
    public int stock;
    public int needs_aim;
    public bw_numbers targets;
    public bw_numbers cells;
    public bw_amounts prices;
}

internal unsafe struct bw_options
{
    public int count;
    public bw_option** at;
}

internal unsafe struct bw_place
{
    public byte* charging;
    public int battler;
    public int turns_away;
    public int promised;
}

internal unsafe struct bw_places
{
    public int count;
    public bw_place** at;
}

internal unsafe struct bw_event
{
    public long frame;
    public double amount;
    public double value;
    public int type;
    public int turn;
    public int actor;
    public int target;
    public uint flags;
    public int headline;
    public byte* key;
    public byte* text;
    public byte* line;
    public byte* json;
}

internal unsafe struct bw_events
{
    public int count;
    public bw_event** at;
}

internal unsafe struct bw_result
{
    public byte* hash;
    public int outcome;
    public int story_loss;
    public int turns;
    public int actions;
    public bw_events spoils;
}

internal unsafe struct bw_route_info
{
    public byte* hash;
    public byte* route;
    public byte* troop;
    public byte* tiles;
    public int status;
    public int columns;
    public int rows;
    public int cell;
    public int steps;
    public int fights;
    public int rests;
    public bw_numbers troop_cells;
    public bw_texts troops;
}

internal unsafe struct bw_host
{
    public uint size;
    public void* user;
    public IntPtr text_width;
    public IntPtr image_size;
    public IntPtr font_family;
    public IntPtr sound_reads;
}

internal unsafe struct bw_sound
{
    public byte* asset;
    public int volume;
    public int loops;
    public double pitch;
    public double loop_start;
    public double loop_end;
}

internal unsafe struct bw_sounds
{
    public int count;
    public bw_sound** at;
}

internal unsafe struct bw_stage_info
{
    public bw_sound* music;
    public int busy;
    public int in_battle;
    public int outcome;
    public int finished;
    public int awaits_press;
}

internal struct bw_rect
{
    public double x;
    public double y;
    public double width;
    public double height;
}

internal unsafe struct bw_item
{
    public bw_rect rect;
    public bw_rect tile;
    public double edge_width;
    public double radius;
    public double opacity;
    public double rotation;
    public double pivot_x;
    public double pivot_y;
    public double font_size;
    public int shape;
    public int battler;
    public uint fill;
    public uint edge;
    public int bold;
    public int pixel_art;
    public int flipped;
    public int sheet_columns;
    public int sheet_rows;
    public int sheet_cell;
    public byte* text;
    public byte* asset;
    public byte* font_family;
    public double zoom;
    public int additive;
}

internal unsafe struct bw_items
{
    public int count;
    public bw_item** at;
}

internal unsafe struct bw_draw_list
{
    public double width;
    public double height;
    public double mosaic;
    public byte* font_family;
    public bw_items items;
    public double pixel;
}
