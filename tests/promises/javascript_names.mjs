// node javascript_names.mjs RUNTIME PACK prints each name that the module offers a game, by using it on format 1's pack.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, packPath] = process.argv.slice(2);
const part = (/** @type {string} */ name) => import(pathToFileURL(`${runtime}/module/${name}.mjs`).href);
/** @type {Set<string>} */
const names = new Set();

/**
 * Notes the members of a result, and gives it back.
 * @template T
 * @param {string} path
 * @param {T} value
 */
function gives(path, value) {
    names.add(`${path} is ${Array.isArray(value) ? "array" : typeof value}`);
    for (const [key, member] of typeof value === "object" ? Object.entries(value ?? {}) : [])
        gives(Array.isArray(value) ? `${path}[]` : `${path}.${key}`, member);
    return value;
}

/**
 * An argument that notes which of its members the module reads.
 * @template {object} T
 * @param {string} path
 * @param {T} argument
 */
function watched(path, argument) {
    return new Proxy(argument, {
        get(target, key) {
            names.add(`${path}.${String(key)} is read`);
            return Reflect.get(target, key);
        },
    });
}

const module = await part("battlewright");
for (const [name, exported] of Object.entries(module)) {
    names.add(typeof exported === "function" ? `export ${name}` : `export ${name} = ${exported}`);
    for (let owner = exported.prototype; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
        for (const [member, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
            names.add(`${name}.${member}${typeof value === "function" ? "()" : ""}`);
    }
}
for (const [name, { words }] of Object.entries(await part("structs")))
    words?.forEach((/** @type {string} */ word) => names.add(`${name} may be "${word}"`));
for (const code of (await part("error")).statuses)
    names.add(`BattlewrightError.code may be "${code}"`);
gives("BattlewrightError", new module.BattlewrightError("file", ""));
const manifest = JSON.parse(readFileSync(`${runtime}/module/package.json`, "utf8"));
for (const path of Object.keys(manifest.exports))
    names.add(`package ${manifest.name} exports ${path}`);

const engine = await module.load();
const pack = await engine.openPack(readFileSync(packPath), watched("openPack's options", {}));
const battle = pack.battle(watched("Setup", { troop: "parade" }));
const host = watched("Host", { textWidth: () => 10 });
const stage = battle.stage(host);
for (let awaiting; (awaiting = gives("Battle.advance()", battle.advance())) !== "nothing";) {
    for (const method of ["read", "battlers", "options", "forecast", "takeEvents"])
        gives(`Battle.${method}()`, battle[method]());
    for (const { submenu } of battle.options().filter((/** @type {any} */ option) => option.submenu !== module.none))
        gives("Battle.options()", battle.options(submenu));
    if (awaiting !== "time")
        battle.submit(watched("Choice", gives("Battle.suggest()", battle.suggest("first_attack"))));
}
gives("Battle.result()", battle.result());
gives("Party.toJSON()", battle.party().toJSON());
gives("Route.read()", pack.route().read());
gives("Route.path()", pack.route().path());

stage.autoPlay("first_attack");
for (let second = 0; second < 20; ++second) {
    stage.tick(60);
    for (const method of ["read", "draw", "takeEvents", "takeSounds"])
        gives(`Stage.${method}()`, stage[method]());
}
stage.click(watched("Point", { x: 0, y: 0 }));
console.log([...names].join("\n"));
