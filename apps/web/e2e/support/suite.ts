import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createTable, Guest, newToken } from "../../../server/test/support/client.ts";
import { SEEDED, startServer } from "../../../server/test/support/server.ts";
import { describeIf } from "../../../server/test/support/suite.ts";
import { chromiumPath, HOST, HOW_TO_GET_CHROMIUM, launchChromium, newDevice, shellPath } from "./chromium.ts";

/** Sound keeps three threads awake, so a test asks for it. */
const CHEAP = { fast: true, sound: false };

/** It only ends a wait that has failed: a solve can take many seconds on a busy machine. */
const PATIENCE_MS = 60_000;

/**
 * Tests with a browser and a server of their own, whose dice the tests choose if it is `seeded`. A test fails if one of
 * its pages throws or breaks the content policy. Only a browser that `isWhole` shows notifications.
 */
export function browserSuite(title, { seeded, isWhole, ...env }, defineTests) {
  describeIf(chromiumPath, HOW_TO_GET_CHROMIUM, title, () => {
    let browser = null;
    let faults = [];
    let guests = [];

    const world = {
      /** Opens a page on a new device, whose owner has given `name` before. */
      async visit(path, { name, token, preferences, storage, origin = world.origin, prepare, ...options } = {}) {
        const stored = { preferences: { name, ...CHEAP, ...preferences }, ...(token && { token }), ...storage };
        const device = await newDevice(browser, origin, { storage: stored, ...options });
        device.setDefaultTimeout(PATIENCE_MS);
        device.on("weberror", (error) => faults.push(error.error().stack));
        await device.addInitScript(() =>
          addEventListener("securitypolicyviolation", ({ violatedDirective, sourceFile }) =>
            reportError(new Error(`${sourceFile} breaks the content policy's ${violatedDirective}`)),
          ),
        );
        const page = await device.newPage();
        await prepare?.(page);
        await page.goto(path);
        return page;
      },

      /** A new table, with its host's page in the lobby. */
      async host(table = {}, device = {}) {
        const { code, token } = await createTable(world.server, table);
        const page = await world.join(code, "Kim", { token, ...device });
        return { code, page };
      },

      async join(code, name, device = {}) {
        const page = await world.visit(`/${code}`, { name, ...device });
        await page.locator(".table-screen").waitFor();
        return page;
      },

      /** Someone at the table without a page. */
      async guest(code, name, options = {}) {
        const guest = await Guest.join(world.server, code, { name, token: newToken(), ...options });
        guests.push(guest);
        return guest;
      },
    };

    beforeAll(async () => {
      [world.server, browser] = await Promise.all([
        startServer(env, seeded && { command: SEEDED }),
        launchChromium(isWhole ? chromiumPath : shellPath),
      ]);
      world.origin = `http://${HOST}:${world.server.port}`;
    });

    afterEach(async () => {
      const found = faults;
      await Promise.all([...browser.contexts(), ...guests].map((each) => each.close()));
      [faults, guests] = [[], []];
      if (seeded && world.server.isRunning()) await world.server.loadDice();
      expect(found).toEqual([]);
    });

    afterAll(() => Promise.all([browser?.close(), world.server?.stop()]));

    defineTests(world);
  });
}
