// Stands in for Cloudflare's program and its service: it prints what `cloudflared tunnel --url` prints, and proxies on
// loopback. The file `script` in STAND_IN_FOLDER says how each run goes, one word a run; `runs` gets a line for each.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";

if (process.argv.includes("--version")) {
  console.log("cloudflared version 2026.1.0");
  process.exit();
}

const inFolder = (name) => join(process.env.STAND_IN_FOLDER, name);
const linesOf = (name) => (existsSync(inFolder(name)) ? readFileSync(inFolder(name), "utf8").trim().split("\n") : []);
const run = linesOf("runs").length;
const fate = linesOf("script")[run] ?? "connects";
const origin = new URL(process.argv[process.argv.indexOf("--url") + 1]);
const hostname = `made-up-words-${run}.trycloudflare.com`;

const say = (level, words) => console.error(`${new Date().toISOString().slice(0, 19)}Z ${level} ${words}`);

function fail(words) {
  console.error(words);
  process.exit(1);
}

const forwarded = (headers) => ({
  ...headers,
  host: hostname,
  "x-forwarded-for": [headers["x-forwarded-for"], "203.0.113.9"].filter(Boolean).join(),
  "x-forwarded-proto": "https",
});

const edge = createServer((incoming, response) => {
  const options = { method: incoming.method, path: incoming.url, headers: forwarded(incoming.headers) };
  const onward = request(origin, options, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(onward.on("error", () => response.writeHead(502).end()));
}).on("upgrade", ({ url, headers }, near) => {
  const lines = Object.entries(forwarded(headers)).map(([name, value]) => `${name}: ${value}\r\n`);
  const far = connect(origin.port, origin.hostname).on("error", () => near.destroy());
  far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
  near.on("error", () => far.destroy());
  near.pipe(far).pipe(near);
});

const connected = () => say("INF", "Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=http2");

// The real one takes 30 s over these.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => say("INF", "Initiating graceful shutdown"));
process.on("SIGUSR1", connected);
process.on("SIGWINCH", () => say("INF", "Unregistered tunnel connection connIndex=0 event=0"));
process.on("SIGUSR2", () =>
  say("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'),
);

edge.listen(0, "127.0.0.1", () => {
  appendFileSync(inFolder("runs"), `${JSON.stringify({ pid: process.pid, port: edge.address().port, hostname })}\n`);
  say("INF", "Requesting new quick Tunnel on trycloudflare.com...");
  if (fate === "offline")
    fail('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host');
  if (fate === "limited") {
    say("ERR", 'Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"');
    fail("failed to unmarshal quick Tunnel");
  }
  say("INF", `|  https://${hostname}  |`);
  if (fate === "connects") connected();
  else
    say("ERR", 'Unable to establish connection with Cloudflare edge error="dial tcp 198.41.200.13:7844: i/o timeout"');
});
