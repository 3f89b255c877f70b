// Plays a pack's routes and troops, one at a time, and saves what was played as a replay. Each resumes where it was
// left, until the player restarts it.

import { attachControls } from "./controls.mjs";
import { element } from "./element.mjs";
import { Game, nameOfChoice } from "./game.mjs";
import { inThisTab, recall, remember } from "./storage.mjs";
import { languageLines, withName, words } from "./language.mjs";
import { Menu } from "./menu.mjs";
import { optionLines } from "./options.mjs";
import { StageRunner } from "./stage_runner.mjs";

/** @typedef {import("../module/battlewright.mjs").Stage} Stage */
/** @typedef {import("./game.mjs").Offer} Offer */
/** @typedef {import("./game.mjs").Choice} Choice */

const savingMilliseconds = 1000;

export class Player {
    #pack;
    #assets;
    #runner;
    #menu;
    /** @type {Offer[]} */
    #offers;
    /** @type {string | null} Without a seed, each battle gets a random one. */
    #seed = null;
    /** @type {Map<string, Game>} Every game that has been played, by the names of their choices. */
    #games = new Map();
    /** @type {Game | undefined} The game that was played last. */
    #played;
    /** @type {Stage | undefined} */
    #scenery;

    /**
     * @param {import("../module/battlewright.mjs").Pack} pack
     * @param {import("./assets.mjs").Assets} assets
     * @param {Offer} [only] If given, the page offers only this route or troop.
     */
    constructor(pack, assets, only) {
        this.#pack = pack;
        this.#assets = assets;
        this.#offers = only ? [only]
            : [...pack.keys("routes").map(route => ({ route })), ...pack.keys("troops").map(troop => ({ troop }))];
        const settings = pack.record("settings");
        const skin = pack.keys("skins").includes(settings.skin) ? pack.record("skins", settings.skin) : undefined;
        const ownFonts = [skin?.font, settings.font_file].filter(key => pack.keys("assets").includes(key))
            .map(key => assets.fontFamily(pack.record("assets", key).hash));
        this.#menu = new Menu(skin ?? settings, ownFonts.find(Boolean) ?? settings.font);
        this.#runner = new StageRunner(assets, trouble => this.#end(trouble));
        attachControls(element("stage"), this.#runner.painter, input => this.#input(input));
        this.#attachBar();
        this.#keepSaving();
    }

    #keepSaving() {
        const askFirst = (/** @type {Event} */ leaving) => leaving.preventDefault();
        const save = () => {
            // If the browser cannot save, it can at least ask before leaving the page.
            if (this.#played?.save() === false)
                addEventListener("beforeunload", askFirst);
            else
                removeEventListener("beforeunload", askFirst);
        };
        setInterval(save, savingMilliseconds);
        addEventListener("pagehide", save);
        document.addEventListener("visibilitychange", save);
    }

    /** @param {URLSearchParams} address It may name a `troop` or a `route`, and a `seed`. */
    open(address) {
        this.#seed = address.get("seed");
        const [troop, route] = [address.get("troop"), address.get("route")];
        const named = this.#offers.find(offer => (route ? offer.route === route : offer.troop === troop));
        // After a reload, resumes whatever was being played, even if that was chosen from the list.
        const last = this.#played ? undefined : recall("last", inThisTab);
        const left = last?.address === location.hash && this.#offers.find(offer =>
            offer.route === last.route && offer.troop === last.troop);
        this.#offerAll();
        if (left)
            this.#carryOn(left);
        else if (!named && (troop || route))
            this.#menu.say(`This page has no ${route ? "route" : "troop"} “${route || troop}”.`);
        else if (named || this.#offers.length === 1)
            this.#carryOn(named ?? this.#offers[0]);
    }

    /** @param {Offer} offer */
    #nameOf({ troop = "", route }) {
        return route ? this.#pack.name("routes", route) : this.#pack.name("troops", troop);
    }

    /** @param {Game} game */
    #startOver(game) {
        return withName(words.start_over, this.#nameOf(game.choice.offer));
    }

