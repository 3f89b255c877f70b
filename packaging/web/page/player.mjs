// Plays a pack's routes and troops, one at a time, and saves what was played as a replay.

import { attachControls } from "./controls.mjs";
import { element } from "./element.mjs";
import { Menu } from "./menu.mjs";
import { Projector } from "./projector.mjs";

/** @typedef {import("../module/battlewright.mjs").Stage} Stage */
/** @typedef {{troop?: string, route?: string}} Offer One of the two keys. */

export class Player {
    #pack;
    #assets;
    #settings;
    #projector;
    #menu;
    /** @type {Offer[]} */
    #offers;
    /** @type {string | null} Without one, each battle draws its own. */
    #seed = null;
    /** @type {{offer: Offer, seed: string, stage: Stage, over: boolean} | undefined} Kept until the next begins. */
    #played;
    /** @type {Stage | undefined} */
    #scenery;

    /**
     * @param {import("../module/battlewright.mjs").Pack} pack
     * @param {import("./assets.mjs").Assets} assets
     * @param {Offer} [only] In place of all the pack's routes and troops.
     */
    constructor(pack, assets, only) {
        this.#pack = pack;
        this.#assets = assets;
        this.#offers = only ? [only]
            : [...pack.keys("routes").map(route => ({ route })), ...pack.keys("troops").map(troop => ({ troop }))];
        const settings = this.#settings = pack.record("settings");
        const ownFont = settings.font_file && assets.fontFamily(pack.record("assets", settings.font_file).hash);
        this.#menu = new Menu(settings, ownFont || settings.font);
        this.#projector = new Projector(assets, trouble => this.#end(trouble));
        attachControls(element("stage"), this.#projector.painter, input => this.#input(input));
        this.#attachBar();
    }

    /** @param {URLSearchParams} address It may name a `troop` or a `route`, and a `seed`. */
    open(address) {
        this.#seed = address.get("seed");
        const [troop, route] = [address.get("troop"), address.get("route")];
        const named = this.#offers.find(offer => (route ? offer.route === route : offer.troop === troop));
        this.#offerAll();
        if (!named && (troop || route))
            this.#menu.say(`This page has no ${route ? "route" : "troop"} “${route || troop}”.`);
        else if (named || this.#offers.length === 1)
            this.#begin(named ?? this.#offers[0]);
    }

    /** @param {Offer} offer */
    #nameOf({ troop = "", route }) {
        return route ? this.#pack.name("routes", route) : this.#pack.name("troops", troop);
    }

    #offerAll() {
        const played = this.#played;
        const lines = this.#offers.map(offer => ({
            label: this.#nameOf(offer),
            isRoute: Boolean(offer.route),
            choose: () => this.#begin(offer),
            highlight: () => this.#showScenery(offer),
        }));
        this.#menu.open(document.title, lines, {
            first: played ? this.#offers.indexOf(played.offer) : 0,
            back: played && !played.over ? () => this.#resume() : undefined,
        });
        this.#updateBar();
    }

    /** @param {Offer} offer */
    #showScenery(offer) {
        const before = this.#scenery;
        try {
            this.#scenery = this.#pack.scenery(offer, this.#assets);
        } catch (error) {
            this.#menu.say(/** @type {Error} */ (error).message);
            return;
        }
        this.#projector.show(this.#scenery);
        before?.free();
    }

    /** @param {Offer} offer */
    #begin(offer) {
        const seed = this.#seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
        try {
            const source = offer.route ? this.#pack.route({ route: offer.route, seed })
                                       : this.#pack.battle({ troop: offer.troop, seed });
            const stage = source.stage(this.#assets);
            source.free();
            this.#played?.stage.free();
            this.#played = { offer, seed, stage, over: false };
        } catch (error) {
            this.#menu.say(/** @type {Error} */ (error).message);
            return;
        }
        this.#projector.clearLog();
        this.#resume();
    }

    #resume() {
        this.#menu.close();
        this.#projector.show(this.#played?.stage);
        this.#updateBar();
        element("stage").focus();
    }

    /** @param {string} trouble */
    #end(trouble) {
        const played = this.#played;
        if (played && !this.#menu.isOpen) {
            played.over = true;
            const words = this.#settings.words;
            const other = this.#offers.length > 1 ? () => this.#offerAll() : undefined;
            const lines = [
                { label: words.play_again, choose: () => this.#begin(played.offer) },
                ...other ? [{ label: words.other_battle, choose: other }] : [],
                { label: "Save a replay", choose: () => this.#saveReplay() },
            ];
            // One Enter too many must not throw away a whole journey.
            const first = played.offer.route ? lines.length - 1 : 0;
            this.#menu.open(this.#nameOf(played.offer), lines, { first, back: other });
            this.#updateBar();
        }
        if (trouble)
            this.#menu.say(trouble);
    }

    /** @param {(stage: Stage) => void} input */
    #input(input) {
        if (!this.#menu.isOpen)
            this.#projector.act(input);
    }

    #saveReplay() {
        if (!this.#played)
            return;
        const { offer, seed, stage } = this.#played;
        const battle = stage.read().inBattle ? stage.battle() : undefined;
        const route = offer.route ? stage.route() : undefined;
        const replay = route ? route.replay(battle) : battle?.replay();
        battle?.free();
        route?.free();
        const href = URL.createObjectURL(new Blob([`${replay}\n`], { type: "application/json" }));
        const download = `${offer.route || offer.troop}-${seed}.replay.json`;
        Object.assign(document.createElement("a"), { href, download }).click();
    }

    #attachBar() {
        const toggled = (/** @type {string} */ id) => {
            const pressed = element(id).getAttribute("aria-pressed") !== "true";
            element(id).setAttribute("aria-pressed", String(pressed));
            return pressed;
        };
        const actions = {
            back: () => (this.#menu.isOpen ? this.#menu.back() : this.#input(stage => stage.press("back"))),
            run: () => this.#input(stage => stage.press("run")),
            battles: () => this.#offerAll(),
            save: () => this.#saveReplay(),
            showLog: () => {
                const shown = toggled("showLog");
                Object.assign(element("log"), { className: shown ? "" : "closed", tabIndex: shown ? 0 : -1 });
                element("log").scrollTop = element("log").scrollHeight;
            },
            sound: () => (this.#projector.speaker.muted = !toggled("sound")),
            fill: () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()),
        };
        for (const [id, action] of Object.entries(actions)) {
            element(id).addEventListener("click", () => {
                action();
                // So that the next Enter goes to the battle, and not to this button again.
                if (this.#menu.isOpen)
                    this.#menu.focus();
                else
                    element("stage").focus();
            });
        }
        element("fill").hidden = !document.fullscreenEnabled;
        addEventListener("keydown", event => {
            if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s" && this.#played) {
                event.preventDefault();
                this.#saveReplay();
            }
        });
    }

    #updateBar() {
        element("back").toggleAttribute("disabled", !this.#menu.leadsBack && this.#menu.isOpen);
        element("run").toggleAttribute("disabled", this.#menu.isOpen);
        element("save").toggleAttribute("disabled", !this.#played);
        element("stage").tabIndex = this.#menu.isOpen ? -1 : 0;
    }
}
