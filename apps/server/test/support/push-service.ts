import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { decrypt } from "http_ece";
import { onTestFinished } from "vitest";

/** Who signed a request, and what they claim, where the signature holds. */
function senderOf({ authorization }) {
  const [, signed, signature, key] = /^vapid t=(\S+)\.([\w-]+), ?k=(\S+)$/.exec(authorization);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const holds = verify(
    "sha256",
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return holds && { key, ...JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}

/** A push service on loopback, for the running test. It also holds its subscribers' keys, and so reads what it is sent. */
export async function ownPushService(port = 0) {
  const subscribers = new Map();
  const service = {
    received: [],
    /** A test puts its own here to fail, or never to answer. */
    answer: (response) => response.writeHead(201).end(),

    subscribe(name) {
      const privateKey = createECDH("prime256v1");
      const keys = { p256dh: privateKey.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
      subscribers.set(`/${name}`, { privateKey, authSecret: keys.auth });
      return { endpoint: `${service.origin}/${name}`, expirationTime: null, keys };
    },
  };
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const text = String(decrypt(await buffer(request), { version: "aes128gcm", ...subscribers.get(url) }));
    service.received.push({ to: url.slice(1), text, notice: JSON.parse(text), headers, sender: senderOf(headers) });
    service.answer(response);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(service, { origin: `http://127.0.0.1:${server.address().port}` });
}
