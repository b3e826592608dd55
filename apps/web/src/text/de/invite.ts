import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  code: "Tischcode",
  qr: "QR-Code mit dem Link zum Tisch",
  showQr: "QR",
  isHidden: "Der Code ist verborgen, falls dieser Bildschirm gestreamt wird.",
  reveal: "Code hier zeigen",
  tv: "Am TV zeigen",
  renew: "Neuen Link erstellen",
  renewSure: "Alten Link ungültig machen",
  reach: {
    thisMachine: "Der Link geht nur auf diesem Computer.",
    thisNetwork: "Der Link geht nur in diesem WLAN.",
    goOnline: "Für Freunde anderswo starte Dice Night mit",
    awaitsTunnel: "Der Tunnel für Freunde anderswo ist nicht offen. Den Grund nennt das Terminal des Servers.",
  },
  renewed: "Der Link ist neu. Frühere gelten nur noch als Code.",
  transferTitle: "Gerät wechseln",
  transferQr: "QR-Code, mit dem dein Platz umzieht",
  transferHow: (minutes) =>
    `Scanne das oder öffne den Link am anderen Gerät. Er gilt einmal und ${counted(minutes, "Minute", "Minuten")} lang. Wer ihn öffnet, bekommt deinen Platz, also behalte ihn für dich.`,
};
