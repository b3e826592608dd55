import { expect, it } from "vitest";
import { checkOn } from "./transport.ts";

/** What is done to a socket at each round, after so many bytes have been read from it and written to it. */
function roundsOf(traffic, { answers = false } = {}) {
  const wire = { bytesRead: 0, bytesWritten: 0 };
  const socket = { wire, pingCount: 0, read: 0, written: 0 };
  return traffic.map(([read, written]) => {
    let done = "nothing";
    socket.terminate = () => (done = "end");
    socket.ping = () => (done = "ping");
    wire.bytesRead += read;
    wire.bytesWritten += written;
    checkOn(socket);
    if (done === "ping") wire.bytesWritten += 2;
    if (done === "ping" && answers) [wire.bytesRead, socket.pingCount] = [wire.bytesRead + 6, 0];
    return done;
  });
}

const [BUSY, IDLE, ONLY_SENDS, ONLY_GETS] = [
  [12, 20],
  [0, 0],
  [12, 0],
  [0, 20],
];

it("spares a busy socket its pings, and ends it in the second round after it has gone silent", () => {
  expect(roundsOf([BUSY, BUSY, BUSY, ONLY_GETS, ONLY_GETS])).toEqual(["nothing", "nothing", "nothing", "ping", "end"]);
});

it.each([[IDLE], [ONLY_SENDS], [ONLY_GETS]])("keeps pinging a socket with the traffic %j, and keeps it", (traffic) => {
  expect(roundsOf([traffic, traffic, traffic, traffic], { answers: true })).toEqual(["ping", "ping", "ping", "ping"]);
});
