// The player's options, which the browser keeps from one visit to the next.

import { words } from "./language.mjs";
import { everywhere, recall, remember } from "./storage.mjs";

/** @type {("normal" | "fast" | "off")[]} */
const speeds = ["normal", "fast", "off"];
const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {{muted?: boolean, speed?: number, fixedPresses?: boolean, reducedMotion?: boolean}} */
const chosen = { ...recall("options", everywhere) };

export const isMuted = () => chosen.muted === true;

/** For Stage.setOptions. Reduced motion follows the browser until the player chooses. */
export const stageOptions = () => ({
    sequences: speeds[chosen.speed ?? 0] ?? "normal",
    timedPresses: !chosen.fixedPresses,
    reducedMotion: chosen.reducedMotion ?? wantsLessMotion.matches,
});

/**
 * A line for each option, which gives it its next value.
 * @param {(line: number) => void} onChange
 * @returns {import("./menu.mjs").Line[]}
 */
export function optionLines(onChange) {
    const { sequences, timedPresses, reducedMotion } = stageOptions();
    const word = (/** @type {boolean} */ on) => (on ? "on" : "off");
    return [
        { label: words[`sound_${word(!isMuted())}`], next: { muted: !isMuted() } },
        { label: words[`sequences_${sequences}`], next: { speed: (speeds.indexOf(sequences) + 1) % speeds.length } },
        { label: words[`presses_${word(timedPresses)}`], next: { fixedPresses: timedPresses } },
        { label: words[`reduced_motion_${word(reducedMotion)}`], next: { reducedMotion: !reducedMotion } },
    ].map(({ label, next }, line) => ({
        label,
        choose: () => {
            remember("options", Object.assign(chosen, next), everywhere);
            onChange(line);
        },
    }));
}
