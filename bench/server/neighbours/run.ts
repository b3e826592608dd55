// One load's clients, in a process of their own: it sets up, waits for the word, and reports its outcome.
import { once } from "node:events";
import { setPriority } from "node:os";
import { LOADS } from "./loads.ts";

const [name, settings] = process.argv.slice(2);
const { games, ...server } = JSON.parse(settings);
const load = LOADS[name];

// On two cores it would otherwise take the quiet table's, which a thousand phones do not.
setPriority(10);
process.on("disconnect", () => process.exit());

const run = await load.prepare(server, games[load.needsGameOf]);
process.send("ready");
await once(process, "message");
process.send(await run());
