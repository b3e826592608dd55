import type { Catalogue } from "../index.ts";
import { does, list } from "./grammar.ts";

export const common: Catalogue["common"] = {
  product: "Dice Night",
  pageTitle: (subject) => `${subject} · Dice Night`,
  home: "Startseite",
  close: "Schließen",
  cancel: "Abbrechen",
  save: "Speichern",
  retry: "Noch einmal",
  loading: "Moment\u00a0…",
  missingPage: "Diese Seite gibt es nicht.",
  broken: "Auf dieser Seite ist etwas schiefgegangen. Dein Platz und dein Spiel sind sicher.",
  notLoaded: "Dieser Teil der Seite ließ sich nicht laden. Prüfe deine Verbindung und lade neu.",
  unreachable: "Der Server ist gerade nicht erreichbar. Versuch es gleich noch einmal.",
  reload: "Neu laden",
  back: "Zurück",
  you: "Du",
  leader: "führt",
  team: (index) => `Team ${index === 0 ? "Sonne" : "Mond"}`,
  presence: { bot: "Bot", standIn: "Bot spielt", away: "offline" },
  thinking: "überlegt\u00a0…",
  botLevels: { easy: "Leicht", casual: "Mittel", expert: "Profi" },
  botStyles: { easy: "für Kinder", casual: "faires Spiel", expert: "rechnet mit" },
  dice: (faces) => `Würfel: ${list(faces)}`,
  rolling: (who) => `${does(who, "würfelst", "würfelt")}\u00a0…`,
  secondsLeft: (seconds) => `${seconds} s`,
  yourName: "Dein Name",
  language: "Sprache",
};

export const offline: Catalogue["offline"] = {
  solving: "Profi und Coach rechnen diese Regeln durch\u00a0…",
  notKept: {
    settings: "Dieser Browser vergisst Namen, Einstellungen und Ergebnisse, wenn du die Seite schließt.",
    record: "Dieser Browser speichert das Spiel nicht. Für die Analyse brauchst du eine Verbindung.",
    app: "Dieser Browser speichert Dice Night nicht. Zum Öffnen brauchst du eine Verbindung.",
  },
};
