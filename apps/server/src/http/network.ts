import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

const VIRTUAL_NAME =
  /^(docker|podman|cni|flannel|br-|bridge\d|veth|virbr|lx[cd]br|incusbr|vmnet|vmenet|vnic|vboxnet|u?tun|tap|ppp|ipsec|wg|zt|feth|ham\d)|virtual|vmware|vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|mullvad|cloudflare|anyconnect|loopback/i;

/**
 * Windows calls many virtual adapters just "Ethernet 2". These are the hardware addresses of none at all (a tunnel),
 * VirtualBox, VMware's host side, Hyper-V, Parallels, Docker, TAP, AnyConnect, GlobalProtect and FortiClient.
 */
const VIRTUAL_HARDWARE =
  /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:ff|00:05:9a|02:50:41|00:09:0f)/i;

const WIRELESS_NAME = /^wl|wi-?fi/i;

/** Reasons to doubt that a phone reaches an address. Each outweighs all that follow it. */
const DOUBTS: readonly ((info: NetworkInterfaceInfo, adapter: string) => boolean)[] = [
  ({ mac, netmask }, adapter) =>
    VIRTUAL_NAME.test(adapter) || VIRTUAL_HARDWARE.test(mac) || netmask === "255.255.255.255",
  ({ address }) => ipaddr.parse(address).range() !== "private",
  // At home that is the router's. A computer has it on networks that it makes itself.
  ({ address }) => address.endsWith(".1"),
  (_info, adapter) => !WIRELESS_NAME.test(adapter),
  ({ address }) => !address.startsWith("192.168."),
];

/** The addresses of this machine that another device might reach, the likeliest first. */
export function networkCandidates(interfaces = networkInterfaces()) {
  const ranked = Object.entries(interfaces).flatMap(([adapter, infos = []]) =>
    infos
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .filter(({ address }) => ipaddr.parse(address).range() !== "linkLocal")
      .map((info) => ({
        candidate: { address: info.address, adapter },
        doubt: DOUBTS.reduce((sum, applies) => 2 * sum + Number(applies(info, adapter)), 0),
      })),
  );
  return ranked.sort((a, b) => a.doubt - b.doubt).map(({ candidate }) => candidate);
}
