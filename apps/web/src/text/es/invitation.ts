import type { Catalogue } from "../index.ts";
import { inWords, list, number, plural } from "./grammar.ts";

export const invitation: Catalogue["invitation"] = {
  invites: (host) => (host ? `${host} te invita a` : "Te invitan a"),
  areHere: (names) =>
    names.length > 3
      ? `Ya están ${names[0]} y ${names.length - 1} más.`
      : `Ya ${plural(names.length, "está", "están")} ${list(names)}.`,
  lasts: (minutes) => (minutes === 1 ? "Cerca de 1 minuto." : `Unos ${minutes} minutos.`),
  underWay: "La partida ya empezó.",
  join: {
    ownTable: "Abrir la mesa",
    seat: "Sentarme",
    lastSeat: "Tomar el último asiento",
    queue: "Mirar y esperar asiento",
    watch: "Unirme al público",
  },
  justWatch: "Solo mirar",
  returners: "¿Ya jugaste aquí? Toca tu nombre.",
};

export const primer: Catalogue["primer"] = {
  title: "Cómo se juega",
  dicen: {
    roll: "Tira los dados.",
    untilSeven: "No cierras nada hasta sacar un 7.",
    sevenFirst: "Tu primera tirada debe ser un 7.",
    sevenOut: "Con un 7 quedas fuera.",
    sevenWasted: "Un 7 no cierra nada.",
    close: "Cierra fichas que sumen lo mismo.",
    closeLucky: "Cierra la suma, o lo que marca cada dado.",
    twoBoards: "Tienes dos tableros.",
    partnerBoard: { whenStuck: "Si no puedes, usa las de tu pareja.", always: "Las tuyas o las de tu pareja." },
    openCounts: { own: "Lo que queda abierto cuenta.", team: "Cuenta lo que tu equipo deja abierto." },
    clear: { own: "Ciérralas todas.", team: "Tu equipo debe cerrar sus dos tableros." },
    wins: { points: "Gana el más bajo.", goGo: "Gana quien tire menos veces.", timeAttack: "Gana el menor tiempo." },
  },
  tenThousand: {
    roll: (hand) => `Tira ${inWords(hand)} dados. Puntúan los 1, los 5 y los tríos.`,
    risk: "Anota los puntos o tira el resto: si nada puntúa, los pierdes.",
    race: (target) => `La meta es ${number(target)}.`,
    wins: "Gana el total más alto.",
  },
};
