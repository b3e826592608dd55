import type { Catalogue } from "../index.ts";
import { counted, number } from "./grammar.ts";

export const identity: Catalogue["identity"] = {
  isThisYou: "Ben jij dit?",
  namesake: (name) => `${name} speelt aan deze tafel, maar dat toestel is er niet.`,
  itIsMe: "Ja, vraag mijn plaats",
  someoneElse: "Nee, ik ben iemand anders",
  waiting: (name) => `Wachten tot de tafel goedkeurt dat ${name} op dit toestel speelt. Je kunt later terugkomen.`,
  onNew: (name) => `Iemand op een nieuw toestel zegt ${name} te zijn.`,
  onAnothers: (name, owner) => `${name} wil op het toestel van ${owner} spelen.`,
  onYours: (name) => `${name} op dit toestel laten spelen?`,
  agree: "Laat binnen",
  no: "Nee",
  moved: (name) => `${name} speelt nu op een ander toestel.`,
  leaveThere: "Dat klopt",
  undo: "Haal terug",

  playedHere: "Ik heb hier al gespeeld",
  nameThere: "Je naam aan deze tafel",
  ask: "Vraag",
  knocked: (name) =>
    `Als ${name} hier heeft gespeeld, is het de tafel gevraagd. Je komt binnen zodra iemand daar instemt, en kunt later terugkomen.`,
  otherName: "Vraag onder een andere naam",

  lend: "Leen dit toestel uit",
  playHere: "Speel deze plaats op dit toestel",
  whoPlaysHere: "Iemand van wie het toestel er niet is",
  lendHow: "Plaats en uitslagen gaan mee, zodra de host instemt.",
  nobodyAway: "Niemand is weg, dus iedereen heeft een eigen toestel hier.",

  mergeTitle: "Twee spelers samenvoegen",
  mergeHow: "Voor één persoon met twee rijen. De uitslagen worden opgeteld, en het toestel dat er is speelt verder.",
  thisRow: "Deze speler",
  isReally: "is eigenlijk",
  member: (name, games, isHere) => `${name} · ${counted(games, "spel", "spellen")}${isHere ? " · aanwezig" : ""}`,
  merge: "Voeg samen",
  mergeSure: (name, into) => `Maak van ${name} en ${into} één speler`,
  merged: (name) => `${name} heeft nu één rij.`,
};

export const noTrace: Catalogue["noTrace"] = {
  goes: "Wat verdwijnt:",
  stays: "Wat blijft:",
  forget: "Vergeet mij aan deze tafel",
  forgetGoes: "je plaats, je rijen in elk seizoen, je chatberichten, en je naam in alle spellen van deze tafel.",
  forgetStays:
    "de zetten en scores, zonder naam, en wat anderen schreven. Ook de kopieën op ieders eigen toestel, de back-ups van de server, en oude spellen die hij niet aan deze tafel kan koppelen.",
  forgetName: (name) => `Vergeet ${name}`,
  forgetSure: "Ja, voorgoed",
  forgotten: (name) => `De tafel is ${name} vergeten.`,
  held: (name, day) => `${name} komt van een ander toestel, dus dit moet wachten tot ${day}.`,
  delete: "Verwijder deze tafel",
  deleteGoes: "de tafel, de seizoenen, de chat en alle spellen, voor iedereen.",
  deleteStays:
    "de kopieën op ieders eigen toestel, de back-ups van de server, en oude spellen die hij niet aan deze tafel kan koppelen.",
  deleteSure: "Ja, verwijder voorgoed",
  deleted: "De tafel is verwijderd.",
};

export const serverCopy: Catalogue["serverCopy"] = {
  title: "Kopie op de server",
  exists: (day) =>
    `De server heeft een kopie van je geschiedenis, records, dagen, regels en tafels, van ${day}. Wordt deze browser gewist, dan komen ze vanzelf terug. Alleen deze browser heeft de sleutel.`,
  toCome:
    "Zodra je hebt gespeeld, bewaart de server een kopie van je geschiedenis, voor als deze browser wordt gewist. Alleen deze browser heeft de sleutel.",
  off: "De server bewaart geen kopie. Wordt deze browser gewist, dan komen alleen je plaatsen terug.",
  leftOut: (count) => `Je oudste spellen (${number(count)}) passen niet in de kopie. Wel in een export.`,
  noRoom: "De server heeft geen ruimte voor een nieuwere kopie. Exporteer je spellen om ze te bewaren.",
  turnOff: "Verwijder de kopie",
  turnOffSure: "Verwijder, en bewaar er geen meer",
  turnOn: "Bewaar een kopie",
};
