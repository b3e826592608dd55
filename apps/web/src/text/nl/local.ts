import type { Catalogue } from "../index.ts";

export const local: Catalogue["local"] = {
  setUpHow: "Als je de spelers of de regels wijzigt, stopt dit spel.",
  setUpSure: "Stop en stel in",
  inOtherTab: "Dit spel gaat verder in een ander tabblad.",
  playHere: "Speel hier",
  notKept: "Deze browser bewaart het spel niet, dus het stopt als je de pagina sluit.",
};
