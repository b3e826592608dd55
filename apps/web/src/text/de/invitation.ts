import type { Catalogue } from "../index.ts";
import { counted, inWords, list, number, plural } from "./grammar.ts";

export const invitation: Catalogue["invitation"] = {
  invites: (host) => (host ? `${host} lädt dich ein zu` : "Du bist eingeladen zu"),
  areHere: (names) =>
    names.length > 3
      ? `${names[0]} und ${names.length - 1} andere sind da.`
      : `${list(names)} ${plural(names.length, "ist", "sind")} da.`,
  lasts: (minutes) => `Etwa ${counted(minutes, "Minute", "Minuten")}.`,
  underWay: "Das Spiel läuft schon.",
  join: {
    ownTable: "Tisch eröffnen",
    seat: "Platz nehmen",
    lastSeat: "Letzten Platz nehmen",
    queue: "Zuschauen und anstellen",
    watch: "Ins Publikum",
  },
  justWatch: "Nur zuschauen",
  returners: "Schon hier gespielt? Tippe auf deinen Namen.",
};

export const primer: Catalogue["primer"] = {
  title: "So geht’s",
  dicen: {
    roll: "Würfle.",
    untilSeven: "Vor deiner ersten 7 geht nichts zu.",
    sevenFirst: "Dein erster Wurf muss eine 7 sein.",
    sevenOut: "Mit einer 7 bist du raus.",
    sevenWasted: "Eine 7 schließt nichts.",
    close: "Schließe Klappen mit derselben Summe.",
    closeLucky: "Schließe die Summe oder beide Augenzahlen.",
    twoBoards: "Du hast zwei Bretter.",
    partnerBoard: { whenStuck: "Passt nichts, dann beim Partner.", always: "Bei dir oder beim Partner." },
    openCounts: { own: "Was offen bleibt, zählt.", team: "Was im Team offen bleibt, zählt." },
    clear: { own: "Schließe alle.", team: "Räumt beide Bretter ab." },
    wins: {
      points: "Die kleinste Summe gewinnt.",
      goGo: "Die wenigsten Würfe gewinnen.",
      timeAttack: "Die kürzeste Zeit gewinnt.",
    },
  },
  tenThousand: {
    roll: (hand) => `Wirf ${inWords(hand)} Würfel. Einsen, Fünfen und drei Gleiche zählen.`,
    risk: "Sichere die Punkte oder wirf den Rest: Zählt nichts, sind sie weg.",
    race: (target) => `Es geht bis ${number(target)}.`,
    wins: "Die meisten Punkte gewinnen.",
  },
};
