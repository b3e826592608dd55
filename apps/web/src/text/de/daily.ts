import type { Catalogue } from "../index.ts";
import { counted, has, list, percent, scored, written } from "./grammar.ts";

const long = (date: string) => written(date, { dateStyle: "long" });

const points = (count: number) => counted(count, "Punkt", "Punkte");

export const daily: Catalogue["daily"] = {
  noSuchDate: "Dieses Datum gibt es nicht.",
  notYet: (date) => `Diese Box öffnet sich am ${long(date)}.`,
  playToday: "Zur Box des Tages",
  tomorrow: "Um Mitternacht gibt es eine neue Box.",
  uncounted: "Nachträglich gespielt, zählt also nicht für deine Serie.",
  beatExpert: (by) => `${points(by)} besser als der Profi!`,
  levelWithExpert: "Gleichauf mit dem Profi!",
  behindExpert: (by) => `${points(by)} hinter dem Profi`,
  figures: { streak: "Serie", played: "Gespielt" },
  share: "Ergebnis teilen",
  sharedTitle: (date) => `Dice Night · die Box vom ${long(date)}`,
  sharedScore: (score, expert) => `${points(score)}${expert === undefined ? "" : ` (der Profi: ${expert})`}`,
  sharedAccuracy: (accuracy) => `${percent(accuracy)} Präzision`,
  earlier: "Voriger Monat",
  later: "Nächster Monat",
  days: {
    counted: (date, score) => `${long(date)}: ${points(score)}`,
    late: (date, score) => `${long(date)}: ${points(score)}, nachgespielt`,
    begun: (date) => `${long(date)}: angefangen`,
    open: (date) => `${long(date)}: nicht gespielt`,
  },
  pastDays: "Frühere Tage kannst du nachspielen, für deine Serie zählen sie nicht.",
};

export const challenge: Catalogue["challenge"] = {
  friend: "Jemand",
  title: "Wer schlägt mich?",
  how: "Schick Freunden dieselben Würfe",
  answer: "Ergebnis zurückschicken",
  whoFrom: "Von wem kommt das?",
  sendUnnamed: "Ohne Namen senden",
  compare: "Vergleich",
  from: (name) => `${name || "Jemand"} fordert dich heraus`,
  against: (score) => `Zu schlagen: ${scored(score)}`,
  oneTry: {
    points: "Dieselben Würfe, ein Versuch. Wer weniger Punkte hat, gewinnt.",
    throws: "Dieselben Würfe, ein Versuch. Wer seltener würfeln muss, gewinnt.",
    milliseconds: "Dieselben Würfe, ein Versuch. Wer schneller ist, gewinnt.",
  },
  isDaily: (date) => `Das ist die Box vom ${long(date)} und dein einziger Versuch.`,
  play: "Diese Würfe spielen",
  own: "Das ist dein eigener Link",
  ownHow: "Du hast diese Würfe schon gespielt. Schick den Link weiter!",
  draw: "Unentschieden!",
  rounds: "Runde für Runde",
  left: (tiles) => `Noch offen: ${list(tiles)}`,
  coached: (who) => `${has(who)} mit Coach gespielt.`,
  paused: (who) => `${has(who)} die Uhr angehalten.`,
  helped: (who) => `${has(who)} einige Züge einem Bot überlassen.`,
  timesUnchecked: "Die Züge in einem Link werden geprüft, bei den Zeiten geht das nicht.",
  damaged: "Dieser Link ist kaputt oder abgeschnitten. Lass ihn dir neu schicken.",
  unknownRules: "Die Regeln in diesem Link kennt die Seite nicht. Vielleicht hilft Neuladen.",
  illegalMoves: "Die Züge in diesem Link passen nicht zu seinen Würfen.",
  otherRules: "Du hast diese Würfe schon mit anderen Regeln gespielt.",
};
