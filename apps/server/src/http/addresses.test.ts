import { expect, it } from "vitest";
import { Addresses } from "./addresses.ts";

const boundTo = (address, publicUrl) =>
  new Addresses({ address: () => ({ address, port: 2567 }) }, { publicUrl, base: "" });
const request = (hostname, remoteAddress, headers) => ({
  ip: headers?.["x-forwarded-for"] ?? remoteAddress,
  hostname,
  host: `${hostname}:5173`,
  socket: { remoteAddress },
  headers,
  query: {},
});

it("gives a page on localhost an address that phones can reach, and tells it nobody else", () => {
  expect(boundTo("192.168.1.20").forSharing(request("localhost", "::1"))).toBe("http://192.168.1.20:5173");
  expect(
    boundTo("192.168.1.20").forSharing(request("localhost", "::1", { "x-forwarded-for": "203.0.113.9" })),
  ).toBeNull();
  expect(boundTo("192.168.1.20").forSharing(request("dice.example", "127.0.0.1"))).toBeNull();
  expect(boundTo("192.168.1.20").forSharing(request("localhost", "203.0.113.9"))).toBeNull();
  const throughSilentProxy = { ...request("localhost", "::1"), query: { page: "dice.example" } };
  expect(boundTo("192.168.1.20").forSharing(throughSilentProxy)).toBeNull();
  expect(boundTo("127.0.0.1").forPhones()).toBeNull();
  expect(boundTo("127.0.0.1", "https://dice.example").forSharing(request("localhost", "::1"))).toBe(
    "https://dice.example",
  );
});
