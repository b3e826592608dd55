import type { Catalogue } from "../index.ts";

export const menu: Catalogue["menu"] = {
  autoRoll: "Gooi voor mij als dat mijn enige zet is",
  autoForced: "Speel verplichte zetten voor mij",
  autoClose: "Sluit klepjes zodra de som klopt",
  sound: "Geluid en trillen",
  fast: "Snelle animaties",
  stillness: "Minder beweging",
  hints: "Tips bij mijn eerste beurten",
  coachAfter: "Geef pas advies na mijn zet",
  shortcuts: "Sneltoetsen",
  abandon: "Breek het spel af",
  abandonSure: "Breek af voor iedereen",
  leave: "Verlaat de tafel",
  leaving: "Je vertrekt…",
  leaveSure: "Plaats opgeven en weggaan",
};

export const settings: Catalogue["settings"] = {
  title: "Tafelinstellingen",
  usual: "Geen klok · geen coach",
  turnClock: "Beurtklok",
  clock: (seconds) => (seconds === 0 ? "Uit" : `${seconds} s`),
  pace: "Tempo van bots",
  paces: { slow: "Rustig", normal: "Normaal", fast: "Snel" },
  countdownDetail: "Wachten anderen op het eind van een ronde, dan valt een bot in voor wie niet doorspeelt",
  rotateDetail: "Wie wacht, krijgt de plaats van een bot of van wie laatste werd",
  coachDetail: "Wijst de beste zet aan, zichtbaar voor iedereen",
  locked: "Tafel op slot",
  lockedDetail: "Er kan niemand meer bij",
  spectators: "Kijkers toelaten",
  streaming: "Voor een stream",
  chats: { everyone: "Iedereen", players: "Alleen spelers", off: "Uit" },
  newcomersWatchDetail: "Meedoen en chatten kan pas als jij een plaats geeft",
  codeHidden: "Code verbergen",
  codeHiddenDetail: "Op elk scherm en in de adresbalk",
};
