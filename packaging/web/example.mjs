// Has a bot play a troop in Node, and prints each battle's outcome and hash. With one run, it prints the log too.
//     node example.mjs PACK [--troop KEY] [--turns rounds|atb|ctb|charge] [--seed N] [--runs N]

import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { load } from "./module/battlewright.mjs";

/** @type {{type: "string"}} */
const text = { type: "string" };

try {
    const { values, positionals } =
        parseArgs({ allowPositionals: true, options: { troop: text, turns: text, seed: text, runs: text } });
    const engine = await load();
    const pack = await engine.openPack(await readFile(positionals[0]));
    const runs = BigInt(values.runs ?? 1);
    for (let run = 0n; run < runs; ++run) {
        const battle = pack.battle({ troop: values.troop, turns: values.turns, seed: BigInt(values.seed ?? 1) + run });
        for (let awaiting; (awaiting = battle.advance()) !== "nothing";) {
            if (awaiting !== "time")
                battle.submit(battle.suggest());
        }
        for (const { line, headline } of runs === 1n ? battle.takeEvents() : []) {
            if (line)
                console.log(headline ? line : `  ${line}`);
        }
        const { outcome, hash } = battle.result();
        console.log(outcome, hash);
        battle.free();
    }
} catch (error) {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
}
