/* libbattlewright: plays the battles and routes of a Battlewright pack. C99, and C++.
 *
 * Failures   A function that can fail returns a bw_status, and bw_error_message says why. It then changes nothing,
 *            and a handle or text that it would have made is NULL. No exception leaves the library.
 * Handles    Free each with its own bw_*_free, in any order: each keeps alive what it needs. Freeing NULL does nothing.
 * Lifetimes  What you pass in is read during the call and not kept, except for a bw_host's functions and `user`.
 *            What you get through a `const` pointer belongs to the handle, and stays as it is until you call the same
 *            function on that handle again or free it. What you get through `char **` is yours: give it to bw_free.
 * Threads    A bw_pack or a bw_party may be used by many threads at once. Any other handle may be used by one thread at
 *            a time. Different handles never interfere.
 * Text       UTF-8, ending in NUL. Text from the library is never NULL; where there is none, it is "".
 * Growth     Later versions only add: functions, constants, and members at the end of a struct. So ignore constants
 *            that you do not know, and never copy or allocate a struct that the library hands out by pointer. Structs
 *            that you fill in state their own size. bw_choice, bw_rect and the lists never change.
 * Numbering  Battlers, cells and menus count from 0, and BW_NONE is none. A battler keeps its number through a battle.
 *            A cell is row * columns + column. Time is in frames, 60 to a second. A flag is 0 or 1.
 */
#ifndef BATTLEWRIGHT_H
#define BATTLEWRIGHT_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

#if defined(__EMSCRIPTEN__)
#define BW_API __attribute__((used, visibility("default")))
#elif defined(_WIN32) && defined(BW_BUILDING_LIBRARY)
#define BW_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BW_API __attribute__((visibility("default")))
#else
#define BW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define BW_NONE (-1)
#define BW_FRAMES_PER_SECOND 60

/* ---- The library ------------------------------------------------------------------------------------------------ */

typedef enum bw_status {
    BW_OK = 0,
    BW_ERROR_ARGUMENT = 1, /* A null pointer, or a number out of range. */
    BW_ERROR_FILE = 2, /* The file is missing or cannot be read. */
    BW_ERROR_DAMAGED = 3, /* Not a pack, save or replay; or one that is cut short or altered. */
    BW_ERROR_TOO_NEW = 4, /* Made by a later version. */
    BW_ERROR_TOO_LARGE = 5,
    BW_ERROR_NOT_FOUND = 6, /* The pack has no such record or asset. */
    BW_ERROR_CONTENT = 7, /* A record that the setup reaches has errors. */
    BW_ERROR_REFUSED = 8, /* The rules do not allow that choice or step. */
    BW_ERROR_STATE = 9, /* The call is not valid now, such as asking for a result before the end. */
    BW_ERROR_MISMATCH = 10, /* A save does not fit this pack's rules. */
    BW_ERROR_MEMORY = 11,
    BW_ERROR_INTERNAL = 12
} bw_status;

/* Such as "1.2.0". */
BW_API const char* bw_version(void);
/* The message of the last call that failed on this thread. It lasts until the next failure on this thread. */
BW_API const char* bw_error_message(void);
/* Frees text or bytes that came through `char **`. */
BW_API void bw_free(void* memory);

typedef struct bw_pack bw_pack;
typedef struct bw_party bw_party;
typedef struct bw_battle bw_battle;
typedef struct bw_route bw_route;
typedef struct bw_stage bw_stage;

/* Every list is a count and an array. Structs are listed by pointer, so that they can grow: `events.at[i]->type`. */
typedef struct bw_numbers {
    int32_t count;
    const int32_t* at;
} bw_numbers;

typedef struct bw_texts {
    int32_t count;
    const char* const* at;
} bw_texts;

/* ---- Packs ------------------------------------------------------------------------------------------------------ */

/* Opening reads every asset, to refuse a damaged pack at once. With this flag it reads only the rules, and a damaged
 * asset is found by bw_pack_asset. */
#define BW_OPEN_RULES_ONLY 1u

/* These two read zips, and are not in the WebAssembly build. The file stays open; the memory is copied. */
BW_API bw_status bw_pack_open_file(const char* path, uint32_t flags, bw_pack** pack);
BW_API bw_status bw_pack_open_memory(const void* bytes, size_t size, uint32_t flags, bw_pack** pack);
/* For a host that unzips the pack itself, and keeps the assets: the bytes of manifest.json and of content.json. */
BW_API bw_status bw_pack_open_unzipped(const char* manifest, size_t manifest_size, const char* content,
                                       size_t content_size, bw_pack** pack);
BW_API void bw_pack_free(bw_pack* pack);

