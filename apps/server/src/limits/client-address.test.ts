import { expect, it } from "vitest";
import { clientAddress, proxiesBefore } from "./client-address.ts";

it("believes a proxy by default only where it is on this machine", () => {
  const believed = (peer) => proxiesBefore(peer, "loopback");
  expect(["127.0.0.1", "127.8.0.2", "::1", "::ffff:127.0.0.1"].map(believed)).toEqual([1, 1, 1, 1]);
  expect(["192.168.1.20", "172.17.0.1", "::ffff:10.0.0.1", "2001:db8::1", ""].map(believed)).toEqual([0, 0, 0, 0, 0]);
});

const request = (remoteAddress, headers) => ({ socket: { remoteAddress }, headers });

it("believes as many forwarded addresses as there are trusted proxies, and counts an IPv6 network as one", () => {
  const forwarded = request("::ffff:127.0.0.1", { "x-forwarded-for": "198.51.100.1, 203.0.113.9" });
  expect([0, 1, 2, 5].map((proxies) => clientAddress(forwarded, proxies))).toEqual([
    "127.0.0.1",
    "203.0.113.9",
    "198.51.100.1",
    "198.51.100.1",
  ]);
  const [one, other] = ["2001:db8::1", "2001:db8::2:2"].map((address) => clientAddress(request(address, {}), 0));
  expect(one).toBe(other);
});
