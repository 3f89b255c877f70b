// Plays a Battlewright pack's battles and routes, in a browser or in Node. It follows battlewright.h.

import { BattlewrightError } from "./error.mjs";
import { Machine } from "./machine.mjs";
import * as c from "./structs.mjs";
import { Zip } from "./unzip.mjs";

export { BattlewrightError };

/** @typedef {import("./machine.mjs").Host} Host */
/** @typedef {ReturnType<typeof c.battler.read>} Battler */
/** @typedef {ReturnType<typeof c.option.read>} Option */
/** @typedef {ReturnType<typeof c.event.read>} BattleEvent */
/** @typedef {ReturnType<typeof c.sound.read>} Sound */
/** @typedef {ReturnType<typeof c.item.read>} Item */
/** @typedef {ReturnType<typeof c.drawList.read>} DrawList */
/** @typedef {ReturnType<typeof c.key.read>} Key */
/** @typedef {ReturnType<typeof c.bot.read>} Bot */
/**
 * An option's `choice` with a `target` or a `cell`, or `{verb: "answer", answer: 1}`.
 * @typedef {Partial<ReturnType<typeof c.choice.read>> & {verb: ReturnType<typeof c.verb.read>}} Choice
 */
/**
 * @typedef {object} Setup
 * @property {string} [troop] For a battle; by default the first.
 * @property {string} [route] For a route; by default the first.
 * @property {number | bigint | string} [seed] From 0 to 2⁶⁴ − 1; by default 0.
 * @property {ReturnType<typeof c.turns.read>} [turns]
 * @property {string} [party]
 * @property {string[]} [heroes] In place of the party's members.
 * @property {Party} [carried] From an earlier battle, in place of `party`, `heroes` and `level`.
 * @property {string} [bot] The key of the bot that "written" follows.
 * @property {number} [level]
 * @property {number} [maxTurns]
 * @property {boolean} [noEvents]
 */

/** No battler, cell or menu. */
export const none = -1;
export const framesPerSecond = 60;
const anyFrames = 2 ** 20;

/**
 * Starts the engine.
 * @param {BufferSource | URL | string} [wasm] battlewright.wasm, or its address; by default the one beside this file.
 */
export async function load(wasm = new URL("battlewright.wasm", import.meta.url)) {
    const bytes = wasm instanceof URL || typeof wasm === "string" ? await bytesAt(wasm) : wasm;
    return new Engine(await Machine.start(await WebAssembly.compile(bytes)));
}

/**
 * @param {URL | string} address
 * @returns {Promise<BufferSource>}
 */
async function bytesAt(address) {
    // The module name is in a variable, so that bundlers for the browser do not try to resolve it.
    const files = "node:fs/promises";
    if (String(address).startsWith("file:"))
        return (await import(files)).readFile(new URL(address));
    const response = await fetch(address);
    if (!response.ok)
        throw new BattlewrightError("file", `${address} could not be fetched: ${response.status}.`);
    return response.arrayBuffer();
}

/**
 * @template {string} Word
 * @param {{words: Word[]}} enumeration
 * @param {Word} word
 */
function numberOf({ words }, word) {
    if (!words.includes(word))
        throw new BattlewrightError("argument", `“${word}” is not one of ${words.join(", ")}.`);
    return words.indexOf(word);
}

/** @param {Choice} choice */
function choiceBytes({ verb, actor = none, action = none, menu = none, target = none, cell = none, answer = 0 }) {
    return new Uint8Array(Int32Array.of(numberOf(c.verb, verb), actor, action, menu, target, cell, answer, 0).buffer);
}

/**
 * Converts text to the two arguments that the C interface takes for it.
 * @param {string} text
 */
function withSize(text) {
    const bytes = new TextEncoder().encode(text);
    return [bytes, bytes.length];
}

const abandoned = new FinalizationRegistry((/** @type {() => void} */ release) => release());

/** An object in the engine's memory. `free` releases it at once; otherwise the garbage collector does. */
class Handle {
    #pointer;
    #release;

