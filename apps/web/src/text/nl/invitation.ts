import type { Catalogue } from "../index.ts";
import { counted, inWords, list, number, plural } from "./grammar.ts";

export const invitation: Catalogue["invitation"] = {
  invites: (host) => (host ? `${host} nodigt je uit voor` : "Je bent uitgenodigd voor"),
  areHere: (names) =>
    names.length > 3
      ? `${names[0]} en ${names.length - 1} anderen zijn er.`
      : `${list(names)} ${plural(names.length, "is", "zijn")} er.`,
  lasts: (minutes) => `Ongeveer ${counted(minutes, "minuut", "minuten")}.`,
  underWay: "Het spel is al bezig.",
  join: {
    ownTable: "Open de tafel",
    seat: "Neem plaats",
    lastSeat: "Neem de laatste plaats",
    queue: "Kijk en wacht op een plaats",
    watch: "Ga bij de kijkers",
  },
  justWatch: "Alleen kijken",
  returners: "Hier al gespeeld? Tik op je naam.",
};

export const primer: Catalogue["primer"] = {
  title: "Zo speel je",
  dicen: {
    roll: "Gooi de stenen.",
    untilSeven: "Voor je eerste 7 gaat er niets dicht.",
    sevenFirst: "Je eerste worp moet 7 zijn.",
    sevenOut: "Met een 7 ben je af.",
    sevenWasted: "Een 7 sluit niets.",
    close: "Sluit klepjes met dezelfde som.",
    closeLucky: "Sluit het totaal, of de twee stenen apart.",
    twoBoards: "Je hebt twee borden.",
    partnerBoard: { whenStuck: "Past het niet, dan bij je partner.", always: "Bij jou of bij je partner." },
    openCounts: { own: "Wat open blijft, telt.", team: "Wat je team open laat, telt." },
    clear: { own: "Sluit ze allemaal.", team: "Krijg samen beide borden dicht." },
    wins: { points: "De laagste wint.", goGo: "De minste worpen winnen.", timeAttack: "De snelste wint." },
  },
  tenThousand: {
    roll: (hand) => `Gooi ${inWords(hand)} stenen. Enen, vijven en drie gelijke scoren.`,
    risk: "Pak de punten of gooi de rest: scoort er niets, dan zijn ze weg.",
    race: (target) => `Race naar ${number(target)}.`,
    wins: "De hoogste wint.",
  },
};
