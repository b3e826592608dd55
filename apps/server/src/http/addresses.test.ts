import { expect, it } from "vitest";
import { clientAddress } from "../limits/limits.ts";
import { Addresses } from "./addresses.ts";

const boundTo = (address, publicUrl) => new Addresses({ address: () => ({ address, port: 2567 }) }, publicUrl);
const request = (hostname, remoteAddress, headers) => ({
  ip: headers?.["x-forwarded-for"] ?? remoteAddress,
  hostname,
  host: `${hostname}:5173`,
  socket: { remoteAddress },
  headers,
});

it("gives a page on localhost an address that phones can reach, and tells it nobody else", () => {
  expect(boundTo("192.168.1.20").forSharing(request("localhost", "::1"))).toBe("http://192.168.1.20:5173");
  expect(
    boundTo("192.168.1.20").forSharing(request("localhost", "::1", { "x-forwarded-for": "203.0.113.9" })),
  ).toBeNull();
  expect(boundTo("192.168.1.20").forSharing(request("dice.example", "127.0.0.1"))).toBeNull();
  expect(boundTo("192.168.1.20").forSharing(request("localhost", "203.0.113.9"))).toBeNull();
  expect(boundTo("127.0.0.1").forPhones()).toBeNull();
  expect(boundTo("127.0.0.1", "https://dice.example").forSharing(request("localhost", "::1"))).toBe(
    "https://dice.example",
  );
});

it("believes as many forwarded addresses as there are trusted proxies, and counts an IPv6 network as one", () => {
  const forwarded = request("", "::ffff:127.0.0.1", { "x-forwarded-for": "198.51.100.1, 203.0.113.9" });
  expect([0, 1, 2, 5].map((proxies) => clientAddress(forwarded, proxies))).toEqual([
    "127.0.0.1",
    "203.0.113.9",
    "198.51.100.1",
    "198.51.100.1",
  ]);
  const [one, other] = ["2001:db8::1", "2001:db8::2:2"].map((address) => clientAddress(request("", address, {}), 0));
  expect(one).toBe(other);
});
