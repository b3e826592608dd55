import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import { counted, does, has, list, scored, scoredDative, subject } from "./grammar.ts";

type Words = Catalogue["dicen"];

const total = (tiles: readonly number[]) => tiles.join(" + ");

const aim = (wins: boolean) => (wins ? "Zum Sieg" : "Zur Führung");

const why = ({ miss, sum, twoBoards }: Parameters<Words["wasted"]>[0]) =>
  ({
    noFit: twoBoards ? `Die ${sum} passt auf kein Brett` : `Die ${sum} passt nicht`,
    oddTotal: `Die ${sum} ist ungerade, alle Klappen sind gerade`,
    unluckySeven: "Die 7 ist die Unglückszahl",
    needsSeven: "Los geht es nur mit einer 7",
  })[miss];

const onBoardOf = (owner: Who | null) => {
  if (!owner) return "";
  return owner.mine ? " auf deinem Brett" : ` bei ${owner.name}`;
};

const shuts = (side: Who, penalty: number | null) =>
  `${subject(side)} schließt die Box${penalty === null ? "" : `: +${penalty} für die anderen`}`;

const outOn = (points: number) => `raus mit ${counted(points, "Punkt", "Punkten")}`;

export const dicen: Words = {
  round: "Runde",
  progress: (round, rounds) =>
    rounds === 1 ? "Eine Runde" : round === rounds ? "Letzte Runde" : `Runde ${round} von ${rounds}`,

  board: (open) => (open.length > 0 ? `Offene Klappen: ${list(open)}` : "Alle Klappen geschlossen"),
  boardOf: ({ name, mine }, index) => {
    const board = index === null ? "Brett" : `Brett ${index + 1}`;
    return mine ? `Dein ${board}` : `${board} von ${name}`;
  },
  tile: (tile, open) => (open ? `Klappe ${tile}` : `Klappe ${tile}, geschlossen`),
  left: (points) => `${counted(points, "Punkt", "Punkte")} offen`,
  outOn,
  outBriefly: (points) => `raus ${points}`,
  dicen: "DICEN!",
  needsSeven: "braucht 7",
  throws: (count) => counted(count, "Wurf", "Würfe"),
  done: (result) => `fertig in ${scoredDative(result)}`,
  doneBriefly: (result) => `fertig ${result}`,
  total: (score) => `gesamt ${score}`,
  stakes: {
    getTo: (left, wins) => [`${aim(wins)}: runter auf `, String(left)],
    getTeamTo: (now, left, wins) => [`${aim(wins)}: als Team von ${now} auf `, String(left)],
    needsDicen: (wins) => [`${aim(wins)} hilft nur ein `, "DICEN"],
    canShut: (sum) => ["Eine ", String(sum), " schließt die Box"],
    clearInThrows: (throws, wins) => [`${aim(wins)}: fertig in `, counted(throws, "Wurf", "Würfen")],
    clearInTime: (time, wins) => [`${aim(wins)}: fertig in `, time],
  },
  ranking: "Rangliste",
  placeOf: (place, sides) => `${place}. von ${sides}`,
  stillIn: (count) => `${count} noch drin`,
  roundIsOver: (round) => `Runde ${round} ist vorbei`,

  roll: "Würfeln",
  rollCount: (count) => (count === 1 ? "1 Würfel werfen" : "2 Würfel werfen"),
  close: (tiles) => `${total(tiles)} schließen`,
  reopen: (tiles) => `${total(tiles)} öffnen`,
  onPartnersBoard: (move) => `${move} (Partnerbrett)`,
  onBoards: (move, boards) => `${move} (Brett ${boards.map((at) => at + 1).join(" + ")})`,
  leaves: (points) => (points === 0 ? "die Box ist zu" : `Rest: ${points}`),
  ways: "Wege zur Summe",
  stop: "Aufhören",
  pickTiles: "Klappen wählen",
  andRoll: {
    close: (tiles) => `${total(tiles)} schließen und würfeln`,
    reopen: (tiles) => `${total(tiles)} öffnen und würfeln`,
  },
  suggest: { oneDie: "1 Würfel vorschlagen", twoDice: "2 Würfel vorschlagen", stop: "Aufhören vorschlagen" },
  asSuggested: ({ name }) => `Vorschlag von ${name}`,
  whatToClose: ({ name }) => `Was soll ${name} schließen?`,
  diceCount: (count) => (count === 1 ? "Ein Würfel" : "Zwei Würfel"),
  goals: { points: "Weniger gewinnt.", goGo: "Weniger Würfe gewinnen.", timeAttack: "Die kürzeste Zeit gewinnt." },
  onToRound: (round) => `Weiter zu Runde ${round}`,

  tasks: {
    rollEither: "Wirf einen oder zwei Würfel",
    rollSeven: "Würfle eine 7 zum Start",
    close: (sum) => `Schließe zusammen ${sum}`,
    closeLucky: "Schließe Summe oder Augen",
    rescue: "Öffne Umrandetes, oder hör auf",
    suggest: "Tippe Klappen als Vorschlag an",
  },
  prompts: {
    points: "Offene Klappen sind Strafpunkte.",
    race: "Schließe alle Klappen.",
    countdown: "Die anderen warten. Spiel weiter, sonst tut es ein Bot.",
  },
  goesOnBoardOf: (sum, { name }) => `Die ${sum} geht aufs Brett von ${name}.`,
  onYourBoard: ({ name }, sum) => `${name} spielt die ${sum} auf deinem Brett.`,

  rolled: (who, sum) => `${does(who, "würfelst", "würfelt")} ${sum}.`,
  started: "Mit dieser 7 geht es los.",
  rescueOffered: (sum) => `Die ${sum} passt nicht, aber der Pasch rettet.`,
  closed: (who, tiles, owner) => `${subject(who)} schließt ${total(tiles)}${onBoardOf(owner)}.`,
  reopened: (who, tiles, owner) =>
    `${does(who, "öffnest", "öffnet")} ${total(tiles)}${onBoardOf(owner)} und ${who.mine ? "bleibst" : "bleibt"} drin.`,
  wasted: (missed) => `${why(missed)}: Fehlwurf.`,
  out: (missed, points) => `${why(missed)}: ${outOn(points)}.`,
  stopped: (who, points) => `${does(who, "hörst", "hört")} auf: ${outOn(points)}.`,
  calledDicen: (side, penalty) => `DICEN! ${shuts(side, penalty)}.`,
  cleared: (side, result) => `${has(side)} in ${scoredDative(result)} abgeräumt.`,
  roundOver: (round, results) =>
    `Runde ${round}: ${results.map(([side, score]) => `${subject(side)} ${score}`).join(", ")}.`,

  moments: {
    dicen: (side, penalty) => ({ title: "DICEN!", detail: shuts(side, penalty) }),
    rescue: (who) => ({ title: "Pasch!", detail: `${does(who, "kannst dich", "kann sich")} retten` }),
    cleared: (side, result) => ({ title: "Abgeräumt!", detail: `${subject(side)}: ${scored(result)}` }),
  },
  news: {
    dicen: (side, penalty) => ({ title: `${shuts(side, null)}!`, detail: `+${penalty} für alle anderen` }),
    cleared: (side, result) => ({ title: `${has(side)} abgeräumt!`, detail: scored(result) }),
  },
};
