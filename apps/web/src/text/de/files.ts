import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

const named = (field: string) => `„${field}“`;

const span = (min: number, max: number) => (min === max ? number(min) : `${number(min)} bis ${number(max)}`);

const KINDS = {
  number: "eine Zahl",
  string: "Text",
  boolean: "true oder false",
  Array: "eine Liste",
  Object: "ein Objekt",
};

export const files: Catalogue["files"] = {
  textAround:
    "In dieser Datei steht noch anderer Text. Entferne alles vor der ersten und nach der letzten geschweiften Klammer.",
  anExport: "Diese Datei ist ein Export aus „Deine Spiele“. Wähle dort „Importieren“.",
  newerFormat: "Diese Datei braucht vielleicht ein neueres Dice Night. Lade die Seite neu und versuch es wieder.",
  notText: "Diese Datei ist kein UTF-8-Text. Falls du sie bearbeitet hast, speichere sie neu als UTF-8.",
  unreadable: "Diese Datei ließ sich nicht lesen.",
  tooLarge: (megabytes) => `Diese Datei ist zu groß. Eine Spieldatei hat höchstens ${number(megabytes)} MB.`,
  damagedMove: (move) => `Zug ${number(move)} in dieser Spieldatei ist beschädigt.`,
  afterTheEnd: (move) => `Zug ${number(move)} kommt erst nach dem Spielende.`,
  outOfTurn: (move, name) => `In Zug ${number(move)} spielt ${name}, ohne dran zu sein.`,
  illegalMove: (move, name) => `In Zug ${number(move)} verstößt ${name} gegen die Regeln.`,
  oneGame: "Diese Datei enthält ein einzelnes Spiel. Nimm dafür „Spieldatei öffnen“.",
  damagedEntry: (entry) => `Eintrag ${number(entry)} dieses Zettels ist beschädigt.`,
  within: (part) => `Der Fehler steckt in ${named(part)}.`,
  flaws: {
    missing: (field) => `${named(field)} fehlt.`,
    clash: (field, other) => `${named(field)} passt nicht zu ${named(other)}.`,
    unknown: (field, found) => `${named(field)} enthält ${found}, was diese Version nicht kennt.`,
    list: (field, min, max) => `${named(field)} muss eine Liste der Länge ${span(min, max)} sein.`,
    numberAsText: (field, found) =>
      `${named(field)} ist der Text ${found}, muss aber eine Zahl ohne Anführungszeichen sein.`,
    whole: (field, found, min, max, step) =>
      `${named(field)} ist ${found}, muss aber eine ganze Zahl von ${number(min)} bis ${number(max)} sein${step > 1 ? `, in Schritten von ${number(step)}` : ""}.`,
    kind: (field, found, kind) => `${named(field)} ist ${found}, muss aber ${KINDS[kind]} sein.`,
    oneOf: (field, found, values) => `${named(field)} ist ${found}, möglich ist aber nur: ${values.join(", ")}.`,
    other: (field, found) => `${named(field)} kann nicht ${found} sein.`,
  },
};
