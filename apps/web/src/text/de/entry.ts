import type { Catalogue } from "../index.ts";

export const entry: Catalogue["entry"] = {
  joining: "Auf dem Weg zum Tisch\u00a0…",
  moveTitle: "An diesem Gerät spielen?",
  moveHow: "Dieser Link holt einen Platz hierher. Das andere Gerät schaut dann nur noch zu.",
  move: "Platz hierher holen",
  carryOn: "Zum Tisch",
  reconnecting: "Verbindung weg. Neuer Versuch\u00a0…",
  unreachable: "Server nicht erreichbar. Neuer Versuch\u00a0…",
  blocked:
    "Der Server antwortet, aber ein Proxy oder eine Firewall lässt keine WebSockets durch. Probier ein anderes Netz oder sag denen Bescheid, die den Server betreiben.",
  takenBack: "Dein Zug kam zu spät und wurde zurückgenommen.",
  lost: "Die Verbindung ist weg. Das kam vielleicht nicht am Tisch an.",
};
