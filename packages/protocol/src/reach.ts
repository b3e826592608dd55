const THIS_MACHINE = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const ONE_NETWORK = [
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/,
  /^\[f[cde]/,
  /^[\w-]+$|\.(local|lan|home|internal|home\.arpa|fritz\.box)$/,
];

/** From where a link to this host can be opened, as far as its name tells. */
export function reachOf(hostname: string): "thisMachine" | "thisNetwork" | "internet" {
  if (THIS_MACHINE.test(hostname)) return "thisMachine";
  return ONE_NETWORK.some((names) => names.test(hostname)) ? "thisNetwork" : "internet";
}