    /**
     * Takes the handle that a call has just made.
     * @param {Machine} machine
     * @param {string} kind
     * @param {number} answer
     * @param {number} [host]
     */
    constructor(machine, kind, answer, host = 0) {
        /** @protected */
        this.machine = machine;
        const pointer = this.#pointer = machine.pointer(answer);
        this.#release = () => {
            machine.plain(`bw_${kind}_free`, pointer);
            machine.removeHost(host);
        };
        abandoned.register(this, this.#release, this);
    }

    get pointer() {
        if (this.#pointer === 0)
            throw new BattlewrightError("state", "It has been freed.");
        return this.#pointer;
    }

    free() {
        abandoned.unregister(this);
        if (this.#pointer !== 0)
            this.#release();
        this.#pointer = 0;
    }

    /**
     * @protected
     * @template T
     * @param {c.Layout<T>} layout
     * @param {string} name
     * @param {import("./machine.mjs").Argument[]} args
     */
    get(layout, name, ...args) {
        return layout.read(this.machine, this.machine.ask(name, this.pointer, ...args));
    }
}

/**
 * @param {Machine} machine
 * @param {Host} host
 * @param {(host: number) => number} make
 */
function stageWith(machine, host, make) {
    const { id, pointer } = machine.addHost(host);
    try {
        return new Stage(machine, "stage", make(pointer), id);
    } catch (error) {
        machine.removeHost(id);
        throw error;
    }
}

export class Engine {
    #machine;

    /** @param {Machine} machine */
    constructor(machine) {
        this.#machine = machine;
    }

    get version() {
        return this.#machine.text(this.#machine.plain("bw_version"));
    }

    /**
     * Refuses a pack that is damaged, cut short, too large or too new. It keeps `file`, so leave that unchanged.
     * @param {Uint8Array | ArrayBuffer} file The bytes of a .battlepack.
     * @param {{rulesOnly?: boolean}} [options] `rulesOnly` reads no assets, so only `asset` finds a damaged one.
     */
    async openPack(file, options = {}) {
        if (!(file instanceof Uint8Array || file instanceof ArrayBuffer))
            throw new BattlewrightError("argument", "Give the pack's bytes, as a Uint8Array or an ArrayBuffer.");
        const zip = new Zip(file instanceof Uint8Array ? file : new Uint8Array(file));
        if (!zip.has("manifest.json"))
            throw new BattlewrightError("damaged", "This is not a Battlewright pack.");
        const manifest = await zip.read("manifest.json", 1);
        // A later format may have other entries, and should be refused as too new rather than as damaged.
        const content = zip.has("content.json") ? await zip.read("content.json") : new Uint8Array(0);
        const answer = this.#machine.ask("bw_pack_open_unzipped", manifest, manifest.length, content, content.length);
        const pack = new Pack(this.#machine, answer, zip);
        try {
            for (const key of options.rulesOnly ? [] : pack.keys("assets")) {
                if (pack.record("assets", key).hash)
                    await pack.asset(key);
            }
        } catch (error) {
            pack.free();
            throw error;
        }
        return pack;
    }
}

export class Pack extends Handle {
    #zip;

    /**
     * @param {Machine} machine
     * @param {number} answer
     * @param {Zip} zip
     */
    constructor(machine, answer, zip) {
        super(machine, "pack", answer);
        this.#zip = zip;
    }

    /** @param {string} kind Such as "troops", "routes" or "assets". */
    keys(kind) {
        return this.get(c.texts, "bw_pack_keys", kind);
    }

    /**
     * @param {string} kind
     * @param {string} key
     */
    name(kind, key) {
        return this.get(c.text, "bw_pack_name", kind, key);
    }

    /**
     * A record with every field filled in.
     * @param {string} kind
     * @param {string} [key] By default the first; "settings" always has one.
     * @returns {Record<string, any>}
     */
    record(kind, key) {
        return JSON.parse(this.machine.take("bw_pack_record", this.pointer, kind, key));
    }

    /**
     * The file of an image, sound or font.
     * @param {string} asset Its hash, as draw items and sounds give it, or its record's key.
     */
    async asset(asset) {
        const hash = this.#zip.has(`assets/${asset}`) ? asset : this.record("assets", asset).hash;
        if (!hash)
            throw new BattlewrightError("not_found", `The asset “${asset}” has no file.`);
        return this.#zip.read(`assets/${hash}`);
    }

    /** @param {Setup} [setup] */
    battle(setup = {}) {
        return new Battle(this.machine, "battle", this.#make("bw_battle_new", setup));
    }

    /** @param {Setup} [setup] */
    route(setup = {}) {
        return new Route(this.machine, "route", this.#make("bw_route_new", setup));
    }

    /** @param {Setup} [setup] */
    party(setup = {}) {
        return new Party(this.machine, "party", this.#make("bw_party_new", setup));
    }

    /**
     * The setup's route as a bare map, or else its troop's background, as a backdrop for a menu.
     * @param {Setup} setup
     * @param {Host} host
     */
    scenery(setup, host) {
        return stageWith(this.machine, host, pointer => this.#make("bw_stage_for_scenery", setup, pointer));
    }

    /**
     * Plays a replay file of a battle or a route from its start.
     * @param {string} replay
     * @param {Host} host
     */
    replayStage(replay, host) {
        return stageWith(this.machine, host, pointer => this.#read("bw_stage_for_replay", replay, pointer));
    }

    /** The tag of the language in use. */
    language() {
        return this.get(c.text, "bw_pack_language");
    }

    /**
     * Chooses the language of all that is made from the pack from now on. Throws if the pack has none that suits.
     * @param {string | readonly string[]} wanted A tag such as "pl", or several, best first, as in navigator.languages.
     */
    setLanguage(wanted) {
        this.machine.call("bw_pack_set_language", this.pointer, String(wanted));
    }

    /** @param {string} save */
    restoreBattle(save) {
        return new Battle(this.machine, "battle", this.#read("bw_battle_restore", save));
    }

    /** @param {string} save */
    restoreRoute(save) {
        return new Route(this.machine, "route", this.#read("bw_route_restore", save));
    }

    /** @param {string} save */
    restoreParty(save) {
        return new Party(this.machine, "party", this.#read("bw_party_restore", save));
    }

    /** @param {object} party As Party.toJSON gives it. */
    partyFromJSON(party) {
        return new Party(this.machine, "party", this.#read("bw_party_from_json", JSON.stringify(party)));
    }

    /**
     * The battle at its start. Advancing makes the recorded choices, for as long as they are legal.
     * @param {string} replay
     */
    battleFromReplay(replay) {
        return new Battle(this.machine, "battle", this.#read("bw_battle_from_replay", replay));
    }

    /**
     * @param {string} name
     * @param {string} text
     * @param {number[]} more
     */
    #read(name, text, ...more) {
        return this.machine.ask(name, this.pointer, ...withSize(text), ...more);
    }

    /**
     * @param {string} name
     * @param {Setup} setup
     * @param {number[]} more
     */
    #make(name, setup, ...more) {
        const { seed = 0, turns = "own", level = 0, maxTurns = 0 } = setup;
        if (!/^\d+$/.test(String(seed)) || BigInt(seed) >= 2n ** 64n)
            throw new BattlewrightError("argument", `A seed is a whole number from 0 to 2^64 - 1, not “${seed}”.`);
        const { troop, route, party, heroes, carried, bot } = setup;
        return this.machine.lend([troop, route, party, heroes?.join(","), carried?.pointer, bot], pointers => {
            // A bw_setup: its size, the turns, two words of seed, and so on.
            const words = Int32Array.of(0, numberOf(c.turns, turns), 0, 0, ...pointers, level, maxTurns,
                                        setup.noEvents ? 1 : 0, 0);
            words[0] = words.byteLength;
            new DataView(words.buffer).setBigUint64(8, BigInt(seed), true);
            return this.machine.ask(name, this.pointer, new Uint8Array(words.buffer), ...more);
        });
    }
}

/** What heroes take from one battle to the next. */
export class Party extends Handle {
    /** Text with a checksum, for Pack.restoreParty. */
    save() {
        return this.machine.take("bw_party_save", this.pointer);
    }

    /** @returns {Record<string, any>} Plain data that a game may change, and give to Pack.partyFromJSON. */
    toJSON() {
        return JSON.parse(this.machine.take("bw_party_to_json", this.pointer));
    }
}

export class Battle extends Handle {
    /** Runs until an action or a message is over, a choice is needed, or so many frames have passed. */
    advance(maxFrames = anyFrames) {
        return this.get(c.awaiting, "bw_battle_advance", maxFrames);
    }

    /**
     * Unless this is turned on, `advance` gives each timed press the game's fixed result. With it, a press is a
     * question whose `read()` has `isPress`, and whose answer is 0 for a miss, 1 for good and 2 for perfect.
     */
    askPresses(asks = true) {
        this.machine.call("bw_battle_ask_presses", this.pointer, Number(asks));
    }

    read() {
        return this.get(c.pointerTo(c.battleInfo), "bw_battle_read");
    }

    /** The battlers, indexed by number, with heroes first. */
    battlers() {
        return this.get(c.listOf(c.battler), "bw_battle_battlers");
    }

    /** @param {string} key */
    variable(key, battler = none) {
        return this.get(c.double, "bw_battle_variable", key, battler);
    }

    /** The deciding hero's root menu, or an option's `submenu`. */
    options(menu = none) {
        return this.get(c.listOf(c.option), "bw_battle_options", menu);
    }

    /** @param {Choice} choice */
    footprint(choice) {
        return this.get(c.numbers, "bw_battle_footprint", choiceBytes(choice));
    }

    /**
     * Throws what `submit` would.
     * @param {Choice} choice
     */
    check(choice) {
        this.machine.call("bw_battle_check", this.pointer, choiceBytes(choice));
    }

    /** @param {Choice} choice */
    submit(choice) {
        this.machine.call("bw_battle_submit", this.pointer, choiceBytes(choice));
    }

    /** @param {Bot} [bot] */
    suggest(bot = "sensible") {
        return this.get(c.choice, "bw_battle_suggest", numberOf(c.bot, bot));
    }

    /** @param {Choice} [choice] If given, the order that this choice would lead to. */
    forecast(choice) {
        return this.get(c.listOf(c.place), "bw_battle_forecast", choice && choiceBytes(choice));
    }

    /** What has happened since the last call. */
    takeEvents() {
        return this.get(c.listOf(c.event), "bw_battle_take_events");
    }

    result() {
        return this.get(c.pointerTo(c.result), "bw_battle_result");
    }

    party() {
        return new Party(this.machine, "party", this.machine.ask("bw_battle_party", this.pointer));
    }

    copy() {
        return new Battle(this.machine, "battle", this.machine.ask("bw_battle_copy", this.pointer));
    }

    /** Text with a checksum, for Pack.restoreBattle. */
    save() {
        return this.machine.take("bw_battle_save", this.pointer);
    }

    /** A replay file, as the editor and the command line read it. */
    replay() {
        return this.machine.take("bw_battle_replay", this.pointer);
    }

    /**
     * The stage plays its own copy, from this one's current position.
     * @param {Host} host
     */
    stage(host) {
        return stageWith(this.machine, host, pointer => this.machine.ask("bw_stage_for_battle", this.pointer, pointer));
    }
}

export class Route extends Handle {
    read() {
        return this.get(c.pointerTo(c.routeInfo), "bw_route_read");
    }

    /** @param {number} cell A cell next to the party's. */
    step(cell) {
        this.machine.call("bw_route_step", this.pointer, cell);
    }

    /** The shortest way to a cell; by default, the way that a party which walks by itself takes next. */
    path(cell = none) {
        return this.get(c.numbers, "bw_route_path", cell);
    }

    /** The battle that the party has stepped into. */
    battle() {
        return new Battle(this.machine, "battle", this.machine.ask("bw_route_battle", this.pointer));
    }

    /** @param {Battle} battle */
    finishBattle(battle) {
        this.machine.call("bw_route_finish_battle", this.pointer, battle.pointer);
    }

    party() {
        return new Party(this.machine, "party", this.machine.ask("bw_route_party", this.pointer));
    }

    /**
     * Goes on after a defeat, with the party as it was before the fight.
     * @param {"fight" | "last_rest"} from
     */
    retry(from) {
        this.machine.call("bw_route_retry", this.pointer, numberOf(c.retry, from));
    }

    /**
     * Does what the party screen does. `key` is the equipment, skill or item, and `hero` and `target` are heroes' keys.
     * @param {{change: "equip" | "unequip" | "use_skill" | "use_item" | "swap", hero: string, key?: string, target?: string}} change
     */
    changeParty({ change, hero, key = "", target = "" }) {
        this.machine.call("bw_route_change_party", this.pointer, numberOf(c.partyChange, change), hero, key, target);
    }

    /** Equips and heals the party as a bot does before a step that may start a fight. */
    readyParty() {
        this.machine.call("bw_route_ready_party", this.pointer);
    }

    /** Text with a checksum, for Pack.restoreRoute. */
    save() {
        return this.machine.take("bw_route_save", this.pointer);
    }

    /**
     * A replay file of the whole journey.
     * @param {Battle} [battle] The battle that the party is in.
     */
    replay(battle) {
        return this.machine.take("bw_route_replay", this.pointer, battle?.pointer);
    }

    /**
     * @param {Host} host
     * @param {Battle} [battle] The battle that the party is in, which the stage then continues.
     */
    stage(host, battle) {
        return stageWith(this.machine, host, pointer => (battle
            ? this.machine.ask("bw_stage_for_route_battle", this.pointer, battle.pointer, pointer)
            : this.machine.ask("bw_stage_for_route", this.pointer, pointer)));
    }
}

/** Takes keys, the pointer and time, and produces a draw list and sounds. Points are in the draw list's units. */
export class Stage extends Handle {
    /** @param {number} frames It may have a fraction. */
    tick(frames) {
        this.machine.call("bw_stage_tick", this.pointer, frames);
    }

    /**
     * In a window that is taller than wide, the stage takes that shape. By touch, a choice takes two clicks.
     * @param {{width: number, height: number, byTouch?: boolean}} window Its size in its own pixels.
     */
    setWindow({ width, height, byTouch = false }) {
        this.machine.call("bw_stage_set_window", this.pointer, width, height, Number(byTouch));
    }

    /**
     * The player's options. Without `timedPresses`, each takes the game's fixed result.
     * @param {{sequences?: "normal" | "fast" | "off", timedPresses?: boolean, reducedMotion?: boolean}} options
     */
    setOptions({ sequences = "normal", timedPresses = true, reducedMotion = false }) {
        this.machine.call("bw_stage_set_options", this.pointer, numberOf(c.sequences, sequences), Number(timedPresses),
            Number(reducedMotion));
    }

    /** @param {Key} key */
    press(key) {
        this.machine.call("bw_stage_press", this.pointer, numberOf(c.key, key));
    }

    /** @param {{x: number, y: number}} point */
    hover({ x, y }) {
        this.machine.call("bw_stage_hover", this.pointer, x, y);
    }

    /** @param {{x: number, y: number}} point */
    click({ x, y }) {
        this.machine.call("bw_stage_click", this.pointer, x, y);
    }

    /**
     * @param {{x: number, y: number}} point
     * @param {number} lines Positive is down.
     */
    wheel({ x, y }, lines) {
        this.machine.call("bw_stage_wheel", this.pointer, x, y, lines);
    }

    /** @param {"fight" | "last_rest"} from As for Route.retry. */
    retry(from) {
        this.machine.call("bw_stage_retry", this.pointer, numberOf(c.retry, from));
    }

    /** @param {Bot} bot With any but "none", the party walks and fights by itself. */
    autoPlay(bot) {
        this.machine.call("bw_stage_auto_play", this.pointer, numberOf(c.bot, bot));
    }

    read() {
        return this.get(c.pointerTo(c.stageInfo), "bw_stage_read");
    }

    draw() {
        return this.get(c.pointerTo(c.drawList), "bw_stage_draw");
    }

    /** The events that have been shown since the last call. */
    takeEvents() {
        return this.get(c.listOf(c.event), "bw_stage_take_events");
    }

    takeSounds() {
        return this.get(c.listOf(c.sound), "bw_stage_take_sounds");
    }

    /** A copy of the battle on the stage. */
    battle() {
        return new Battle(this.machine, "battle", this.machine.ask("bw_stage_battle", this.pointer));
    }

    /** A copy of the route on the stage. */
    route() {
        return new Route(this.machine, "route", this.machine.ask("bw_stage_route", this.pointer));
    }
}
