// Passes keyboard, mouse, touch and gamepad input to the stage.

import { element } from "./element.mjs";
import { words } from "./language.mjs";
import { attachGamepads } from "./gamepad.mjs";

/** @typedef {import("../module/battlewright.mjs").Stage} Stage */
/** @typedef {import("../module/battlewright.mjs").Key} Key */

/** @type {Map<string, Key>} */
const keys = new Map([
    ["ArrowUp", "up"], ["ArrowDown", "down"], ["ArrowLeft", "left"], ["ArrowRight", "right"], ["Enter", "confirm"],
    [" ", "confirm"], ["Escape", "back"], ["Backspace", "back"], ["r", "run"], ["R", "run"],
    ["i", "inspect"], ["I", "inspect"],
]);
const wheelPixelsALine = 100;
const swipePixelsALine = 28;
const furthestTapPixels = 12;

/** @param {"keys" | "touch" | "pad"} means What the player last played with. */
function noteMeans(means) {
    document.body.dataset.means = means;
    if (element("hint").textContent !== words[`${means}_hint`])
        element("hint").textContent = words[`${means}_hint`];
}

export const playsByTouch = () => document.body.dataset.means === "touch";

/** @param {KeyboardEvent} event */
export const keyOf = event => (event.ctrlKey || event.altKey || event.metaKey ? undefined : keys.get(event.key));

/**
 * @param {HTMLElement} canvas
 * @param {import("./painter.mjs").Painter} painter
 * @param {(input: (stage: Stage) => void) => void} act Gives the input to the stage, if one is being played.
 */
export function attachControls(canvas, painter, act) {
    noteMeans(matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
    addEventListener("pointerdown", event => noteMeans(event.pointerType === "touch" ? "touch" : "keys"), { capture: true });
    addEventListener("keydown", () => noteMeans("keys"), { capture: true });
    attachGamepads(key => {
        const focused = element("overlay").hidden ? canvas : element("lines");
        focused.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
        noteMeans("pad");
    });

    addEventListener("keydown", event => {
        const key = keyOf(event);
        if (!key || (event.target !== canvas && event.target !== document.body))
            return;
        event.preventDefault();
        act(stage => stage.press(key));
    });

    let wheeled = 0;
    canvas.addEventListener("wheel", event => {
        if (event.ctrlKey)
            return;
        event.preventDefault();
        const inPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
        wheeled += inPixels ? event.deltaY / wheelPixelsALine : Math.sign(event.deltaY);
        const lines = Math.trunc(wheeled);
        wheeled -= lines;
        act(stage => stage.wheel(painter.pointOf(event), lines));
    }, { passive: false });
    canvas.addEventListener("contextmenu", event => event.preventDefault());

    // A touch chooses only when the finger lifts, since it may be the start of a swipe, which scrolls.
    /** @type {{down: PointerEvent, swipes: boolean, lines: number} | undefined} */
    let touch;
    canvas.addEventListener("pointerdown", event => {
        if (event.pointerType === "touch") {
            touch = event.isPrimary ? { down: event, swipes: false, lines: 0 } : undefined;
            // A timed press cannot wait for the finger to lift.
            act(stage => {
                if (stage.read().awaitsPress) {
                    touch = undefined;
                    stage.press("confirm");
                }
            });
        } else if (event.button === 0) {
            act(stage => stage.click(painter.pointOf(event)));
        } else if (event.button === 2) {
            act(stage => stage.press("back"));
        }
    });
    canvas.addEventListener("pointermove", event => {
        if (event.pointerType !== "touch") {
            act(stage => stage.hover(painter.pointOf(event)));
        } else if (touch) {
            const from = painter.pointOf(touch.down);
            const lines = Math.trunc((touch.down.y - event.y) / swipePixelsALine) - touch.lines;
            touch.lines += lines;
            touch.swipes ||= Math.hypot(event.x - touch.down.x, event.y - touch.down.y) > furthestTapPixels;
            act(stage => stage.wheel(from, lines));
        }
    });
    // Otherwise the tap would also click whatever menu it has just opened.
    canvas.addEventListener("touchend", event => event.cancelable && event.preventDefault());
    canvas.addEventListener("pointerup", event => {
        if (event.pointerType === "touch" && touch && !touch.swipes)
            act(stage => stage.click(painter.pointOf(event)));
        touch = undefined;
    });
}
