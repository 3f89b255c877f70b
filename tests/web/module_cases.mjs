// node module_cases.mjs RUNTIME PACK [CASE] runs one case on the starter sample, or lists them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [runtime, packPath, chosen] = process.argv.slice(2);
const part = (/** @type {string} */ name) => import(pathToFileURL(`${runtime}/module/${name}.mjs`).href);
const engine = await (await part("battlewright")).load();
const file = readFileSync(packPath);
const pack = await engine.openPack(file);
const header = readFileSync(new URL("../../engine/capi/battlewright.h", import.meta.url), "utf8")
    .replace(/\/\*.*?\*\//gs, "");
const host = { textWidth: (/** @type {string} */ text) => text.length * 10 };

/** @typedef {import("../../packaging/web/module/battlewright.mjs").Battle} Battle */

/** @param {Battle} battle */
function toMenu(battle) {
    while (battle.advance() === "time");
    return battle;
}

/** @param {Battle} battle */
function playOut(battle) {
    for (let awaiting; (awaiting = battle.advance()) !== "nothing";) {
        if (awaiting !== "time")
            battle.submit(battle.suggest());
    }
    return battle;
}

/**
 * @param {number} size
 * @param {Record<number, number>} fields By their offsets.
 */
function zipRecord(size, fields) {
    const bytes = Buffer.alloc(size);
    Object.entries(fields).forEach(([at, value]) => bytes.writeUInt32LE(value, Number(at)));
    return bytes;
}

/** @param {[string, Buffer][]} entries Every size and offset goes in a Zip64 record. */
function zip64Of(entries) {
    const full = 0xffffffff;
    /** @type {Buffer[][]} */
    const [body, rows] = [[], []];
    let offset = 0;
    for (const [name, data] of entries) {
        const checksum = data.length > 0 ? gzipSync(data).subarray(-8).readUInt32LE() : 0;
        rows.push(zipRecord(46, { 0: 0x02014b50, 16: checksum, 20: full, 24: full, 28: name.length, 30: 28, 42: full }),
                  Buffer.from(name), zipRecord(28, { 0: 1, 2: 24, 4: data.length, 12: data.length, 20: offset }));
        body.push(zipRecord(30, { 0: 0x04034b50 }), data);
        offset += 30 + data.length;
    }
    const directory = Buffer.concat(rows);
    return Buffer.concat([Buffer.concat(body), directory,
                          zipRecord(56, { 0: 0x06064b50, 32: entries.length, 40: directory.length, 48: offset }),
                          zipRecord(20, { 0: 0x07064b50, 8: offset + directory.length }),
                          zipRecord(22, { 0: 0x06054b50, 8: full, 12: full, 16: full })]);
}

/** @param {Record<string, string>} entries Stored, under headers that hold only what the reader looks at. */
function zipOf(entries) {
    let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
    for (const [name, text] of Object.entries(entries)) {
        const data = Buffer.from(text);
        const checksum = gzipSync(data).subarray(-8).readUInt32LE();
        const row = { 0: 0x02014b50, 16: checksum, 20: data.length, 24: data.length, 28: name.length, 42: body.length };
        directory = Buffer.concat([directory, zipRecord(46, row), Buffer.from(name)]);
        body = Buffer.concat([body, zipRecord(30, { 0: 0x04034b50 }), data]);
    }
    return Buffer.concat([body, directory, zipRecord(22, { 0: 0x06054b50, 12: directory.length, 16: body.length })]);
}

/** @param {string} content */
function packOf(content) {
    const hash = createHash("sha256").update(content).digest("hex");
    const manifest = JSON.stringify({ format: "battlewright-pack", version: 1, content_hash: hash });
    return zipOf({ "manifest.json": manifest, "content.json": content });
}

/** @type {Record<string, () => unknown>} */
const cases = {
    async "the layouts are the header's"() {
        const snake = (/** @type {string} */ name) => name.replace(/[A-Z]/g, letter => `_${letter.toLowerCase()}`);
        const sizes = { double: 8, int64_t: 8, int32_t: 4, uint32_t: 4, bw_rect: 32, bw_choice: 32 };
        let checked = 0;
        for (const [name, { members, words }] of Object.entries(await part("structs"))) {
            if (!members && !words)
                continue;
            const body = header.match(new RegExp(`\\{([^{}]*)\\} bw_${snake(name)};`))[1];
            const declared = words
                ? [...body.matchAll(/BW_[A-Z]+_(\w+) = (\d+)/g)].map(([, word, at]) => [word.toLowerCase(), +at])
                : [...body.matchAll(/(\S+) (\w+);/g)].map(
                    ([, type, member]) => [member, type.endsWith("*") ? 4 : sizes[type] ?? 8]);
            const ours = words ? words.map((word, at) => [word, at])
                               : Object.entries(members).map(([member, { size }]) => [snake(member), size]);
            assert.deepEqual(ours, declared);
            ++checked;
        }
        assert(checked > 20);
    },

    "every function of the header is reached"() {
        const module = ["battlewright", "machine"].map(name => readFileSync(`${runtime}/module/${name}.mjs`)).join();
        const unreached = [...header.matchAll(/BW_API [^(#]*?(bw_\w+)\(/g)].map(match => match[1])
            .filter(name => !module.includes(`"${name}"`) && !name.endsWith("_free"));
        assert.deepEqual(unreached, ["bw_pack_open_file", "bw_pack_open_memory", "bw_pack_asset"]);
    },

    "a choice is taken from the menu"() {
        const battle = toMenu(pack.battle({ heroes: ["ada"], level: 30, turns: "ctb", seed: 5 }));
        const [ada] = battle.battlers();
        assert.deepEqual([ada.name, ada.level, ada.hero, battle.read().turns], ["Ada", 30, true, "ctb"]);
        const attack = battle.options().find(option => option.key === "attack");
        const choice = { ...attack.choice, target: attack.targets[1] };
        assert.throws(() => battle.check({ ...choice, target: 99 }), { name: "BattlewrightError" });
        assert.equal(battle.forecast()[0].battler, 0);
        assert.notDeepEqual(battle.forecast(choice), battle.forecast());
        battle.takeEvents();
        battle.submit(choice);
        const hit = toMenu(battle).takeEvents().find(event => event.type === "damage");
        assert.deepEqual([hit.actor, hit.target], [0, choice.target]);
        assert.equal(hit.value, battle.battlers()[choice.target].life);
    },

    "copies, saves and replays go on alike"() {
        const battle = toMenu(pack.battle({ seed: 2n ** 64n - 1n }));
        const others = [battle.copy(), pack.restoreBattle(battle.save())];
        const { hash } = playOut(battle).result();
        assert.equal(JSON.parse(battle.replay()).seed, "18446744073709551615");
        for (const other of [...others, pack.battleFromReplay(battle.replay())])
            assert.equal(playOut(other).result().hash, hash);
    },

    "a party is carried, changed and saved"() {
        const party = pack.partyFromJSON({ ...playOut(pack.battle()).party().toJSON(), money: 77 });
        assert.equal(pack.battle({ carried: pack.restoreParty(party.save()) }).read().money, 77);
    },

    "a party is changed between fights, and a wrong change is refused"() {
        const route = pack.route({ route: "lane", seed: 4 });
        const order = () => route.party().toJSON().heroes.map(hero => hero.key);
        const [first, second] = order();
        route.changeParty({ change: "swap", hero: first, target: second });
        assert.deepEqual(order().slice(0, 2), [second, first]);
        assert.throws(() => route.changeParty({ change: "equip", hero: first, key: "nothing" }), { code: "refused" });
        assert.throws(() => route.retry("fight"), { code: "state" });
        route.readyParty();
        assert.equal(pack.restoreRoute(route.save()).read().hash, route.read().hash);
        const stage = pack.replayStage(route.replay(), host);
        stage.tick(60);
        assert.equal(stage.route().read().hash, route.read().hash);
        assert.throws(() => stage.retry("last_rest"), { code: "state" });
    },

    "a language changes names and no hash"() {
        const hash = () => playOut(pack.battle({ seed: 3 })).result().hash;
        const before = hash();
        assert.throws(() => pack.setLanguage(["de", "fr-CA"]), { code: "not_found" });
        pack.setLanguage(["de", "pseudo"]);
        const seen = [pack.language(), pack.name("heroes", "ada"), pack.battle().battlers()[0].name, hash()];
        pack.setLanguage("en-GB");
        assert.deepEqual(seen, ["pseudo", "[Ädà]", "[Ädà]", before]);
        assert.equal(pack.name("heroes", "ada"), "Ada");
    },

    "a route is walked and saved"() {
        const route = pack.route({ route: "lane", seed: 4 });
        while (route.read().status === "walking") {
            route.step(route.path()[0]);
            if (route.read().status === "fighting")
                route.finishBattle(playOut(route.battle()));
        }
        assert.deepEqual([route.read().status, route.read().fights], ["arrived", 1]);
        assert.equal(pack.restoreRoute(route.save()).read().hash, route.read().hash);
        assert.equal(JSON.parse(route.replay()).walk_hash, route.read().hash);
    },

    "a stage plays the same battle"() {
        const battle = pack.battle({ seed: 9 });
        const stage = battle.stage(host);
        stage.autoPlay("sensible");
        stage.tick(60);
        assert(stage.draw().items.some(item => item.shape === "text" && item.text === "Ada" && item.rect.width === 30));
        while (stage.read().outcome === "undecided")
            stage.tick(600);
        assert.equal(stage.battle().result().hash, playOut(battle).result().hash);
    },

    "mistakes have a code, and the engine goes on"() {
        assert.throws(() => pack.battle({ troop: "nobody" }), { code: "not_found", message: /nobody/ });
        for (const setup of [{ seed: -1 }, { seed: 1.5 }, { seed: 2n ** 64n }, { turns: "fast" }, { troop: {} }])
            assert.throws(() => pack.battle(setup), { code: "argument" });
        assert.throws(() => pack.battle().result(), { code: "state" });
        assert.throws(() => pack.restoreBattle("{}"), { code: "damaged" });
        const failing = pack.battle().stage({ textWidth: () => assert.fail("from the host") });
        assert.throws(() => failing.draw(), /from the host/);
        const freed = pack.battle();
        freed.free();
        freed.free();
        assert.throws(() => freed.advance(), { code: "state" });
        assert.equal(playOut(pack.battle()).result().outcome, "victory");
    },

    async "a pack that is cut or altered anywhere is refused, or unharmed"() {
        const { hash } = playOut(pack.battle()).result();
        const directory = file.indexOf("PK\x01\x02");
        const places = [...Array(60).keys()].flatMap(step => [step * 41, directory + step * 3, file.length - 1 - step]);
        for (const place of places) {
            await assert.rejects(engine.openPack(file.subarray(0, place)), { code: "damaged" });
            const altered = Buffer.from(file);
            altered[place] ^= 0x81;
            const opened = await engine.openPack(altered, { rulesOnly: true })
                .catch(error => assert.match(error.code, /^(damaged|too_large)$/));
            if (opened)
                assert.equal(playOut(opened.battle()).result().hash, hash);
            opened?.free();
        }
    },

    async "a mistake in a formula is caught"() {
        const sound = new TextDecoder().decode(await new (await part("unzip")).Zip(file).read("content.json"));
        const broken = await engine.openPack(packOf(sound.replaceAll("a.atk", "a.oof")), { rulesOnly: true });
        assert.throws(() => broken.battle(), { code: "content", message: /oof/ });
    },

    async "each kind of bad pack is named"() {
        const stating = (/** @type {number} */ size, /** @type {string} */ entry) => {
            const lying = Buffer.from(file);
            lying.writeUInt32LE(size, lying.lastIndexOf(entry) - 46 + 24);
            return lying;
        };
        const art = file.indexOf("IDAT") + 50;
        for (const [bytes, code, message] of [
            [Buffer.from("Not a zip"), "damaged", /not a Battlewright pack/],
            [zipOf({ "notes.txt": "" }), "damaged", /not a Battlewright pack/],
            [file.subarray(0, file.length / 2), "damaged", /cut short/],
            [Buffer.from(file).fill("oops", art, art + 4), "damaged", /assets.* cannot be unpacked/],
            [stating(100, "content.json"), "damaged", /content.json cannot be unpacked/],
            [stating(300 << 20, "content.json"), "too_large", /256 MB/],
            [stating(2 ** 32 - 1, "assets/"), "too_large", /4 GB/],
            [zipOf({ "manifest.json": `{"format": "battlewright-pack", "version": 99}` }), "too_new", /newer/],
            [packOf(`{"assets": [{"key": "a", "hash": "../../escaped"}]}`), "damaged", /lacks assets.*escaped/],
            [packOf("[".repeat(100000)), "damaged", /damaged/],
            ["game.battlepack", "argument", /bytes/],
        ])
            await assert.rejects(engine.openPack(bytes), { code, message });
    },

    async "a pack may be Zip64, with any number of entries"() {
        const { Zip } = await part("unzip");
        /** @type {[string, Buffer][]} */
        const entries = Array.from({ length: 66000 }, (_, index) => [`other/${index}`, Buffer.alloc(0)]);
        for (const name of ["manifest.json", "content.json"])
            entries.push([name, Buffer.from(await new Zip(file).read(name))]);
        const wide = await engine.openPack(zip64Of(entries), { rulesOnly: true });
        assert.equal(playOut(wide.battle()).result().hash, playOut(pack.battle()).result().hash);
    },

    "a stage takes up a route in the middle of its fight"() {
        const route = pack.route({ route: "lane", seed: 4 });
        assert.throws(() => route.stage(host, pack.battle()), { code: "state" });
        route.step(1);
        assert.throws(() => route.stage(host, pack.battle()), { code: "argument" });
        const battle = toMenu(route.battle());
        battle.submit(battle.suggest());
        const stage = route.stage(host, pack.restoreBattle(battle.save()));
        assert.equal(stage.route().replay(stage.battle()), route.replay(battle));
        stage.autoPlay("sensible");
        for (let second = 0; second < 3000 && stage.route().read().fights === 0; ++second)
            stage.tick(60);
        assert.equal(stage.route().read().fights, 1);
    },

    "the example plays a battle"() {
        const printed = execFileSync(process.execPath, [`${runtime}/example.mjs`, packPath, "--seed", "3"]);
        assert(String(printed).endsWith(`Victory\nvictory ${playOut(pack.battle({ seed: 3 })).result().hash}\n`));
    },
};

if (chosen)
    await cases[chosen]();
else
    console.log(Object.keys(cases).join("\n"));