/* Chooses the language of all that is made from the pack from now on: names, lines, the stage, and which file an
 * asset's key gives. `wanted` is a tag such as "pl", or several with commas, best first; "pl-PL" finds "pl". If none
 * suits, it gives BW_ERROR_NOT_FOUND and nothing changes. No other thread may use the pack meanwhile. Hashes, saves and
 * replays are the same in every language. The kind "languages" lists all but the first, which "settings" names. */
BW_API bw_status bw_pack_set_language(bw_pack* pack, const char* wanted);
/* The tag of the language in use. It lasts as long as the pack. */
BW_API bw_status bw_pack_language(const bw_pack* pack, const char** language);

/* The keys of the records of a kind, such as "troops", "routes" or "assets", in the designer's order. They last as
 * long as the pack. */
BW_API bw_status bw_pack_keys(const bw_pack* pack, const char* kind, bw_texts* keys);
/* A record's name, or its key if it has none. It lasts as long as the pack. */
BW_API bw_status bw_pack_name(const bw_pack* pack, const char* kind, const char* key, const char** name);
/* A record as JSON, with every field filled in. A NULL key takes the first of the kind; for "settings" there is always
 * one, with the project's title, stage size, font, colours and words. */
BW_API bw_status bw_pack_record(const bw_pack* pack, const char* kind, const char* key, char** json);
/* The file of an image, sound or font. `asset` is its hash, as draw items and sounds give it, or its record's key. */
BW_API bw_status bw_pack_asset(const bw_pack* pack, const char* asset, char** bytes, size_t* size);

/* ---- Setting up ------------------------------------------------------------------------------------------------- */

typedef enum bw_turns {
    BW_TURNS_OWN = 0, /* Whichever the pack's rules name. */
    BW_TURNS_ROUNDS = 1,
    BW_TURNS_ATB = 2,
    BW_TURNS_CTB = 3,
    BW_TURNS_CHARGE = 4
} bw_turns;

/* Start from BW_SETUP_INIT. Zero and NULL are the defaults. */
typedef struct bw_setup {
    uint32_t size; /* sizeof(bw_setup) */
    int32_t turns; /* A bw_turns. */
    uint64_t seed; /* The same pack, setup and choices always give the same battle. */
    const char* troop; /* For a battle; by default the first. */
    const char* route; /* For a route; by default the first. */
    const char* party; /* By default the test party of the troop or the route, else the first. */
    const char* heroes; /* Keys with commas between, in place of the party's members. */
    const bw_party* carried; /* A party from an earlier battle, in place of `party`, `heroes` and `level`. */
    const char* bot; /* The key of the bot that BW_BOT_WRITTEN follows. */
    int32_t level; /* For every hero, in place of their own. */
    int32_t max_turns; /* The turn limit for a stalemate, in place of the rules' own. */
    int32_t no_events; /* Runs no troop or shared events. */
    int32_t reserved; /* Leave it 0. */
} bw_setup;

/* clang-format off */
#define BW_SETUP_INIT { sizeof(bw_setup), 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0 }
/* clang-format on */

/* ---- Parties: what heroes take from one battle to the next ------------------------------------------------------ */

/* The party that the setup names, before any battle. */
BW_API bw_status bw_party_new(const bw_pack* pack, const bw_setup* setup, bw_party** party);
BW_API void bw_party_free(bw_party* party);
/* Saves a party as text with a checksum, and restores it. */
BW_API bw_status bw_party_save(const bw_party* party, char** save);
BW_API bw_status bw_party_restore(const bw_pack* pack, const char* save, size_t size, bw_party** party);
/* To and from plain JSON, which a game may read and change between battles. The embedding guide lists its keys. */
BW_API bw_status bw_party_to_json(const bw_party* party, char** json);
BW_API bw_status bw_party_from_json(const bw_pack* pack, const char* json, size_t size, bw_party** party);

/* ---- Battles ---------------------------------------------------------------------------------------------------- */

typedef enum bw_awaiting {
    BW_AWAITING_TIME = 0, /* Advance again. */
    BW_AWAITING_COMMAND = 1, /* Submit a choice for the hero who is deciding. */
    BW_AWAITING_ANSWER = 2, /* Submit a choice with BW_VERB_ANSWER. */
    BW_AWAITING_NOTHING = 3 /* The battle is over. */
} bw_awaiting;

typedef enum bw_outcome {
    BW_OUTCOME_UNDECIDED = 0,
    BW_OUTCOME_VICTORY = 1,
    BW_OUTCOME_DEFEAT = 2,
    BW_OUTCOME_ESCAPE = 3,
    BW_OUTCOME_ABORT = 4,
    BW_OUTCOME_STALEMATE = 5
} bw_outcome;

BW_API bw_status bw_battle_new(const bw_pack* pack, const bw_setup* setup, bw_battle** battle);
/* The copy goes on exactly as the original would. */
BW_API bw_status bw_battle_copy(const bw_battle* battle, bw_battle** copy);
BW_API void bw_battle_free(bw_battle* battle);

