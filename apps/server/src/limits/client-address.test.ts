import { expect, it } from "vitest";
import { proxiesBefore } from "./client-address.ts";

it("believes a proxy by default only where it is on this machine", () => {
  const believed = (peer) => proxiesBefore(peer, "loopback");
  expect(["127.0.0.1", "127.8.0.2", "::1", "::ffff:127.0.0.1"].map(believed)).toEqual([1, 1, 1, 1]);
  expect(["192.168.1.20", "172.17.0.1", "::ffff:10.0.0.1", "2001:db8::1", ""].map(believed)).toEqual([0, 0, 0, 0, 0]);
});
