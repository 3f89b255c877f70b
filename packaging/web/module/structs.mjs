// The structs and enumerations of battlewright.h, which says what each member means, as plain objects and words.

/** @typedef {import("./machine.mjs").Machine} Machine */
/**
 * A C type's layout in memory. `members` and `words` let a test compare it with the header.
 * @template T
 * @typedef {object} Layout
 * @property {number} size
 * @property {number} align
 * @property {(machine: Machine, at: number) => T} read
 * @property {Record<string, Layout<unknown>>} [members]
 * @property {readonly string[]} [words]
 */

/**
 * @template T
 * @param {number} size
 * @param {(machine: Machine, at: number) => T} read
 * @returns {Layout<T>}
 */
const scalar = (size, read) => ({ size, align: size, read });

export const int = scalar(4, (machine, at) => machine.view.getInt32(at, true));
export const double = scalar(8, (machine, at) => machine.view.getFloat64(at, true));
export const text = scalar(4, (machine, at) => machine.text(machine.pointer(at)));
const bits = scalar(4, (machine, at) => machine.view.getUint32(at, true));
const long = scalar(8, (machine, at) => Number(machine.view.getBigInt64(at, true)));
const flag = scalar(4, (machine, at) => int.read(machine, at) !== 0);

/**
 * @template {string} Word
 * @param {Word[]} words
 * @returns {Layout<Word> & {words: Word[]}}
 */
const oneOf = (...words) => ({ ...scalar(4, (machine, at) => words[int.read(machine, at)]), words });

/**
 * @template T
 * @param {Layout<T>} target
 */
export const pointerTo = target => scalar(4, (machine, at) => target.read(machine, machine.pointer(at)));

/**
 * @template T
 * @param {Layout<T>} item
 * @returns {Layout<T[]>}
 */
function arrayOf(item) {
    const read = (/** @type {Machine} */ machine, /** @type {number} */ at) => {
        const items = [];
        for (let index = 0, first = machine.pointer(at + 4); index < int.read(machine, at); ++index)
            items.push(item.read(machine, first + index * item.size));
        return items;
    };
    return { size: 8, align: 4, read };
}

/**
 * @template T
 * @param {Layout<T>} item
 */
export const listOf = item => arrayOf(pointerTo(item));
export const numbers = arrayOf(int);
export const texts = arrayOf(text);

/**
 * @template T
 * @param {{[Name in keyof T]: Layout<T[Name]>}} members
 * @returns {Layout<T>}
 */
function struct(members) {
    const roundUp = (/** @type {number} */ size, /** @type {number} */ step) => Math.ceil(size / step) * step;
    /** @type {Record<string, Layout<unknown>>} */
    const named = members;
    let size = 0;
    const placed = Object.entries(named).map(([name, layout]) => {
        const offset = roundUp(size, layout.align);
        size = offset + layout.size;
        return { name, layout, offset };
    });
    const align = Math.max(...placed.map(({ layout }) => layout.align));
    const read = (/** @type {Machine} */ machine, /** @type {number} */ at) => {
        /** @type {any} */
        const value = {};
        for (const { name, layout, offset } of placed)
            value[name] = layout.read(machine, at + offset);
        return value;
    };
    return { size: roundUp(size, align), align, read, members: named };
}