/* A `max_frames` for a host that has no clock to keep up with. */
#define BW_ANY_FRAMES 1048576

/* Runs until an action or a troop event has finished, a message or a signal has gone out, a choice is needed, or
 * `max_frames` of the battle's clock have passed. In active time, it lets time pass behind an open menu. */
BW_API bw_status bw_battle_advance(bw_battle* battle, int32_t max_frames, bw_awaiting* awaiting);

/* The answers to a timed press. */
typedef enum bw_press { BW_PRESS_MISS = 0, BW_PRESS_GOOD = 1, BW_PRESS_PERFECT = 2 } bw_press;

/* Unless this is turned on, bw_battle_advance gives each timed press the game's fixed result. With it, a press is a
 * question whose bw_battle_info has `is_press`: time the player's press, and answer with a bw_press. A copy keeps the
 * setting, and a save does not. The stage needs none of this. */
BW_API bw_status bw_battle_ask_presses(bw_battle* battle, int32_t asks);

typedef struct bw_battle_info {
    int64_t frame;
    const char* hash; /* 16 hexadecimal digits: a digest of every event so far. */
    const char* troop;
    int32_t turns; /* The bw_turns in use. */
    int32_t active_time; /* Time passes while a menu is open. */
    int32_t awaiting; /* A bw_awaiting. */
    int32_t deciding; /* The hero whose menu is open. */
    int32_t outcome; /* A bw_outcome. */
    int32_t turn;
    int32_t actions;
    int32_t columns; /* The field's width; 0 without a field. */
    int32_t rows;
    int32_t least_answer; /* While an answer is awaited: the range of valid answers. */
    int32_t most_answer;
    const char* question; /* The question that was asked. */
    bw_texts answers; /* The possible answers, from 0 up. Empty if a number is asked for. */
    double money;
    const char* replay_stopped; /* Why a replay's next choice is no longer legal. The host chooses from here. */
    int32_t is_press; /* The awaited answer is a timed press. The next three are in frames. */
    int32_t press_lead; /* How long to warn the player before the moment. */
    int32_t press_window; /* A press is good in a window of this length, centred on the moment. */
    int32_t press_perfect_window;
} bw_battle_info;

BW_API bw_status bw_battle_read(bw_battle* battle, const bw_battle_info** info);

/* ---- Battlers */

typedef enum bw_presence {
    BW_PRESENCE_FIGHTING = 0,
    BW_PRESENCE_HIDDEN = 1,
    BW_PRESENCE_RESERVE = 2,
    BW_PRESENCE_GONE = 3
} bw_presence;

/* A named amount, such as of a pool, a stat, a state or a price. */
typedef struct bw_amount {
    const char* key;
    const char* name;
    double value;
    double most; /* A pool's maximum; for a state, what is left of its duration; for a price, what the payer holds. */
} bw_amount;

typedef struct bw_amounts {
    int32_t count;
    const bw_amount* const* at;
} bw_amounts;

typedef struct bw_battler {
    const char* id; /* Unique in the battle: "slime", "slime:2". */
    const char* key; /* The key of the hero or enemy that it now is. */
    const char* name; /* "Slime B" */
    const char* sprite; /* Keys of assets. */
    const char* face;
    const char* charging; /* The key of the skill that it is charging. */
    int32_t hero;
    int32_t presence; /* A bw_presence. */
    int32_t fallen;
    int32_t level;
    int32_t cell;
    int32_t phase;
    double life;
    double most_life;
    double gauge; /* From 0 to 1, under ATB and CTB. */
    double experience;
    bw_amounts pools;
    bw_amounts stats;
    bw_amounts states; /* Each value is its stacks. */
} bw_battler;

typedef struct bw_battlers {
    int32_t count;
    const bw_battler* const* at;
} bw_battlers;

/* The battlers by number, heroes first. Summoning adds to the list, and it never shrinks. */
BW_API bw_status bw_battle_battlers(bw_battle* battle, bw_battlers* battlers);
/* A switch is 0 or 1, a timer is its frames left, and a battler is its number.
 * `battler` says whose, for a variable that each battler has. */
BW_API bw_status bw_battle_variable(const bw_battle* battle, const char* key, int32_t battler, double* value);

/* ---- Choosing */

typedef enum bw_verb {
    BW_VERB_USE = 0, /* A skill or an item. */
    BW_VERB_MOVE = 1,
    BW_VERB_END_TURN = 2,
    BW_VERB_ESCAPE = 3,
    BW_VERB_GIVE_WAY = 4, /* Hands the place in the order to the hero `target`. */
    BW_VERB_ANSWER = 5,
    BW_VERB_OPEN_MENU = 6 /* Only in an option: list its `submenu`. */
} bw_verb;

