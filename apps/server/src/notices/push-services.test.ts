import { createECDH } from "node:crypto";
import { expect, it } from "vitest";
import { isDeliverable } from "./push-services.ts";

const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };

it.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["https://push.example/a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example/a", false],
  ["https://fcm.googleapis.com@other.example/a", false],
  ["https://me@fcm.googleapis.com/a", false],
  ["https://notpush.apple.com/a", false],
  ["https://push.example:444/a", false],
  ["push.example", false],
])("judges %s as %s", (endpoint, isAllowed) => {
  expect(isDeliverable({ endpoint, keys }, ["https://push.example"])).toBe(isAllowed);
});

it.each([{ p256dh: `B${"A".repeat(86)}` }, { p256dh: "" }, { auth: "short" }])("refuses the keys %j", (wrong) => {
  expect(
    isDeliverable({ endpoint: "https://push.example/a", keys: { ...keys, ...wrong } }, ["https://push.example"]),
  ).toBe(false);
});
