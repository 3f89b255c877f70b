// An exported page: unpacks what it carries, and starts the player.

import { load } from "../module/battlewright.mjs";
import { Assets } from "./assets.mjs";
import { element } from "./element.mjs";
import { chooseLanguage } from "./language.mjs";
import { Player } from "./player.mjs";

/** @param {string} id */
function embedded(id) {
    const holder = element(id);
    holder.remove();
    const letters = atob(holder.textContent ?? "");
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < letters.length; ++index)
        bytes[index] = letters.charCodeAt(index);
    return bytes;
}

/** @param {Uint8Array} bytes */
function inflated(bytes) {
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @param {string} weight */
async function addDefaultFont(weight) {
    const packed = embedded(`font${weight}`);
    if (packed.length > 0)
        document.fonts.add(await new FontFace("Inter", await inflated(packed), { weight }).load());
}

async function start() {
    const [engine] = await Promise.all([
        inflated(embedded("engine")).then(load), addDefaultFont("400"), addDefaultFont("600")]);
    const pack = await engine.openPack(embedded("pack"), { rulesOnly: true });
    chooseLanguage(pack);
    const assets = await Assets.of(pack);
    const { troop, route } = document.body.dataset;
    const player = new Player(pack, assets, troop || route ? { troop, route } : undefined);
    element("notice").hidden = true;
    element("bar").hidden = false;
    const follow = () => player.open(new URLSearchParams(location.hash.slice(1)));
    addEventListener("hashchange", follow);
    follow();
}

start().catch(error => {
    element("notice").hidden = false;
    element("notice").textContent = error.name === "BattlewrightError"
        ? error.message
        : `This page is damaged, or the browser is older than 2023. (${error.message})`;
});