/* Copy a choice from an option and set its target; or, for an answer, start from BW_ANSWER. */
typedef struct bw_choice {
    int32_t verb; /* A bw_verb. */
    int32_t actor;
    int32_t action; /* These two mean something only in this battle and its copies. */
    int32_t menu;
    int32_t target; /* BW_NONE takes the first that is legal. */
    int32_t cell; /* Where to move, or to centre an area. */
    int32_t answer; /* An answer's position from 0, or the number asked for. */
    int32_t reserved; /* Leave it 0. */
} bw_choice;

/* clang-format off */
#define BW_ANSWER(number) { BW_VERB_ANSWER, BW_NONE, BW_NONE, BW_NONE, BW_NONE, BW_NONE, (number), 0 }
/* clang-format on */

/* One line of a menu. */
typedef struct bw_option {
    bw_choice choice;
    const char* label;
    const char* key; /* The key of the skill, item or submenu. */
    const char* description;
    const char* blocked; /* "" if it may be chosen; else a word such as "cannot_pay". */
    const char* why_blocked; /* The same reason, in the project's words. */
    int32_t submenu;
    int32_t stock; /* How many the party has, if it is an item; else BW_NONE. */
    int32_t needs_aim; /* The player should pick one of `targets` or of `cells`. Else `targets` is whom it reaches. */
    bw_numbers targets;
    bw_numbers cells; /* On a field: where the hero may move, or aim. */
    bw_amounts prices; /* Each key is a pool's or an item's, or "" for money. */
} bw_option;

typedef struct bw_options {
    int32_t count;
    const bw_option* const* at;
} bw_options;

/* The deciding hero's root menu for BW_NONE, or an option's `submenu`. Empty if nobody is deciding. */
BW_API bw_status bw_battle_options(bw_battle* battle, int32_t menu, bw_options* options);
/* On a field: the cells that a move would cross, or that an area would cover. */
BW_API bw_status bw_battle_footprint(bw_battle* battle, const bw_choice* choice, bw_numbers* cells);
/* Returns what bw_battle_submit would, without making the choice. */
BW_API bw_status bw_battle_check(const bw_battle* battle, const bw_choice* choice);
/* BW_ERROR_REFUSED has its message in the project's words: "Costs 12 SP; Ada has 9". */
BW_API bw_status bw_battle_submit(bw_battle* battle, const bw_choice* choice);

typedef enum bw_bot {
    BW_BOT_NONE = 0,
    BW_BOT_SENSIBLE = 1,
    BW_BOT_FIRST_ATTACK = 2,
    BW_BOT_RANDOM = 3,
    BW_BOT_WRITTEN = 4 /* The bot that the setup names. */
} bw_bot;

/* A legal command or answer for a battle that awaits one. `bot` is a bw_bot. */
BW_API bw_status bw_battle_suggest(const bw_battle* battle, int32_t bot, bw_choice* choice);

/* ---- The turn forecast */

typedef struct bw_place {
    const char* charging; /* The key of the skill that goes off here, if the place is not a turn. */
    int32_t battler;
    int32_t turns_away;
    int32_t promised; /* It will happen here unless something changes a speed or the turns. */
} bw_place;

typedef struct bw_places {
    int32_t count;
    const bw_place* const* at;
} bw_places;

/* The coming order, from whoever is acting; or, unless `choice` is NULL, the order that it would lead to. */
BW_API bw_status bw_battle_forecast(bw_battle* battle, const bw_choice* choice, bw_places* places);

/* ---- Events */