    #offerAll() {
        this.#runner.isHeld = false;
        const played = this.#played;
        played?.save();
        /** @type {import("./menu.mjs").Line[]} */
        const lines = this.#offers.map(offer => ({
            label: this.#nameOf(offer),
            isRoute: Boolean(offer.route),
            choose: () => this.#carryOn(offer),
            highlight: () => this.#showScenery(offer),
        }));
        if (played && !played.over && !played.isReplay) {
            lines.push({ label: this.#startOver(played), isApart: true, choose: () => this.#begin(played.choice) });
        }
        this.#menu.open(document.title, lines, {
            first: played ? this.#offers.indexOf(played.choice.offer) : 0,
            back: played && (() => this.#play(played)),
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
        this.#runner.show(this.#scenery);
        before?.free();
    }

    /** @param {Offer} offer */
    #carryOn(offer) {
        const choice = { offer, seed: this.#seed };
        let game;
        try {
            game = this.#games.get(nameOfChoice(choice)) ?? Game.restore(this.#pack, this.#assets, choice);
        } catch {
            const lines = [{ label: withName(words.start_over, this.#nameOf(offer)), choose: () => this.#begin(choice) }];
            this.#menu.open(this.#nameOf(offer), lines, { back: () => this.#offerAll() });
            this.#menu.say(words.game_changed);
            this.#updateBar();
            return;
        }
        if (game)
            this.#play(game);
        else
            this.#begin(choice);
    }

    /** @param {Choice} choice */
    #begin(choice) {
        let game;
        try {
            game = Game.begin(this.#pack, this.#assets, choice);
        } catch (error) {
            this.#menu.say(/** @type {Error} */ (error).message);
            return;
        }
        const replaced = this.#games.get(nameOfChoice(choice));
        this.#play(game);
        replaced?.stage.free();
    }

    /** @param {Game} game */
    #play(game) {
        if (game !== this.#played) {
            this.#played?.save();
            this.#runner.clearLog();
        }
        const before = this.#played;
        this.#played = game;
        if (!game.isReplay) {
            this.#games.set(nameOfChoice(game.choice), game);
            game.save();
            remember("last", { address: location.hash, ...game.choice.offer }, inThisTab);
        }
        this.#menu.close();
        this.#runner.show(game.stage);
        if (before?.isReplay && before !== game)
            before.stage.free();
        this.#updateBar();
        element("stage").focus();
    }

    /** @param {string} trouble */
    #end(trouble) {
        const played = this.#played;
        if (played && !this.#menu.isOpen) {
            played.over = true;
            const other = this.#offers.length > 1 ? () => this.#offerAll() : undefined;
            const defeat = trouble ? undefined : played.defeat();
            const retry = (/** @type {"fight" | "last_rest"} */ from) => () => {
                played.retry(from);
                this.#play(played);
            };
            const lines = [
                ...defeat ? [
                    { label: words.try_again, choose: retry("fight") },
                    { label: defeat.hasRested ? words.from_last_rest : words.from_start, choose: retry("last_rest") },
                ] : [],
                { label: defeat ? this.#startOver(played) : words.play_again, choose: () => this.#begin(played.choice) },
                ...other ? [{ label: words.other_battle, choose: other }] : [],
                { label: words.save_replay, choose: () => this.#saveReplay() },
            ];
            this.#menu.open(this.#nameOf(played.choice.offer), lines, { back: other, unasked: true });
            this.#updateBar();
        }
        if (trouble)
            this.#menu.say(trouble);
    }

    #toggleOptions() {
        if (this.#runner.isHeld) {
            this.#menu.back();
            return;
        }
        const reopen = this.#menu.keep();
        const back = () => {
            this.#runner.isHeld = false;
            reopen();
            this.#updateBar();
            if (!this.#menu.isOpen)
                element("stage").focus();
        };
        const show = (/** @type {number} */ first) =>
            this.#menu.open(words.options, [
                ...optionLines(show), ...languageLines(this.#pack), { label: words.close, isApart: true, choose: back },
            ], { first, back });
        show(0);
        this.#runner.isHeld = true;
        this.#updateBar();
    }

    /** @param {(stage: Stage) => void} input */
    #input(input) {
        if (!this.#menu.isOpen)
            this.#runner.act(input);
    }

    #saveReplay() {
        if (!this.#played)
            return;
        const { choice: { offer }, seed } = this.#played;
        const href = URL.createObjectURL(new Blob([`${this.#played.replay()}\n`], { type: "application/json" }));
        const download = `${offer.route || offer.troop}-${seed}.replay.json`;
        Object.assign(document.createElement("a"), { href, download }).click();
    }

    #openReplay() {
        const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
        chooser.addEventListener("change", async () => {
            const [file] = chooser.files ?? [];
            try {
                if (file)
                    this.#play(Game.watch(this.#pack, this.#assets, await file.text()));
            } catch (error) {
                this.#offerAll();
                this.#menu.say(/** @type {Error} */ (error).message);
            }
        });
        chooser.click();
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
            inspect: () => this.#input(stage => stage.press("inspect")),
            battles: () => this.#offerAll(),
            save: () => this.#saveReplay(),
            showLog: () => {
                const shown = toggled("showLog");
                Object.assign(element("log"), { className: shown ? "" : "closed", tabIndex: shown ? 0 : -1 });
                element("log").scrollTop = element("log").scrollHeight;
            },
            options: () => this.#toggleOptions(),
            fill: () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen()),
        };
        for (const [id, action] of Object.entries(actions)) {
            element(id).addEventListener("click", () => {
                action();
                // Moves the focus, so that the next Enter goes to the battle and not to this button again.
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
            } else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "o") {
                event.preventDefault();
                this.#openReplay();
            } else if (event.key.toLowerCase() === "o" && !event.ctrlKey && !event.metaKey && !event.altKey) {
                this.#toggleOptions();
            }
        });
    }

    #updateBar() {
        element("back").toggleAttribute("disabled", !this.#menu.leadsBack && this.#menu.isOpen);
        element("run").toggleAttribute("disabled", this.#menu.isOpen);
        element("inspect").toggleAttribute("disabled", this.#menu.isOpen);
        element("save").toggleAttribute("disabled", !this.#played);
        element("stage").tabIndex = this.#menu.isOpen ? -1 : 0;
    }
}
