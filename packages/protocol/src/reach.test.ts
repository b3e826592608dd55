import { expect, it } from "vitest";
import { reachOf } from "./reach.ts";

it.each([
  ["thisMachine", "localhost dice.localhost 127.0.0.1 0.0.0.0 [::1]"],
  ["thisNetwork", "192.168.1.20 10.0.0.2 172.16.0.2 172.31.9.9 100.101.1.2 [fd00::1] laptop laptop.local pc.fritz.box"],
  ["internet", "dice.example 10.dice.example 172.32.0.1 100.128.0.1 203.0.113.9 [2001:db8::1] a-b.trycloudflare.com"],
])("knows the hosts of %s", (reach, hosts) => {
  expect(hosts.split(" ").filter((host) => reachOf(host) !== reach)).toEqual([]);
});