/* Each comment gives what `key`, `amount` and `value` hold. */
typedef enum bw_event_type {
    BW_EVENT_START = 0, /* troop; 0 normal, 1 pre-emptive or 2 ambush */
    BW_EVENT_TURN_START = 1,
    BW_EVENT_TURN_END = 2,
    BW_EVENT_OWN_TURN = 3, /* -; the actor's count of own turns */
    BW_EVENT_PASS = 4,
    BW_EVENT_CHARGE = 5, /* skill; turns */
    BW_EVENT_ACTION = 6, /* skill or item */
    BW_EVENT_ACTION_FAILED = 7, /* skill or item */
    BW_EVENT_ACTION_DONE = 8, /* skill or item */
    BW_EVENT_INTERRUPTED = 9, /* skill */
    BW_EVENT_PAID = 10, /* pool; amount; what is left */
    BW_EVENT_MISSED = 11,
    BW_EVENT_REFLECTED = 12, /* The actor sends it back to the target. */
    BW_EVENT_COVERED = 13, /* The actor takes it for the target. */
    BW_EVENT_DAMAGE = 14, /* pool; amount; what is left */
    BW_EVENT_HEAL = 15, /* pool; what it gained; what is left */
    BW_EVENT_HIT_CANCELLED = 16,
    BW_EVENT_POOL_CHANGED = 17, /* pool; the change; what is left */
    BW_EVENT_STATE_ADDED = 18, /* state; stacks; duration */
    BW_EVENT_STATE_REMOVED = 19, /* state; stacks that remain */
    BW_EVENT_STATE_ACTS = 20, /* state */
    BW_EVENT_STATE_RESISTED = 21, /* state */
    BW_EVENT_BUFFED = 22, /* stat; the change; the stage now */
    BW_EVENT_GREW = 23, /* stat; amount */
    BW_EVENT_LEARNT = 24, /* skill */
    BW_EVENT_FELL = 25,
    BW_EVENT_REVIVED = 26, /* -; -; life */
    BW_EVENT_APPEARED = 27, /* The actor is whom the target replaces. A summon may take the index of one that fell. */
    BW_EVENT_LEFT = 28,
    BW_EVENT_TRANSFORMED = 29, /* hero or enemy */
    BW_EVENT_PHASE = 30, /* -; its position from 0 */
    BW_EVENT_MOVED = 31, /* -; the cell left; the cell reached. It is forced if the actor was pushed. */
    BW_EVENT_TURNS_CHANGED = 32, /* -; turns granted, or spent if negative */
    BW_EVENT_GAUGE_PUSHED = 33, /* -; turns, negative for a delay */
    BW_EVENT_ITEMS_CHANGED = 34, /* item; the change; the stock now */
    BW_EVENT_MONEY_CHANGED = 35, /* -; the change; the money now */
    BW_EVENT_VARIABLE_SET = 36, /* variable; -; its value */
    BW_EVENT_TIMER_STARTED = 37, /* variable; -; frames left */
    BW_EVENT_TIMER_STOPPED = 38, /* variable; -; frames left */
    BW_EVENT_TROOP_EVENT = 39, /* its name */
    BW_EVENT_ESCAPE_FAILED = 40,
    BW_EVENT_SIGNAL = 41, /* The signal's name; -; its value. The designer's way to tell your game something. */
    BW_EVENT_MESSAGE = 42, /* `text` is what the target says. */
    BW_EVENT_CUE = 43, /* The step, such as "animation", "sound" or "wait". Its fields are in `json`. */
    BW_EVENT_QUESTION = 44, /* The step; the least and the most that may be answered. `text` is what is asked. */
    BW_EVENT_ANSWERED = 45, /* -; -; the answer */
    BW_EVENT_EXPERIENCE = 46, /* -; amount; the total */
    BW_EVENT_LEVEL_UP = 47, /* -; -; the level */
    BW_EVENT_EQUIPMENT_WON = 48, /* equipment */
    BW_EVENT_RECRUITED = 49, /* hero */
    BW_EVENT_FAULT = 50, /* A formula gave no number, or steps ran away. `text` says where. */
    BW_EVENT_END = 51, /* -; a bw_outcome */
    BW_EVENT_NO_ROOM = 52, /* The enemy that could not be summoned; the limit of battlers, or 0 if the field is full */
    BW_EVENT_HAZARD_LAID = 53, /* hazard; the cell */
    BW_EVENT_HAZARD_ENDED = 54, /* hazard; the cell */
    BW_EVENT_HAZARD_ACTS = 55, /* hazard; the cell */
    BW_EVENT_EQUIPPED = 56, /* equipment; 1 if it was put on, and -1 if it was taken off */
    BW_EVENT_SPARES_CHANGED = 57, /* equipment; the change; the party's spares now */
    BW_EVENT_CLASS_CHANGED = 58, /* class */
    BW_EVENT_LEVEL_CHANGED = 59, /* -; -; the level */
    BW_EVENT_FORGOT = 60 /* skill */
} bw_event_type;

#define BW_FLAG_CRITICAL 1u
#define BW_FLAG_WEAK 2u
#define BW_FLAG_RESISTED 4u
#define BW_FLAG_EVADED 8u
#define BW_FLAG_FORCED 16u
#define BW_FLAG_COUNTER 32u
#define BW_FLAG_QUIET 64u /* No number should float. */
#define BW_FLAG_EXPIRED 128u
#define BW_FLAG_TO_RESERVE 256u
#define BW_FLAG_CONTINUES 512u /* The same cue for another battler follows, to be played together. */
#define BW_FLAG_STORY_LOSS 1024u

typedef struct bw_event {
    int64_t frame;
    double amount;
    double value;
    int32_t type; /* A bw_event_type. */
    int32_t turn;
    int32_t actor;
    int32_t target;
    uint32_t flags;
    int32_t headline; /* Its line opens a group, such as an action, that the lines after it belong to. */
    const char* key;
    const char* text;
    const char* line; /* For a battle log, in the project's words; "" if it needs none. */
    const char* json; /* As `battlewright play --json` prints it. */
} bw_event;

typedef struct bw_events {
    int32_t count;
    const bw_event* const* at;
} bw_events;

/* What has happened since the last call. A restored battle starts with the events that had not been taken. */
BW_API bw_status bw_battle_take_events(bw_battle* battle, bw_events* events);