export const turns = oneOf(
    "own", "rounds", "atb", "ctb", "charge",
);
export const awaiting = oneOf("time", "command", "answer", "nothing");
export const outcome = oneOf("undecided", "victory", "defeat", "escape", "abort", "stalemate");
export const presence = oneOf("fighting", "hidden", "reserve", "gone");
export const verb = oneOf("use", "move", "end_turn", "escape", "give_way", "answer", "open_menu");
export const bot = oneOf("none", "sensible", "first_attack", "random", "written");
export const retry = oneOf("fight", "last_rest");
export const partyChange = oneOf("equip", "unequip", "use_skill", "use_item", "swap");
export const routeStatus = oneOf("walking", "fighting", "arrived", "defeated");
export const key = oneOf("up", "down", "left", "right", "confirm", "back", "run", "inspect");
export const sequences = oneOf("normal", "fast", "off");
export const shape = oneOf("box", "ellipse", "triangle", "text", "gradient", "glow", "image", "tiles");
export const eventType = oneOf(
    "start", "turn_start", "turn_end", "own_turn", "pass", "charge", "action", "action_failed", "action_done",
    "interrupted", "paid", "missed", "reflected", "covered", "damage", "heal", "hit_cancelled", "pool_changed",
    "state_added", "state_removed", "state_acts", "state_resisted", "buffed", "grew", "learnt", "fell", "revived",
    "appeared", "left", "transformed", "phase", "moved", "turns_changed", "gauge_pushed", "items_changed",
    "money_changed", "variable_set", "timer_started", "timer_stopped", "troop_event", "escape_failed", "signal",
    "message", "cue", "question", "answered", "experience", "level_up", "equipment_won", "recruited", "fault", "end",
    "no_room", "hazard_laid", "hazard_ended", "hazard_acts", "equipped", "spares_changed", "class_changed",
    "level_changed", "forgot",
);

export const battleInfo = struct({
    frame: long, hash: text, troop: text, turns, activeTime: flag, awaiting, deciding: int, outcome, turn: int,
    actions: int, columns: int, rows: int, leastAnswer: int, mostAnswer: int, question: text, answers: texts,
    money: double, replayStopped: text, isPress: flag, pressLead: int, pressWindow: int, pressPerfectWindow: int,
});
export const amount = struct({ key: text, name: text, value: double, most: double });
export const battler = struct({
    id: text, key: text, name: text, sprite: text, face: text, charging: text, hero: flag, presence, fallen: flag,
    level: int, cell: int, phase: int, life: double, mostLife: double, gauge: double, experience: double,
    pools: listOf(amount), stats: listOf(amount), states: listOf(amount),
});
export const choice = struct({
    verb, actor: int, action: int, menu: int, target: int, cell: int, answer: int, reserved: int,
});
export const option = struct({
    choice, label: text, key: text, description: text, blocked: text, whyBlocked: text, submenu: int, stock: int,
    needsAim: flag, targets: numbers, cells: numbers, prices: listOf(amount),
});
export const place = struct({ charging: text, battler: int, turnsAway: int, promised: flag });
export const event = struct({
    frame: long, amount: double, value: double, type: eventType, turn: int, actor: int, target: int, flags: bits,
    headline: flag, key: text, text, line: text, json: text,
});
export const result = struct({
    hash: text, outcome, storyLoss: flag, turns: int, actions: int, spoils: listOf(event),
});
export const routeInfo = struct({
    hash: text, route: text, troop: text, tiles: text, status: routeStatus, columns: int, rows: int, cell: int,
    steps: int, fights: int, rests: int, troopCells: numbers, troops: texts,
});
export const sound = struct({
    asset: text, volume: int, loops: flag, pitch: double, loopStart: double, loopEnd: double,
});
export const stageInfo = struct({
    music: pointerTo(sound), busy: flag, inBattle: flag, outcome, finished: flag, awaitsPress: flag,
});
export const rect = struct({ x: double, y: double, width: double, height: double });
export const item = struct({
    rect, tile: rect, edgeWidth: double, radius: double, opacity: double, rotation: double, pivotX: double,
    pivotY: double, fontSize: double, shape, battler: int, fill: bits, edge: bits, bold: flag, pixelArt: flag,
    flipped: flag, sheetColumns: int, sheetRows: int, sheetCell: int, text, asset: text, fontFamily: text,
    zoom: double, additive: flag,
});
export const drawList = struct({
    width: double, height: double, mosaic: double, fontFamily: text, items: listOf(item), pixel: double,
});
