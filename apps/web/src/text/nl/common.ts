import type { Catalogue } from "../index.ts";
import { list, subject } from "./grammar.ts";

export const common: Catalogue["common"] = {
  product: "Dice Night",
  pageTitle: (subject) => `${subject} · Dice Night`,
  home: "Startpagina",
  close: "Sluiten",
  cancel: "Annuleren",
  save: "Bewaren",
  retry: "Opnieuw",
  loading: "Even geduld…",
  missingPage: "Deze pagina bestaat niet.",
  broken: "Er ging iets mis op deze pagina. Je plaats en je spel zijn veilig.",
  notLoaded: "Dit deel van de pagina kon niet worden geladen. Controleer je verbinding en herlaad de pagina.",
  unreachable: "De server is even niet bereikbaar. Probeer het zo opnieuw.",
  reload: "Herladen",
  back: "Terug",
  you: "Jij",
  leader: "staat voor",
  team: (index) => `Team ${index === 0 ? "Zon" : "Maan"}`,
  presence: { bot: "bot", standIn: "bot speelt", away: "offline" },
  thinking: "denkt na…",
  botLevels: { easy: "Simpel", casual: "Gewoon", expert: "Expert" },
  botStyles: { easy: "voor kinderen", casual: "spannend", expert: "rekent mee" },
  dice: (faces) => `Stenen: ${list(faces)}`,
  rolling: (who) => `${subject(who)} gooit…`,
  secondsLeft: (seconds) => `${seconds} s`,
  yourName: "Je naam",
  language: "Taal",
};

export const offline: Catalogue["offline"] = {
  solving: "De expert en de coach rekenen deze regels door…",
  notKept: {
    settings: "Deze browser vergeet je naam, instellingen en resultaten als je de pagina sluit.",
    record: "Deze browser bewaart het spel niet, dus voor de analyse heb je verbinding nodig.",
    app: "Deze browser bewaart Dice Night niet, dus je hebt verbinding nodig om het te openen.",
  },
};
