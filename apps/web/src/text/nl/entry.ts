import type { Catalogue } from "../index.ts";

export const entry: Catalogue["entry"] = {
  joining: "Je schuift aan…",
  moveTitle: "Op dit toestel spelen?",
  moveHow: "Deze link zet een plaats hierheen over. Het andere toestel kijkt dan alleen nog toe.",
  move: "Zet de plaats over",
  carryOn: "Naar de tafel",
  reconnecting: "Verbinding weg. Opnieuw verbinden…",
  unreachable: "Server niet bereikbaar. We blijven proberen…",
  blocked:
    "De server antwoordt, maar een proxy of firewall onderweg laat geen WebSockets door. Probeer een ander netwerk of meld het aan de beheerder van de server.",
  takenBack: "Je zet kwam te laat en is teruggenomen.",
  lost: "De verbinding is weg, dus dat is misschien niet aangekomen.",
};