/* ---- The end, saving and replays */

typedef struct bw_result {
    const char* hash;
    int32_t outcome; /* A bw_outcome. */
    int32_t story_loss; /* A defeat after which the game goes on. */
    int32_t turns;
    int32_t actions;
    bw_events spoils; /* The money, items, equipment, experience, levels, skills and recruits that it ended with. */
} bw_result;

/* Valid once the battle is over. */
BW_API bw_status bw_battle_result(bw_battle* battle, const bw_result** result);
/* The party as it leaves the battle, or as it would now. */
BW_API bw_status bw_battle_party(const bw_battle* battle, bw_party** party);

/* Text with a checksum, at any point of a battle. It holds the setup and the choices made, and restoring plays them
 * again, so it lasts as long as the rules give the same events: otherwise restoring fails with BW_ERROR_MISMATCH. */
BW_API bw_status bw_battle_save(const bw_battle* battle, char** save);
BW_API bw_status bw_battle_restore(const bw_pack* pack, const char* save, size_t size, bw_battle** battle);

/* A replay file, as the editor and the command line read it. */
BW_API bw_status bw_battle_replay(const bw_battle* battle, char** replay);
/* The battle at its start. Advancing makes the recorded choices, for as long as they are legal under this pack. */
BW_API bw_status bw_battle_from_replay(const bw_pack* pack, const char* replay, size_t size, bw_battle** battle);

/* ---- Routes: a map with battles on it --------------------------------------------------------------------------- */

typedef enum bw_route_status {
    BW_ROUTE_WALKING = 0,
    BW_ROUTE_FIGHTING = 1, /* Take the battle, play it, and hand it back. */
    BW_ROUTE_ARRIVED = 2,
    BW_ROUTE_DEFEATED = 3
} bw_route_status;

typedef struct bw_route_info {
    const char* hash; /* 16 hexadecimal digits: a digest of every step and battle so far. */
    const char* route;
    const char* troop; /* The key of the troop that the party has met. */
    const char* tiles; /* A letter a cell: . floor, # wall, S start, R rest, G goal. */
    int32_t status; /* A bw_route_status. */
    int32_t columns;
    int32_t rows;
    int32_t cell; /* The cell that the party is on. */
    int32_t steps;
    int32_t fights;
    int32_t rests;
    bw_numbers troop_cells; /* The cells where troops still wait. */
    bw_texts troops; /* The keys of those troops. */
} bw_route_info;

BW_API bw_status bw_route_new(const bw_pack* pack, const bw_setup* setup, bw_route** route);
BW_API void bw_route_free(bw_route* route);
BW_API bw_status bw_route_read(bw_route* route, const bw_route_info** info);
/* Moves the party to a neighbouring cell. */
BW_API bw_status bw_route_step(bw_route* route, int32_t cell);
/* The shortest way to a cell, without the party's own; empty if there is none. For BW_NONE, the way that a party which
 * walks by itself takes next: to each troop and rest, and then to the goal. */
BW_API bw_status bw_route_path(bw_route* route, int32_t cell, bw_numbers* cells);
/* Take the battle that the party has stepped into, and hand it back once it has ended. */
BW_API bw_status bw_route_battle(const bw_route* route, bw_battle** battle);
BW_API bw_status bw_route_finish_battle(bw_route* route, const bw_battle* battle);
BW_API bw_status bw_route_party(const bw_route* route, bw_party** party);

/* Either way, the party is as it was before the fight that it lost. */
typedef enum bw_retry {
    BW_RETRY_FIGHT = 0, /* The route is fighting again, with other luck. */
    BW_RETRY_LAST_REST = 1 /* It is walking, rested, from its last rest or the start. Beaten troops stay beaten. */
} bw_retry;

/* Goes on after BW_ROUTE_DEFEATED. `from` is a bw_retry. */
BW_API bw_status bw_route_retry(bw_route* route, int32_t from);

typedef enum bw_party_change {
    BW_PARTY_EQUIP = 0, /* `key` is spare equipment. What it replaces becomes spare. */
    BW_PARTY_UNEQUIP = 1,
    BW_PARTY_USE_SKILL = 2, /* `target` is a hero, if the skill or the item is aimed. */
    BW_PARTY_USE_ITEM = 3,
    BW_PARTY_SWAP = 4 /* `hero` and `target` change places, in the line or the reserve. */
} bw_party_change;

/* Does what the party screen does, while the party is walking. `change` is a bw_party_change, and the rest are keys;
 * one that is not needed may be NULL. BW_ERROR_REFUSED changes nothing, and its message says why. */
BW_API bw_status bw_route_change_party(bw_route* route, int32_t change, const char* hero, const char* key,
                                       const char* target);
/* Equips and heals the party as a bot does before a step that may start a fight. */
BW_API bw_status bw_route_ready_party(bw_route* route);

