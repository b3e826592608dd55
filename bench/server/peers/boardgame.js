import { createRequire } from "node:module";
import { shutTheBox } from "./shut-the-box.js";

const { Server, SocketIO } = createRequire(import.meta.url)("boardgame.io/server");
const { HOST: host, PORT: port, DELTA_STATE } = process.env;

const transport = new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } });
const server = Server({ games: [shutTheBox(DELTA_STATE === "true")], origins: [], transport });

// Its `run` takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_port, ready) => listen(Number(port), host, ready);
await server.run(Number(port), () => console.log(`${host}:${port}`));
