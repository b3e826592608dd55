import { expect, it } from "vitest";
import { networkCandidates } from "./network.ts";

const v4 = (address, more) => [
  { family: "IPv4", address, internal: false, mac: "3c:22:fb:01:02:03", netmask: "255.255.255.0", ...more },
];
const ranked = (interfaces) => networkCandidates(interfaces).map(({ address }) => address);

it.each([
  ["docker0", v4("172.17.0.1")],
  ["VirtualBox Host-Only Network", v4("192.168.56.2")],
  ["Ethernet 2", v4("192.168.56.2", { mac: "0a:00:27:00:00:0c" })],
  ["VMware Network Adapter VMnet8", v4("192.168.150.2")],
  ["Ethernet 3", v4("192.168.150.2", { mac: "00:50:56:c0:00:08" })],
  ["vEthernet (WSL)", v4("192.168.80.2")],
  ["bridge100", v4("192.168.64.2")],
  ["Local Area Connection", v4("192.168.8.6", { mac: "00:ff:12:34:56:78" })],
  ["office", v4("192.168.8.6", { mac: "00:00:00:00:00:00" })],
  ["Ethernet 4", v4("192.168.8.6", { netmask: "255.255.255.255" })],
  ["ProtonVPN", v4("192.168.8.6")],
  ["Ethernet 5", v4("192.168.137.1")],
  ["eth1", v4("203.0.113.9")],
])("puts a home network's cable before %s, and still lists that", (name, other) => {
  expect(ranked({ [name]: other, Ethernet: v4("10.0.0.20") })).toEqual(["10.0.0.20", other[0].address]);
});

it("prefers the Wi-Fi to a cable, and offers no loopback or self-assigned address", () => {
  const useless = { lo: v4("127.0.0.1", { internal: true }), en5: v4("169.254.3.4") };
  expect(ranked({ ...useless, eth0: v4("192.168.0.5"), wlan0: v4("10.0.0.20") })).toEqual(["10.0.0.20", "192.168.0.5"]);
  expect(ranked(useless)).toEqual([]);
});
