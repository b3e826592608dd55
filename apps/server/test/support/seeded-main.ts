// The server with dice that a test chooses. The built command has no way to this.
import { seededChance } from "@dice-night/table/test-kit";
import { serve } from "../../src/cli/serve.ts";
import { readSettings } from "../../src/settings.ts";
import { fairChance } from "../../src/table-services.ts";

const seeded = seededChance(Number(process.env.DICE_SEED ?? 1));

process.on("message", (rolls) => {
  seeded.loaded = rolls;
  process.send("loaded");
});

/** Of a loaded roll, a player who takes one die gets the first. */
const dice = (fairness, moveIndex, count) => seeded.dice(fairness, moveIndex, count).slice(0, count);

const pageFolder = process.argv[2];
await serve(readSettings(process.env), pageFolder, {
  chance: { ...fairChance, dice },
  online: process.env.ONLINE === "on",
});
