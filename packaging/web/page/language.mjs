// The page's language: the one in its address, else the one last chosen, else the browser's.

import { element } from "./element.mjs";
import { everywhere, recall, remember } from "./storage.mjs";

/** @typedef {import("../module/battlewright.mjs").Pack} Pack */

/** @type {Record<string, string>} The project's words, in that language. */
export const words = {};

/** @param {Pack} pack */
export function chooseLanguage(pack) {
    const asked = new URLSearchParams(location.hash.slice(1)).get("language");
    pack.setLanguage([asked, recall("language", everywhere)?.tag, ...navigator.languages, pack.language()].filter(Boolean));
    const settings = pack.record("settings");
    Object.assign(words, settings.words);
    document.documentElement.lang = pack.language();
    if (pack.language() !== settings.language && settings.name)
        document.title = settings.name;
    const labels = {
        back: words.close, run: words.run_button, inspect: words.inspect_button, battles: words.battles_button,
        save: words.save_replay_button, showLog: words.log_button, options: words.options, fill: words.full_screen_button,
    };
    for (const [id, label] of Object.entries(labels))
        element(id).textContent = label;
    element("save").title = `${words.save_replay} (Ctrl+S)`;
    element("options").title = `${words.options} (O)`;
    element("stage").setAttribute("aria-label", words.stage_label);
    element("log").setAttribute("aria-label", words.log_button);
}

/**
 * Fills in a word's {name}.
 * @param {string} word
 * @param {string} name
 */
export const withName = (word, name) => word.replaceAll("{name}", () => name);

/**
 * The option that goes on to the next language, if the game has several. The page starts again in it, and carries on
 * from its save.
 * @param {Pack} pack
 * @returns {import("./menu.mjs").Line[]}
 */
export function languageLines(pack) {
    const { language: first, language_name: firstName } = pack.record("settings");
    const tags = [...new Set([first, ...pack.keys("languages")])];
    const tag = pack.language();
    const name = tag === first ? firstName || tag : tags.includes(tag) ? pack.name("languages", tag) : tag;
    const choose = () => {
        const next = tags[(tags.indexOf(tag) + 1) % tags.length];
        const address = new URLSearchParams(location.hash.slice(1));
        // The address is for a browser that keeps nothing.
        if (!remember("language", { tag: next }, everywhere) || address.has("language")) {
            address.set("language", next);
            history.replaceState(null, "", `#${address}`);
        }
        location.reload();
    };
    return tags.length > 1 ? [{ label: withName(words.language_option, name), choose }] : [];
}
