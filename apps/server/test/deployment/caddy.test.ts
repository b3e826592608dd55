import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { runExampleBot } from "../support/example-bot.ts";
import { ownFolder, preloading } from "../support/operator.ts";
import { freePort } from "../support/server.ts";
import { makeCertificate, service } from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

const DOMAIN = "dice.example";

const CADDYFILE = new URL("../../../../deploy/Caddyfile", import.meta.url).pathname;

const onLoopback = (port) => `127.0.0.1:${port}`;

async function run(program, args, port, env) {
  const running = await service({ program, args, port, options: { env } });
  onTestFinished(() => running.stop());
}

const download = (options) =>
  new Promise((resolve, reject) => get(options, (answer) => resolve(text(answer))).on("error", reject));

const HOW_TO_GET = "on Debian or Ubuntu `apt-get install caddy pebble openssl`";

describeWith(["caddy", "pebble", "pebble-challtestsrv", "openssl"], HOW_TO_GET, "The shipped Caddyfile", () => {
  it("gets a certificate by itself, and carries a game over verified https", async () => {
    const folder = ownFolder();
    const [acme, roots, dns, dnsAdmin, http, https] = await Promise.all(Array.from({ length: 6 }, freePort));
    const inFolder = (name, content) => {
      writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
      return join(folder, name);
    };
    const server = await ownServer({ TRUST_PROXY: "on", RATE_LIMITS: "on" });

    const onlyDns = ["-http01", "", "-https01", "", "-tlsalpn01", "", "-defaultIPv6", ""];
    await run(
      "pebble-challtestsrv",
      [...onlyDns, "-dns01", onLoopback(dns), "-management", onLoopback(dnsAdmin)],
      dnsAdmin,
    );
    const { key: privateKey, cert: certificate } = makeCertificate(folder);
    const listening = { listenAddress: onLoopback(acme), managementListenAddress: onLoopback(roots) };
    const pebble = inFolder("pebble.json", {
      pebble: { ...listening, certificate, privateKey, httpPort: http, tlsPort: https },
    });
    const prompt = { PEBBLE_VA_NOSLEEP: 1, PEBBLE_WFE_NONCEREJECT: 0 };
    await run("pebble", ["-config", pebble, "-dnsserver", onLoopback(dns)], acme, prompt);

    // Only the authority and the ports differ from a real machine's.
    const options = `{
      admin off
      default_bind 127.0.0.1
      http_port ${http}
      https_port ${https}
      cert_issuer acme {
        dir https://localhost:${acme}/dir
        trusted_roots ${certificate}
        disable_tlsalpn_challenge
      }
    }
    import ${CADDYFILE}`;
    const env = { HOME: folder, DOMAIN, UPSTREAM: onLoopback(server.port) };
    await run("caddy", ["run", "--config", inFolder("Caddyfile", options)], https, env);

    const ca = await download({ host: "localhost", port: roots, path: "/roots/0", ca: readFileSync(certificate) });
    const request = { host: "127.0.0.1", servername: DOMAIN, port: https, headers: { host: DOMAIN }, ca };
    await expect
      .poll(() => download({ ...request, path: "/KWMP" }))
      .toContain(`og:image" content="https://${DOMAIN}/preview.jpg"`);
    expect(JSON.parse(await download({ ...request, path: "/api/address" }))).toEqual({ url: null });
    await expect(download({ ...request, ca: undefined, agent: false })).rejects.toThrow(/certificate/);

    const resolving = preloading(`
      import dns from "node:dns";
      const { lookup } = dns;
      dns.lookup = (_name, ...rest) => lookup("127.0.0.1", ...rest);
    `);
    const trusting = { nodeFlags: resolving, env: { NODE_EXTRA_CA_CERTS: inFolder("root.pem", ca) } };
    expect(await runExampleBot(`https://${DOMAIN}:${https}`, trusting)).toMatch(/\w/);
  });
});
