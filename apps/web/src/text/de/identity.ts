import type { Catalogue } from "../index.ts";
import { counted, number } from "./grammar.ts";

export const identity: Catalogue["identity"] = {
  isThisYou: "Bist du das?",
  namesake: (name) => `${name} spielt an diesem Tisch, aber das Gerät ist nicht da.`,
  itIsMe: "Ja, um meinen Platz bitten",
  someoneElse: "Nein, das bin ich nicht",
  waiting: (name) =>
    `Der Tisch muss noch zustimmen, dass ${name} an diesem Gerät spielt. Du kannst später wiederkommen.`,
  onNew: (name) => `Jemand an einem neuen Gerät gibt an, ${name} zu sein.`,
  onAnothers: (name, owner) => `${name} möchte am Gerät von ${owner} spielen.`,
  onYours: (name) => `${name} an diesem Gerät spielen lassen?`,
  agree: "Hereinlassen",
  no: "Nein",
  moved: (name) => `${name} spielt jetzt an einem anderen Gerät.`,
  leaveThere: "Stimmt so",
  undo: "Zurückholen",

  playedHere: "Ich habe hier schon gespielt",
  nameThere: "Dein Name an diesem Tisch",
  ask: "Fragen",
  knocked: (name) =>
    `Falls ${name} hier gespielt hat, wurde der Tisch gefragt. Du kommst hinein, sobald dort jemand zustimmt, und kannst später wiederkommen.`,
  otherName: "Mit anderem Namen fragen",

  lend: "Dieses Gerät verleihen",
  playHere: "Diesen Platz an diesem Gerät spielen",
  whoPlaysHere: "Jemand, dessen Gerät nicht da ist",
  lendHow: "Platz und Ergebnisse kommen mit, sobald die Spielleitung zustimmt.",
  nobodyAway: "Niemand fehlt, alle sind mit ihrem eigenen Gerät da.",

  mergeTitle: "Zwei Spieler zusammenlegen",
  mergeHow:
    "Für eine Person mit zwei Zeilen. Die Ergebnisse werden addiert, und sie spielt an dem Gerät weiter, das da ist.",
  thisRow: "Diese Person",
  isReally: "ist eigentlich",
  member: (name, games, isHere) => `${name} · ${counted(games, "Spiel", "Spiele")}${isHere ? " · da" : ""}`,
  merge: "Zusammenlegen",
  mergeSure: (name, into) => `Aus ${name} und ${into} eine Person machen`,
  merged: (name) => `${name} hat jetzt eine Zeile.`,
};

export const noTrace: Catalogue["noTrace"] = {
  goes: "Was verschwindet:",
  stays: "Was bleibt:",
  forget: "Mich an diesem Tisch vergessen",
  forgetGoes:
    "dein Platz, deine Zeilen in jeder Saison, deine Nachrichten und dein Name in allen Spielen dieses Tischs.",
  forgetStays:
    "die Züge und Punkte, ohne Namen, und was andere geschrieben haben. Ebenso die Kopien auf den Geräten der Leute, die Sicherungen des Servers und alte Spiele, die er diesem Tisch nicht zuordnen kann.",
  forgetName: (name) => `${name} vergessen`,
  forgetSure: "Ja, für immer",
  forgotten: (name) => `Der Tisch hat ${name} vergessen.`,
  held: (name, day) => `${name} kommt von einem anderen Gerät. Das geht daher erst ab dem ${day}`,
  delete: "Diesen Tisch löschen",
  deleteGoes: "der Tisch, seine Saisons, sein Chat und all seine Spiele, für alle.",
  deleteStays:
    "die Kopien auf den Geräten der Leute, die Sicherungen des Servers und alte Spiele, die er diesem Tisch nicht zuordnen kann.",
  deleteSure: "Ja, für immer löschen",
  deleted: "Der Tisch wurde gelöscht.",
};

export const serverCopy: Catalogue["serverCopy"] = {
  title: "Kopie auf dem Server",
  exists: (day) =>
    `Der Server hat eine Kopie vom ${day} mit Verlauf, Rekorden, Tagen, Regeln und Tischen. Wird dieser Browser geleert, kommt alles von selbst zurück. Nur dieser Browser hat den Schlüssel.`,
  toCome:
    "Sobald du gespielt hast, bewahrt der Server eine Kopie deines Verlaufs auf, falls dieser Browser geleert wird. Nur dieser Browser hat den Schlüssel.",
  off: "Der Server bewahrt keine Kopie auf. Wird dieser Browser geleert, kommen nur deine Plätze zurück.",
  leftOut: (count) => `Deine ältesten Spiele (${number(count)}) passen nicht in die Kopie, aber in einen Export.`,
  noRoom: "Der Server hat keinen Platz für eine neuere Kopie. Exportiere deine Spiele, um sie zu sichern.",
  turnOff: "Kopie löschen",
  turnOffSure: "Löschen und keine mehr anlegen",
  turnOn: "Kopie aufbewahren",
};
