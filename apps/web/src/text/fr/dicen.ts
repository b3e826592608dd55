import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import { counted, Does, dice, list, object, scored, Whose, whose } from "./grammar.ts";

const total = (tiles: readonly number[]) => tiles.join(" + ");

const aim = (wins: boolean) => (wins ? "gagner" : "mener");

const why = ({ miss, sum, twoBoards }: Parameters<Catalogue["dicen"]["wasted"]>[0]) =>
  ({
    noFit: twoBoards ? `${sum} ne va sur aucun plateau` : `${sum} ne ferme aucun clapet`,
    oddTotal: `${sum} est impair, et tous les clapets sont pairs`,
    unluckySeven: "Le 7 porte malheur",
    needsSeven: "Il faut un 7 pour démarrer",
  })[miss];

const onBoardOf = (owner: Who | null) => (owner ? ` sur ${whose(owner, "plateau")}` : "");

const shuts = (side: Who, penalty: number | null) =>
  `${Does(side, "fermes", "ferme")} la boîte${penalty === null ? "" : `\u00a0: +${penalty} pour les autres`}`;

const label = (side: Who) => (side.mine ? object(side) : side.name);

const outOn = (points: number) => `fini avec ${counted(points, "point", "points")}`;

export const dicen: Catalogue["dicen"] = {
  round: "Manche",
  progress: (round, rounds) =>
    rounds === 1 ? "Une manche" : round === rounds ? "Manche finale" : `Manche ${round}/${rounds}`,

  board: (open) => (open.length > 0 ? `Clapets ouverts\u00a0: ${list(open)}` : "Tous les clapets sont fermés"),
  boardOf: (who, index) => Whose(who, index === null ? "plateau" : `plateau ${index + 1}`),
  tile: (tile, open) => (open ? `Clapet ${tile}` : `Clapet ${tile}, fermé`),
  left: (points) => `${counted(points, "point", "points")} à fermer`,
  outOn,
  outBriefly: (points) => `stop ${points}`,
  dicen: "DICEN\u00a0!",
  needsSeven: "attend un 7",
  throws: (count) => counted(count, "lancer", "lancers"),
  done: (result) => `fini en ${scored(result)}`,
  doneBriefly: (result) => `fini ${result}`,
  total: (score) => `total ${score}`,
  stakes: {
    getTo: (left, wins) => ["Viser ", String(left), ` ou moins pour ${aim(wins)}`],
    getTeamTo: (now, left, wins) => [`Ramener l’équipe de ${now} à `, String(left), ` pour ${aim(wins)}`],
    needsDicen: (wins) => ["Il faut un ", "DICEN", ` pour ${aim(wins)}`],
    canShut: (sum) => ["Un ", String(sum), " ferme la boîte"],
    clearInThrows: (throws, wins) => ["Finir en ", counted(throws, "lancer", "lancers"), ` pour ${aim(wins)}`],
    clearInTime: (time, wins) => ["Finir en ", time, ` pour ${aim(wins)}`],
  },
  ranking: "Classement",
  placeOf: (place, sides) => `N°\u00a0${place} sur ${sides}`,
  stillIn: (count) => `${count} en jeu`,
  roundIsOver: (round) => `Fin de la manche ${round}`,

  roll: "Lancer",
  rollCount: (count) => `Lancer ${dice(count)}`,
  close: (tiles) => `Fermer ${total(tiles)}`,
  reopen: (tiles) => `Rouvrir ${total(tiles)}`,
  onPartnersBoard: (move) => `${move} (plateau partenaire)`,
  onBoards: (move, boards) =>
    `${move} (${boards.length > 1 ? "plateaux" : "plateau"} ${total(boards.map((at) => at + 1))})`,
  leaves: (points) => (points === 0 ? "ferme la boîte" : `il reste ${points}`),
  ways: "Façons de faire le total",
  stop: "Arrêter",
  pickTiles: "Choisis tes clapets",
  andRoll: {
    close: (tiles) => `Fermer ${total(tiles)} et lancer`,
    reopen: (tiles) => `Rouvrir ${total(tiles)} et lancer`,
  },
  suggest: { oneDie: "Suggérer un dé", twoDice: "Suggérer deux dés", stop: "Suggérer d’arrêter" },
  asSuggested: ({ name }) => `comme le suggère ${name}`,
  whatToClose: ({ name }) => `Que doit fermer ${name}\u00a0?`,
  diceCount: (count) => (count === 1 ? "Un dé" : "Deux dés"),
  goals: {
    points: "Le plus petit total gagne.",
    goGo: "Le moins de lancers gagne.",
    timeAttack: "Le meilleur temps gagne.",
  },
  onToRound: (round) => `Passer à la manche ${round}`,

  tasks: {
    rollEither: "Lance un dé ou deux",
    rollSeven: "Fais 7 pour démarrer",
    close: (sum) => `Ferme un total de ${sum}`,
    closeLucky: "Ferme le total ou les faces",
    rescue: "Rouvre un clapet entouré, ou arrête",
    suggest: "Touche des clapets à suggérer",
  },
  prompts: {
    points: "Ce qui reste ouvert te pénalise.",
    race: "Ferme tous les clapets.",
    countdown: "On t’attend. Joue, ou un bot te remplace.",
  },
  goesOnBoardOf: (sum, partner) => `${sum} va sur ${whose(partner, "plateau")}.`,
  onYourBoard: ({ name }, sum) => `${name} joue ${sum} sur ton plateau.`,

  rolled: (who, sum) => `${Does(who, "fais", "fait")} ${sum}.`,
  started: "Ce 7 démarre la manche.",
  rescueOffered: (sum) => `${sum} ne ferme rien, mais un double sauve.`,
  closed: (who, tiles, owner) => `${Does(who, "fermes", "ferme")} ${total(tiles)}${onBoardOf(owner)}.`,
  reopened: (who, tiles, owner) =>
    `${Does(who, "rouvres", "rouvre")} ${total(tiles)}${onBoardOf(owner)} pour rester en jeu.`,
  wasted: (missed) => `${why(missed)}\u00a0: lancer perdu.`,
  out: (missed, points) => `${why(missed)}\u00a0: ${outOn(points)}.`,
  stopped: (who, points) => `${Does(who, "t’arrêtes", "s’arrête")}\u00a0: ${outOn(points)}.`,
  calledDicen: (side, penalty) => `DICEN\u00a0! ${shuts(side, penalty)}.`,
  cleared: (side, result) => `${Does(side, "as", "a")} tout fermé en ${scored(result)}.`,
  roundOver: (round, results) =>
    `Manche ${round}\u00a0: ${results.map(([side, score]) => `${label(side)} ${score}`).join("\u00a0; ")}.`,

  moments: {
    dicen: (side, penalty) => ({ title: "DICEN\u00a0!", detail: shuts(side, penalty) }),
    rescue: (who) => ({ title: "Double\u00a0!", detail: `${Does(who, "peux", "peut")} rester en jeu` }),
    cleared: (side, result) => ({
      title: "Terminé\u00a0!",
      detail: `${Does(side, "finis", "finit")} en ${scored(result)}`,
    }),
  },
  news: {
    dicen: (side, penalty) => ({ title: `${shuts(side, null)}\u00a0!`, detail: `+${penalty} pour tous les autres` }),
    cleared: (side, result) => ({ title: `${Does(side, "as", "a")} tout fermé\u00a0!`, detail: scored(result) }),
  },
};
