import type { Catalogue } from "../index.ts";

export const menu: Catalogue["menu"] = {
  autoRoll: "Für mich würfeln, wenn nur das geht",
  autoForced: "Pflichtzüge für mich spielen",
  autoClose: "Schließen, sobald die Summe stimmt",
  sound: "Ton und Vibration",
  fast: "Schnelle Animationen",
  stillness: "Weniger Bewegung",
  hints: "Tipps bei den ersten Zügen",
  coachAfter: "Rat erst nach meinem Zug",
  shortcuts: "Tastenkürzel",
  abandon: "Spiel abbrechen",
  abandonSure: "Für alle abbrechen",
  leave: "Tisch verlassen",
  leaving: "Bis bald\u00a0…",
  leaveSure: "Platz aufgeben und gehen",
};

export const settings: Catalogue["settings"] = {
  title: "Einstellungen",
  usual: "Ohne Uhr · ohne Coach",
  turnClock: "Zuguhr",
  clock: (seconds) => (seconds === 0 ? "Aus" : `${seconds} s`),
  pace: "Tempo der Bots",
  paces: { slow: "Langsam", normal: "Normal", fast: "Schnell" },
  countdownDetail: "Warten andere auf das Ende der Runde, übernimmt ein Bot für alle, die nicht weiterspielen",
  rotateDetail: "Wer wartet, löst Bots und die Letztplatzierten ab",
  coachDetail: "Zeigt den besten Zug, für alle sichtbar",
  locked: "Tisch abschließen",
  lockedDetail: "Es kommt niemand mehr dazu",
  spectators: "Publikum erlauben",
  streaming: "Für Streams",
  chats: { everyone: "Alle", players: "Nur Spieler", off: "Aus" },
  newcomersWatchDetail: "Spielen und chatten dürfen sie erst, wenn du ihnen einen Platz gibst",
  codeHidden: "Code verbergen",
  codeHiddenDetail: "Auf allen Bildschirmen und in der Adressleiste",
};
