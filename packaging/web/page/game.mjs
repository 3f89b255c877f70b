// One battle or route as it is being played, and its save in the browser.

import { everywhere, recall, remember } from "./storage.mjs";

/** @typedef {import("../module/battlewright.mjs").Pack} Pack */
/** @typedef {import("../module/battlewright.mjs").Host} Host */
/** @typedef {import("../module/battlewright.mjs").Stage} Stage */
/** @typedef {import("../module/battlewright.mjs").Battle} Battle */
/** @typedef {import("../module/battlewright.mjs").Route} Route */
/** @typedef {{troop?: string, route?: string}} Offer One of the two keys. */
/** @typedef {{offer: Offer, seed: string | null}} Choice The seed comes from the URL, if it has one. */
/** @typedef {{seed: string, route?: string, battle?: string}} Save */

/** @param {Choice} choice */
export const nameOfChoice = ({ offer, seed }) => JSON.stringify([offer.route, offer.troop, seed]);

/**
 * Makes a stage for the route or the battle, and then frees them.
 * @param {Host} host
 * @param {Route | undefined} route
 * @param {Battle | undefined} battle
 */
function stageOf(host, route, battle) {
    try {
        return /** @type {Stage} */ (route ? route.stage(host, battle) : battle?.stage(host));
    } finally {
        route?.free();
        battle?.free();
    }
}

export class Game {
    /** True once the end has been shown and dismissed, or the game cannot continue. */
    over = false;
    /** A replay is not saved, since it must not take the place of the player's own game. */
    isReplay = false;
    #lastSaved = "";

    /**
     * @param {Choice} choice
     * @param {string} seed
     * @param {Stage} stage
     */
    constructor(choice, seed, stage) {
        this.choice = choice;
        this.seed = seed;
        this.stage = stage;
    }

    /**
     * @param {Pack} pack
     * @param {Host} host
     * @param {Choice} choice
     */
    static begin(pack, host, choice) {
        const { troop, route } = choice.offer;
        const seed = choice.seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
        return new Game(choice, seed, route ? stageOf(host, pack.route({ route, seed }), undefined)
                                            : stageOf(host, undefined, pack.battle({ troop, seed })));
    }

    /**
     * Undefined if there is no save. Throws if there is one that no longer fits the pack.
     * @param {Pack} pack
     * @param {Host} host
     * @param {Choice} choice
     */
    static restore(pack, host, choice) {
        /** @type {Save | undefined} */
        const save = recall(nameOfChoice(choice), everywhere);
        if (!save?.route && !save?.battle)
            return undefined;
        const route = save.route ? pack.restoreRoute(save.route) : undefined;
        const battle = save.battle ? pack.restoreBattle(save.battle) : undefined;
        return new Game(choice, save.seed, stageOf(host, route, battle));
    }

    /**
     * Throws if the text is not a replay that fits the pack.
     * @param {Pack} pack
     * @param {Host} host
     * @param {string} replay
     */
    static watch(pack, host, replay) {
        const stage = pack.replayStage(replay, host);
        const { route, setup, seed } = JSON.parse(replay);
        const game = new Game({ offer: route ? { route } : { troop: setup?.troop }, seed: null }, seed, stage);
        game.isReplay = true;
        return game;
    }

    /** @returns {boolean} False if the browser could not store it. */
    save() {
        if (this.isReplay)
            return true;
        const save = this.#using((route, battle) => ({ seed: this.seed, route: route?.save(), battle: battle?.save() }));
        const text = JSON.stringify(save);
        if (text !== this.#lastSaved && remember(nameOfChoice(this.choice), save, everywhere))
            this.#lastSaved = text;
        return text === this.#lastSaved;
    }

    /** Undefined unless it is a route that has been lost. */
    defeat() {
        const info = this.#using(route => route?.read());
        return info?.status === "defeated" ? { hasRested: info.rests > 0 } : undefined;
    }

    /** @param {"fight" | "last_rest"} from */
    retry(from) {
        this.stage.retry(from);
        this.over = false;
    }

    replay() {
        return this.#using((route, battle) => (route ? route.replay(battle) : battle?.replay()));
    }

    /**
     * @template T
     * @param {(route: Route | undefined, battle: Battle | undefined) => T} use
     */
    #using(use) {
        const battle = this.stage.read().inBattle ? this.stage.battle() : undefined;
        const route = this.choice.offer.route ? this.stage.route() : undefined;
        try {
            return use(route, battle);
        } finally {
            battle?.free();
            route?.free();
        }
    }
}
