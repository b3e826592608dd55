import type { Catalogue } from "../index.ts";

export const local: Catalogue["local"] = {
  setUpHow: "Wenn du Spieler oder Regeln änderst, endet dieses Spiel.",
  setUpSure: "Beenden und einrichten",
  inOtherTab: "Dieses Spiel läuft in einem anderen Tab.",
  playHere: "Hier spielen",
  notKept: "Dieser Browser speichert das Spiel nicht. Es endet, wenn du die Seite schließt.",
};
