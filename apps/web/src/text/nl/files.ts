import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

const named = (field: string) => `‘${field}’`;

const span = (min: number, max: number) => (min === max ? number(min) : `${number(min)} tot ${number(max)}`);

const KINDS = {
  number: "een getal",
  string: "tekst",
  boolean: "true of false",
  Array: "een lijst",
  Object: "een object",
};

export const files: Catalogue["files"] = {
  textAround: "Er staat andere tekst in dit bestand. Verwijder alles voor de eerste en na de laatste accolade.",
  anExport: "Dit bestand is een export van ‘Je spellen’. Ga daarheen en kies ‘Importeer’.",
  newerFormat: "Dit bestand vraagt misschien een nieuwere Dice Night. Herlaad de pagina en probeer het opnieuw.",
  notText: "Dit bestand is geen UTF-8-tekst. Heb je het bewerkt, bewaar het dan opnieuw als UTF-8.",
  unreadable: "Dit bestand kon niet worden gelezen.",
  tooLarge: (megabytes) => `Dit bestand is te groot: een bewaard spel is hooguit ${number(megabytes)} MB.`,
  damagedMove: (move) => `Zet ${number(move)} van dit bewaarde spel is beschadigd.`,
  afterTheEnd: (move) => `Zet ${number(move)} komt na het einde van het spel.`,
  outOfTurn: (move, name) => `Bij zet ${number(move)} is ${name} niet aan de beurt.`,
  illegalMove: (move, name) => `Bij zet ${number(move)} overtreedt ${name} de regels.`,
  oneGame: "Dat bestand bevat één spel. Gebruik daarvoor ‘Open een bewaard spel’.",
  damagedEntry: (entry) => `Score ${number(entry)} van dit scoreblad is beschadigd.`,
  within: (part) => `De fout zit in ${named(part)}.`,
  flaws: {
    missing: (field) => `${named(field)} ontbreekt.`,
    clash: (field, other) => `${named(field)} gaat niet samen met ${named(other)}.`,
    unknown: (field, found) => `${named(field)} bevat ${found}, en dat kent deze versie niet.`,
    list: (field, min, max) => `${named(field)} moet een lijst zijn met lengte ${span(min, max)}.`,
    numberAsText: (field, found) =>
      `${named(field)} is de tekst ${found}, maar moet een getal zijn, zonder aanhalingstekens.`,
    whole: (field, found, min, max, step) =>
      `${named(field)} is ${found}, maar moet een geheel getal zijn van ${number(min)} tot ${number(max)}${step > 1 ? `, in stappen van ${number(step)}` : ""}.`,
    kind: (field, found, kind) => `${named(field)} is ${found}, maar moet ${KINDS[kind]} zijn.`,
    oneOf: (field, found, values) => `${named(field)} is ${found}, maar kan alleen dit zijn: ${values.join(", ")}.`,
    other: (field, found) => `${named(field)} kan niet ${found} zijn.`,
  },
};
