// `npm run bench` runs every scenario, `npm run bench -- throughput latency` only those named.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus, totalmem } from "node:os";
import { costByPace, earlyThroughput, latency, memory, throughput } from "./scenarios/compare.ts";
import { churn, longerGames, moreTables } from "./scenarios/growth.ts";
import { lastingTable } from "./scenarios/lasting.ts";
import { neighbours } from "./scenarios/neighbours.ts";
import { party, partyPage } from "./scenarios/party.ts";
import { failover, shutdown } from "./scenarios/recovery.ts";
import { manyTables, spectators } from "./scenarios/scale.ts";
import * as storage from "./scenarios/storage.ts";

const SCENARIOS = {
  throughput,
  earlyThroughput,
  costByPace,
  latency,
  memory,
  manyTables,
  spectators,
  neighbours,
  party,
  partyPage,
  moreTables,
  longerGames,
  churn,
  lastingTable,
  shutdown,
  failover,
  ...storage,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) {
  console.error(`Unknown scenario "${unknown}". The scenarios are ${Object.keys(SCENARIOS).join(", ")}.`);
  process.exit(1);
}

if (process.send) {
  // The stock client warns of every socket that a scenario ends on purpose.
  console.warn = () => {};
  console.table(await SCENARIOS[named[0]]());
  process.exit();
}

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`,
);
for (const name of named.length > 0 ? named : Object.keys(SCENARIOS)) {
  console.log(`\n${name}`);
  // Each has a load process of its own, which would otherwise stall to collect the last one's garbage.
  const [status] = await once(fork(new URL(import.meta.url), [name]), "exit");
  if (status !== 0) process.exitCode = 1;
}
