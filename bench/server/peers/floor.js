// The least that any server must do for a move: read one message, write 30 bytes to four sockets.
import { WebSocketServer } from "ws";

const { HOST: host, PORT: port } = process.env;
const PATCH = Buffer.alloc(30);
const tables = new Map();

new WebSocketServer({ host, port }, () => console.log(`${host}:${port}`)).on("connection", (socket, { url }) => {
  const table = tables.get(url) ?? [];
  tables.set(url, table);
  table.push(socket);
  socket.on("message", () => {
    for (const seat of table) seat.send(PATCH);
  });
});