/* Saves and restores a route. A fight in progress is not included: save it too, and hand it back when it ends. */
BW_API bw_status bw_route_save(const bw_route* route, char** save);
BW_API bw_status bw_route_restore(const bw_pack* pack, const char* save, size_t size, bw_route** route);
/* A replay file of the whole journey. `battle` is the one that the party is in, or NULL. */
BW_API bw_status bw_route_replay(const bw_route* route, const bw_battle* battle, char** replay);

/* ---- The stage: keys, the pointer and time in; a draw list and sounds out --------------------------------------- */

/* What only the host can know. The stage calls these during bw_stage_* calls, on the caller's thread, and often, so
 * cache the answers. They must not call the same stage. Start from BW_HOST_INIT. */
typedef struct bw_host {
    uint32_t size; /* sizeof(bw_host) */
    void* user; /* Passed to each function. */
    /* The width of one line. `size` is the font's em, in the draw list's units. It is the only one required. */
    double (*text_width)(void* user, const char* text, const char* family, double size, int32_t bold);
    /* In the file's own pixels. Returns 0 if it cannot be read, and the stage then draws a placeholder. */
    int32_t (*image_size)(void* user, const char* asset, int32_t* width, int32_t* height);
    /* Loads one of the project's font files, and returns the family to name in a draw list; NULL if it cannot be read.
     * The stage copies the text as soon as this returns. */
    const char* (*font_family)(void* user, const char* asset);
    /* Returns 0 if the sound cannot be read, and the stage then says so. */
    int32_t (*sound_reads)(void* user, const char* asset);
} bw_host;

/* clang-format off */
#define BW_HOST_INIT { sizeof(bw_host), NULL, NULL, NULL, NULL, NULL }
/* clang-format on */

/* The stage plays its own copy of the battle or route, from its current position. */
BW_API bw_status bw_stage_for_battle(const bw_battle* battle, const bw_host* host, bw_stage** stage);
BW_API bw_status bw_stage_for_route(const bw_route* route, const bw_host* host, bw_stage** stage);
/* The same in the middle of a fight, as after restoring both. `battle` is the one that the party has stepped into. */
BW_API bw_status bw_stage_for_route_battle(const bw_route* route, const bw_battle* battle, const bw_host* host,
                                           bw_stage** stage);
/* A backdrop for a menu: the setup's route as a bare map if it names one, else its troop's background. It takes no
 * input, and never finishes. */
BW_API bw_status bw_stage_for_scenery(const bw_pack* pack, const bw_setup* setup, const bw_host* host,
                                      bw_stage** stage);
/* Plays a replay file of a battle or a route from its start. Where that runs out, the player takes over. */
BW_API bw_status bw_stage_for_replay(const bw_pack* pack, const char* replay, size_t size, const bw_host* host,
                                     bw_stage** stage);
BW_API void bw_stage_free(bw_stage* stage);

/* A copy of the battle on the stage, which may be an action ahead of what is shown: for its result, party, save or
 * replay. BW_ERROR_STATE while a route shows its map. */
BW_API bw_status bw_stage_battle(const bw_stage* stage, bw_battle** battle);
/* A copy of the route on the stage. */
BW_API bw_status bw_stage_route(const bw_stage* stage, bw_route** route);

typedef enum bw_key {
    BW_KEY_UP = 0,
    BW_KEY_DOWN = 1,
    BW_KEY_LEFT = 2,
    BW_KEY_RIGHT = 3,
    BW_KEY_CONFIRM = 4,
    BW_KEY_BACK = 5,
    BW_KEY_RUN = 6,
    BW_KEY_INSPECT = 7 /* Opens and closes what is known of a battler. */
} bw_key;

/* The size of your window in its own pixels, and whether clicks come from a finger. In a window that is taller than
 * wide, the stage takes that shape and uses the project's tall screen. By touch, a first click shows what a choice
 * does and a second makes it. Until this is called, the stage keeps its own shape and expects a mouse. */
BW_API bw_status bw_stage_set_window(bw_stage* stage, double width, double height, int32_t by_touch);
typedef enum bw_sequences { BW_SEQUENCES_NORMAL = 0, BW_SEQUENCES_FAST = 1, BW_SEQUENCES_OFF = 2 } bw_sequences;

/* The player's options, which may change at any time. `sequences` is a bw_sequences. Without `timed_presses`, each
 * takes the game's fixed result. `reduced_motion` stops shakes and the camera, and dims flashes. They start as
 * BW_SEQUENCES_NORMAL, 1 and 0. */
BW_API bw_status bw_stage_set_options(bw_stage* stage, int32_t sequences, int32_t timed_presses,
                                      int32_t reduced_motion);

