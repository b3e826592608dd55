import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

const named = (field: string) => `«\u00a0${field}\u00a0»`;

const span = (min: number, max: number) => (min === max ? number(min) : `${number(min)} à ${number(max)}`);

const KINDS = {
  number: "un nombre",
  string: "du texte",
  boolean: "true ou false",
  Array: "une liste",
  Object: "un objet",
};

export const files: Catalogue["files"] = {
  textAround:
    "Ce fichier contient un autre texte. Supprime tout ce qui précède la première accolade et suit la dernière.",
  anExport: "Ce fichier est un export de «\u00a0Tes parties\u00a0». Vas-y et choisis «\u00a0Importer\u00a0».",
  newerFormat: "Ce fichier demande peut-être un Dice Night plus récent. Recharge la page et réessaie.",
  notText: "Ce fichier n’est pas du texte UTF-8. Si tu l’as modifié, enregistre-le de nouveau en UTF-8.",
  unreadable: "Impossible de lire ce fichier.",
  tooLarge: (megabytes) =>
    `Ce fichier est trop gros\u00a0: une partie enregistrée ne dépasse pas ${number(megabytes)}\u00a0Mo.`,
  damagedMove: (move) => `Le coup ${number(move)} de cette partie est abîmé.`,
  afterTheEnd: (move) => `Le coup ${number(move)} vient après la fin de la partie.`,
  outOfTurn: (move, name) => `Au coup ${number(move)}, ${name} joue hors de son tour.`,
  illegalMove: (move, name) => `Au coup ${number(move)}, ${name} enfreint les règles.`,
  oneGame: "Ce fichier contient une seule partie. Utilise «\u00a0Ouvrir une partie\u00a0».",
  damagedEntry: (entry) => `Le score ${number(entry)} de cette feuille est abîmé.`,
  within: (part) => `L’erreur est dans ${named(part)}.`,
  flaws: {
    missing: (field) => `Il manque ${named(field)}.`,
    clash: (field, other) => `${named(field)} ne va pas avec ${named(other)}.`,
    unknown: (field, found) => `${named(field)} contient ${found}, que cette version ne connaît pas.`,
    list: (field, min, max) => `${named(field)} doit être une liste de longueur ${span(min, max)}.`,
    numberAsText: (field, found) => `${named(field)} est le texte ${found}, mais doit être un nombre, sans guillemets.`,
    whole: (field, found, min, max, step) =>
      `${named(field)} vaut ${found}, mais doit être un entier de ${number(min)} à ${number(max)}${step > 1 ? `, par pas de ${number(step)}` : ""}.`,
    kind: (field, found, kind) => `${named(field)} vaut ${found}, mais doit être ${KINDS[kind]}.`,
    oneOf: (field, found, values) =>
      `${named(field)} vaut ${found}, mais ne peut valoir que\u00a0: ${values.join(", ")}.`,
    other: (field, found) => `${named(field)} ne peut pas valoir ${found}.`,
  },
};
