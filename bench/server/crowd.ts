// The spectators of one table, in a process of their own.
import { repeat } from "./load.ts";
import { enter } from "./systems/dice-night.ts";

const [url, code, count] = process.argv.slice(2);
const rooms = await repeat(Number(count), () => enter({ url }, code, { watch: true }));
process.on("message", () => process.send(rooms.filter(({ connection }) => connection.isOpen).length));
process.on("disconnect", () => process.exit());
process.send("seated");