/* Lets time pass. `frames` may have a fraction. */
BW_API bw_status bw_stage_tick(bw_stage* stage, double frames);
/* `key` is a bw_key. Points are in the draw list's units, and a wheel's lines are positive downwards. */
BW_API bw_status bw_stage_press(bw_stage* stage, int32_t key);
BW_API bw_status bw_stage_hover(bw_stage* stage, double x, double y);
BW_API bw_status bw_stage_click(bw_stage* stage, double x, double y);
BW_API bw_status bw_stage_wheel(bw_stage* stage, double x, double y, int32_t lines);
/* With a bw_bot other than BW_BOT_NONE, the party walks and fights by itself, and messages close by themselves. */
BW_API bw_status bw_stage_auto_play(bw_stage* stage, int32_t bot);
/* bw_route_retry for the route on a stage, which is then no longer finished. */
BW_API bw_status bw_stage_retry(bw_stage* stage, int32_t from);

/* The events that have been shown since the last call, so that a signal comes when the player reaches it. */
BW_API bw_status bw_stage_take_events(bw_stage* stage, bw_events* events);

typedef struct bw_sound {
    const char* asset; /* Its hash; "" is silence. */
    int32_t volume; /* In percent. */
    int32_t loops;
    double pitch; /* How fast to play it; 1 is as it was recorded. */
    double loop_start; /* In seconds of the file. Music that loops plays from 0, and goes back to here. */
    double loop_end; /* Where it goes back; 0 is the end of the file. */
} bw_sound;

typedef struct bw_sounds {
    int32_t count;
    const bw_sound* const* at;
} bw_sounds;

/* The sounds that have started since the last call. */
BW_API bw_status bw_stage_take_sounds(bw_stage* stage, bw_sounds* sounds);

typedef struct bw_stage_info {
    const bw_sound* music; /* What should be playing. Start it again only when its asset changes. */
    int32_t busy; /* 0 while only idle motion goes on, which may be drawn less often. */
    int32_t in_battle; /* 0 while a route shows its map. */
    int32_t outcome; /* A bw_outcome, once the end of the battle on the stage is shown. */
    int32_t finished; /* The player has left the last screen of the battle or the route. */
    int32_t awaits_press; /* A timed press is coming. Pass a touch on as it lands, and not when it lifts. */
} bw_stage_info;

BW_API bw_status bw_stage_read(bw_stage* stage, const bw_stage_info** info);

typedef enum bw_shape {
    BW_SHAPE_BOX = 0, /* With corners of `radius`. It and the next three have an `edge` of `edge_width`, if any. */
    BW_SHAPE_ELLIPSE = 1,
    BW_SHAPE_TRIANGLE = 2, /* Pointing down, before its rotation. */
    BW_SHAPE_TEXT = 3, /* One line, which fills `rect` across and is centred in it down. */
    BW_SHAPE_GRADIENT = 4, /* From `fill` at the top to `edge` at the bottom. */
    BW_SHAPE_GLOW = 5, /* An ellipse that fades out from its centre. */
    BW_SHAPE_IMAGE = 6, /* `fill` tints it, as strongly as its alpha. */
    BW_SHAPE_TILES = 7 /* Fills `rect` with copies of the image, one of which lies at `tile`. */
} bw_shape;

typedef struct bw_rect {
    double x;
    double y;
    double width;
    double height;
} bw_rect;

typedef struct bw_item {
    bw_rect rect;
    bw_rect tile;
    double edge_width;
    double radius;
    double opacity; /* From 0 to 1. */
    double rotation; /* Degrees clockwise about the pivot. */
    double pivot_x;
    double pivot_y;
    double font_size;
    int32_t shape; /* A bw_shape. */
    int32_t battler; /* The battler that the item belongs to. */
    uint32_t fill; /* 0xRRGGBBAA */
    uint32_t edge;
    int32_t bold;
    int32_t pixel_art; /* Draw the image or the text without smoothing. */
    int32_t flipped; /* Mirror it left to right. */
    int32_t sheet_columns; /* The size of the image's grid of cells. */
    int32_t sheet_rows;
    int32_t sheet_cell; /* The cell that is drawn. */
    const char* text;
    const char* asset; /* The image's hash. */
    const char* font_family; /* For text. It is the draw list's, unless the skin has several fonts. */
    double zoom; /* It is this many times its usual size for a moment, so scale a cached picture and make no new one. */
    int32_t additive; /* Add its light to what is behind it. */
} bw_item;

typedef struct bw_items {
    int32_t count;
    const bw_item* const* at;
} bw_items;

/* Scale it to fit your window. It is at least 960 by 540, and one side is exactly so. */
typedef struct bw_draw_list {
    double width;
    double height;
    double mosaic; /* Above 1, show the finished frame in square blocks of this side. */
    const char* font_family;
    bw_items items; /* From back to front. */
    double pixel; /* Above 0, it is pixel art: scale it so that this many units are a whole number of pixels. */
} bw_draw_list;

BW_API bw_status bw_stage_draw(bw_stage* stage, const bw_draw_list** list);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
