import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { newToken } from "./support/client.ts";
import { browser, everythingStored } from "./support/lasting.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer({ COPIES_MB: 1, PUBLIC_URL: "https://dice.example" });

async function withCopy(copy) {
  const [phone, token] = [browser(server), newToken()];
  await phone.send({ token, revision: 0 });
  const { revision } = await phone.send({ token, revision: 0, copy });
  return { phone, token, revision };
}

it("sets a cookie for this route alone, from its own pages alone, and none for a browser that has nothing", async () => {
  const [phone, token] = [browser(server), newToken()];
  expect([await phone.send({}), phone.cookie]).toEqual([{ status: 200, keep: true, revision: 0 }, undefined]);
  await phone.send({ token }, { Origin: server.url });
  expect(phone.setCookie).toMatch(/Max-Age=34560000; Path=\/api\/device; Expires=[^;]+; HttpOnly; SameSite=Strict$/);
  await phone.send({ token }, { Origin: "https://dice.example" });
  expect(phone.setCookie).toContain("Secure");
  for (const headers of [
    { Origin: "https://other.example" },
    { "Sec-Fetch-Site": "same-site" },
    { "Content-Type": "text/plain" },
  ])
    expect(await phone.send({}, headers)).toMatchObject({ status: 403, reason: "otherOrigin" });
  expect((await fetch(`${server.url}/api/device`, { headers: { Cookie: phone.cookie } })).status).toBe(405);
});

it("gives a wiped browser its token and copy before it takes any, and neither to the token alone or to the database", async () => {
  const { phone, token, revision } = await withCopy("Zacharias won");
  const back = { token, revision, copy: "Zacharias won" };
  expect(await phone.send({ token: newToken(), copy: "Nothing yet" })).toMatchObject(back);
  expect(await phone.send({ token, revision: revision - 1, copy: "From the app" })).toMatchObject(back);
  expect(await phone.send({ token, revision })).toEqual({ status: 200, token, keep: true, revision });
  const thief = browser(server);
  for (const _try of [1, 2]) expect(await thief.send({ token })).toMatchObject({ revision: 0 });
  expect(await everythingStored({ DATA_DIR: server.dataDir })).not.toMatch(
    new RegExp(`Zacharias|${phone.cookie.split(/[=.]/).slice(1, 3).join("|")}`),
  );

  const own = newToken();
  expect(await phone.send({ token: own, revision: 0 }), "a page that knows who it is").toMatchObject({
    token: own,
    revision: 0,
  });
});

it("deletes a copy and keeps none, also after a wipe, until it is asked to again", async () => {
  const { phone, token } = await withCopy("Mine");
  await phone.send({ token, revision: 0, keep: false });
  await phone.send({ token, revision: 0, copy: "Again" });
  expect(await phone.send({})).toEqual({ status: 200, token, keep: false, revision: 0 });
  expect(await phone.send({ token, revision: 0, keep: true, copy: "Again" })).toMatchObject({ isStored: true });
});

it("refuses a copy over 1 MB or over the quota, and keeps the one that it has", async () => {
  const noise = () => randomBytes(450_000).toString("base64");
  const [large, small] = [await withCopy(noise()), await withCopy("Small")];
  const store = ({ phone, token, revision }, copy) => phone.send({ token, revision, copy });
  expect([
    await store(small, "é".repeat(500_001)),
    await store(small, noise()),
    await store(large, "Less"),
  ]).toMatchObject([{ status: 413 }, { status: 507, reason: "noRoom" }, { isStored: true }]);
  expect((await small.phone.send({})).copy).toBe("Small");
});
