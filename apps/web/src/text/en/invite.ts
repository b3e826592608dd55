import { counted } from "./grammar.ts";

export const invite = {
  code: "Table code",
  qr: "QR code of the table’s link",
  showQr: "QR",
  isHidden: "The code is hidden, in case this screen is being streamed.",
  reveal: "Show the code here",
  tv: "Show on TV",
  renew: "Make a new link",
  renewSure: "Stop the old link from working",
  reach: {
    thisMachine: "The link works only on this computer.",
    thisNetwork: "The link works only on this Wi-Fi.",
    goOnline: "For friends elsewhere, start Dice Night with",
    awaitsTunnel: "The tunnel for friends elsewhere is not open. The server’s terminal says why.",
  },
  renewed: "The link is new. Earlier ones count as the code alone.",
  transferTitle: "Move to another device",
  transferQr: "QR code that moves your seat",
  transferHow: (minutes: number) =>
    `Scan this or open the link on the other device. It works once, for ${counted(minutes, "minute", "minutes")}. Whoever opens it takes your seat, so keep it to yourself.`,
};
