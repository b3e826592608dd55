import type { Catalogue } from "../index.ts";
import { counted, list, object, percent, scored, subject, written } from "./grammar.ts";

const long = (date: string) => written(date, { dateStyle: "long" });

export const daily: Catalogue["daily"] = {
  noSuchDate: "Die datum bestaat niet.",
  notYet: (date) => `Deze box gaat open op ${long(date)}.`,
  playToday: "Speel de box van de dag",
  tomorrow: "Om middernacht is er een nieuwe box.",
  uncounted: "Later gespeeld, dus deze telt niet voor je reeks.",
  beatExpert: (by) => `${counted(by, "punt", "punten")} beter dan de expert!`,
  levelWithExpert: "Gelijk met de expert!",
  behindExpert: (by) => `${by} achter op de expert`,
  figures: { streak: "Reeks", played: "Gespeeld" },
  share: "Deel je resultaat",
  sharedTitle: (date) => `Dice Night · de box van ${long(date)}`,
  sharedScore: (score, expert) =>
    `${counted(score, "punt", "punten")}${expert === undefined ? "" : ` (de expert: ${expert})`}`,
  sharedAccuracy: (accuracy) => `${percent(accuracy)} precisie`,
  earlier: "Vorige maand",
  later: "Volgende maand",
  days: {
    counted: (date, score) => `${long(date)}: ${score}`,
    late: (date, score) => `${long(date)}: ${score}, later gespeeld`,
    begun: (date) => `${long(date)}: niet uitgespeeld`,
    open: (date) => `${long(date)}: niet gespeeld`,
  },
  pastDays: "Je kunt eerdere dagen spelen, maar ze tellen niet voor je reeks.",
};

export const challenge: Catalogue["challenge"] = {
  friend: "Vriend",
  title: "Daag iemand uit",
  how: "Stuur een vriend dezelfde worpen",
  answer: "Stuur je resultaat terug",
  whoFrom: "Van wie komt het?",
  sendUnnamed: "Stuur zonder naam",
  compare: "Vergelijk",
  from: (name) => `${name || "Een vriend"} daagt je uit`,
  against: (score) => `Te verslaan: ${scored(score)}`,
  oneTry: {
    points: "Je krijgt één kans met dezelfde worpen. De laagste score wint.",
    throws: "Je krijgt één kans met dezelfde worpen. Wie het minst vaak gooit, wint.",
    milliseconds: "Je krijgt één kans met dezelfde worpen. De snelste wint.",
  },
  isDaily: (date) => `Dit is de box van ${long(date)}, en je enige poging.`,
  play: "Speel deze worpen",
  own: "Dit is je eigen link",
  ownHow: "Je hebt deze worpen al gespeeld. Stuur de link naar een vriend.",
  draw: "Gelijkspel!",
  rounds: "Ronde voor ronde",
  left: (tiles) => `Nog open: ${list(tiles)}`,
  coached: (who) => `${subject(who)} had de coach aan.`,
  paused: (who) => `${subject(who)} zette de klok stil.`,
  helped: (who) => `Een bot deed een paar zetten voor ${object(who)}.`,
  timesUnchecked: "De zetten in een link worden gecontroleerd; bij de tijden kan dat niet.",
  damaged: "Deze link is beschadigd of onvolledig. Vraag er opnieuw om.",
  unknownRules: "Deze pagina kent de regels in deze link niet. Herladen kan helpen.",
  illegalMoves: "De zetten in deze link passen niet bij de worpen.",
  otherRules: "Je hebt deze worpen al met andere regels gespeeld.",
};
