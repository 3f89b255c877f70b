// The menu that lies over the stage before and after a battle, in the project's own font and colours.

import { fontStack } from "./assets.mjs";
import { keyOf } from "./controls.mjs";
import { element } from "./element.mjs";

/** @typedef {{label: string, isRoute?: boolean, choose: () => void, highlight?: () => void}} Line */

// A phone held upright would otherwise have lines too small to tap.
const leastUnitPixels = 0.75;

export class Menu {
    #veil = element("veil");
    #list = element("lines");
    /** @type {Line[]} */
    #lines = [];
    #current = -1;
    /** @type {(() => void) | undefined} */
    #back;

    /**
     * @param {Record<string, any>} settings
     * @param {string} family
     */
    constructor(settings, family) {
        const opaque = (/** @type {string} */ color) => color.slice(0, 7);
        const style = this.#veil.style;
        style.setProperty("--window", opaque(settings.window_color));
        style.setProperty("--border", settings.border_color);
        style.setProperty("--text", settings.text_color);
        style.setProperty("--accent", settings.accent_color);
        style.setProperty("--highlight", `${opaque(settings.accent_color)}38`);
        style.setProperty("--font", fontStack(family));
        new ResizeObserver(([{ contentRect: { width, height } }]) =>
            style.setProperty("--unit", `${Math.max(leastUnitPixels, Math.min(width / 960, height / 540))}px`))
            .observe(element("area"));

        this.#veil.addEventListener("keydown", event => this.#press(event));
        // The keys stay with the list wherever the veil is clicked.
        this.#veil.addEventListener("mousedown", event => event.target === this.#list || event.preventDefault());
        this.#veil.addEventListener("contextmenu", event => {
            event.preventDefault();
            this.back();
        });
    }

    get isOpen() {
        return !this.#veil.hidden;
    }

    get leadsBack() {
        return this.#back !== undefined;
    }

    /**
     * @param {string} heading
     * @param {Line[]} lines
     * @param {{first?: number, back?: () => void}} options
     */
    open(heading, lines, { first = 0, back }) {
        this.#lines = lines;
        this.#back = back;
        this.#current = -1;
        element("heading").textContent = heading;
        this.#list.replaceChildren();
        lines.forEach((line, index) => {
            const button = Object.assign(document.createElement("button"), { textContent: line.label, tabIndex: -1 });
            button.classList.toggle("route", line.isRoute === true);
            button.setAttribute("role", "menuitem");
            button.addEventListener("click", line.choose);
            button.addEventListener("pointermove", () => this.#goTo(index));
            this.#list.append(button);
        });
        this.#veil.hidden = false;
        this.say("");
        this.#goTo(first);
    }

    close() {
        this.#veil.hidden = true;
    }

    back() {
        this.#back?.();
    }

    /** @param {string} trouble */
    say(trouble) {
        element("trouble").textContent = trouble;
    }

    focus() {
        const button = /** @type {HTMLElement | undefined} */ (this.#list.children[this.#current]);
        button?.focus({ preventScroll: true });
        button?.scrollIntoView({ block: "nearest" });
    }

    /** @param {number} index */
    #goTo(index) {
        if (index === this.#current)
            return;
        this.#list.children[this.#current]?.setAttribute("tabindex", "-1");
        this.#list.children[index]?.setAttribute("tabindex", "0");
        this.#current = index;
        this.focus();
        this.#lines[index]?.highlight?.();
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const key = keyOf(event);
        if (!key)
            return;
        event.preventDefault();
        const count = this.#lines.length;
        if (key === "up" || key === "down")
            this.#goTo((this.#current + (key === "up" ? count - 1 : 1)) % count);
        else if (key === "confirm" && !event.repeat)
            this.#lines[this.#current].choose();
        else if (key === "back")
            this.back();
    }
}
