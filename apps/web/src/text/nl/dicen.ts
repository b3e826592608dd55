import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import { counted, list, Owned, object, ordinal, owned, scored, stressed, subject } from "./grammar.ts";

type Missed = Parameters<Catalogue["dicen"]["wasted"]>[0];

const total = (tiles: readonly number[]) => tiles.join(" + ");

const aim = (wins: boolean) => (wins ? " win je" : " sta je voor");

const onBoardOf = (owner: Who | null) => (owner ? ` op ${owned(owner, "het", "bord")}` : "");

const shut = (side: Who, penalty: number | null) =>
  `${subject(side)} sloot de box${penalty === null ? "" : `: +${penalty} voor de rest`}`;

const why = ({ miss, sum, twoBoards }: Missed) =>
  ({
    noFit: twoBoards ? `Die ${sum} past op geen van beide borden` : `Die ${sum} past nergens`,
    oddTotal: `Die ${sum} is oneven en alle klepjes zijn even`,
    unluckySeven: "Die 7 brengt ongeluk",
    needsSeven: "Starten kan alleen met 7",
  })[miss];

const outOn = (points: number) => `af met ${counted(points, "punt", "punten")}`;

export const dicen: Catalogue["dicen"] = {
  round: "Ronde",
  progress: (round, rounds) =>
    rounds === 1 ? "Eén ronde" : round === rounds ? "Laatste ronde" : `Ronde ${round} van ${rounds}`,

  board: (open) => (open.length > 0 ? `Open klepjes: ${list(open)}` : "Alle klepjes dicht"),
  boardOf: (who, index) => Owned(who, index === null ? "bord" : `bord ${index + 1}`),
  tile: (tile, open) => (open ? `Klepje ${tile}` : `Klepje ${tile}, dicht`),
  left: (points) => `${counted(points, "punt", "punten")} open`,
  outOn,
  outBriefly: (points) => `af ${points}`,
  dicen: "DICEN!",
  needsSeven: "eerst een 7",
  throws: (count) => counted(count, "worp", "worpen"),
  done: (result) => `klaar in ${scored(result)}`,
  doneBriefly: (result) => `klaar ${result}`,
  total: (score) => `totaal ${score}`,
  stakes: {
    getTo: (left, wins) => ["Met ", String(left), ` of minder${aim(wins)}`],
    getTeamTo: (now, left, wins) => [`Van ${now} naar `, String(left), ` en je team ${wins ? "wint" : "staat voor"}`],
    needsDicen: (wins) => ["Alleen met ", "DICEN", aim(wins)],
    canShut: (sum) => ["Gooi ", String(sum), " en sluit de box"],
    clearInThrows: (throws, wins) => ["Met hooguit ", counted(throws, "worp", "worpen"), aim(wins)],
    clearInTime: (time, wins) => ["Met hooguit ", time, aim(wins)],
  },
  ranking: "Stand",
  placeOf: (place, sides) => `${ordinal(place)} van ${sides}`,
  stillIn: (count) => `Nog ${count} in het spel`,
  roundIsOver: (round) => `Ronde ${round} is voorbij`,

  roll: "Gooi",
  rollCount: (count) => (count === 1 ? "Gooi één steen" : "Gooi twee stenen"),
  close: (tiles) => `Sluit ${total(tiles)}`,
  reopen: (tiles) => `Heropen ${total(tiles)}`,
  onPartnersBoard: (move) => `${move} (bij partner)`,
  onBoards: (move, boards) => `${move} (bord ${total(boards.map((at) => at + 1))})`,
  leaves: (points) => (points === 0 ? "sluit de box" : `dan nog ${points}`),
  ways: "Manieren om het totaal te maken",
  stop: "Stop",
  pickTiles: "Kies klepjes",
  andRoll: {
    close: (tiles) => `Sluit ${total(tiles)} en gooi`,
    reopen: (tiles) => `Heropen ${total(tiles)} en gooi`,
  },
  suggest: { oneDie: "Stel één steen voor", twoDice: "Stel twee stenen voor", stop: "Stel stoppen voor" },
  asSuggested: ({ name }) => `zoals ${name} voorstelt`,
  whatToClose: ({ name }) => `Wat moet ${name} sluiten?`,
  diceCount: (count) => (count === 1 ? "Eén steen" : "Twee stenen"),
  goals: { points: "Het laagste totaal wint.", goGo: "De minste worpen winnen.", timeAttack: "De snelste tijd wint." },
  onToRound: (round) => `Naar ronde ${round}`,

  tasks: {
    rollEither: "Gooi één steen of twee",
    rollSeven: "Gooi 7 om te starten",
    close: (sum) => `Sluit samen ${sum}`,
    closeLucky: "Sluit het totaal of de ogen",
    rescue: "Heropen wat omlijnd is, of stop",
    suggest: "Tik op klepjes als tip",
  },
  prompts: {
    points: "Wat openblijft, geeft strafpunten.",
    race: "Sluit alle klepjes.",
    countdown: "De anderen wachten. Speel door, of een bot valt in.",
  },
  goesOnBoardOf: (sum, partner) => `${sum} gaat naar ${owned(partner, "het", "bord")}.`,
  onYourBoard: ({ name }, sum) => `${name} speelt ${sum} op jouw bord.`,

  rolled: (who, sum) => `${subject(who)} gooide ${sum}.`,
  started: "Met die 7 start de ronde.",
  rescueOffered: (sum) => `Die ${sum} past niet, maar dubbel brengt redding.`,
  closed: (who, tiles, owner) => `${subject(who)} sloot ${total(tiles)}${onBoardOf(owner)}.`,
  reopened: (who, tiles, owner) => `${subject(who)} heropende ${total(tiles)}${onBoardOf(owner)} en speelt door.`,
  wasted: (missed) => `${why(missed)}: verloren worp.`,
  out: (missed, points) => `${why(missed)}: ${outOn(points)}.`,
  stopped: (who, points) => `${subject(who)} stopte: ${outOn(points)}.`,
  calledDicen: (side, penalty) => `DICEN! ${shut(side, penalty)}.`,
  cleared: (side, result) => `${subject(side)} sloot alles in ${scored(result)}.`,
  roundOver: (round, results) =>
    `Ronde ${round}: ${results.map(([side, score]) => `${stressed(side)} ${score}`).join(", ")}.`,

  moments: {
    dicen: (side, penalty) => ({ title: "DICEN!", detail: shut(side, penalty) }),
    rescue: (who) => ({ title: "Dubbel!", detail: `Redding voor ${object(who)}` }),
    cleared: (side, result) => ({ title: "Alles dicht!", detail: `${stressed(side)} in ${scored(result)}` }),
  },
  news: {
    dicen: (side, penalty) => ({ title: `${subject(side)} sloot de box!`, detail: `+${penalty} voor alle anderen` }),
    cleared: (side, result) => ({ title: `${subject(side)} sloot alles!`, detail: scored(result) }),
  },
};
