import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tenThousandRules: Catalogue["tenThousandRules"] = {
  name: "Tienduizenden",
  tagline: "Waag je kans",
  presets: {
    printed: { name: "Origineel", summary: "Vijf stenen. Neem over wat de vorige liet liggen." },
    quick: { name: "Snel", summary: "Hetzelfde spel, tot 4.000." },
    farkle: { name: "Farkle", summary: "Zes stenen, met drie paren en twee trio’s." },
    sixDice: { name: "Klassiek met zes", summary: "Drie enen zijn 1.000 waard, drie paren 750." },
  },
  options: {
    dice: { label: "Stenen", about: "Met zes is alleen 1–6 een straat, en winnen vijf enen niet meteen." },
    target: { label: "Te halen punten", about: "Haalt iemand dit, dan krijgen alle anderen nog één beurt." },
    opening: { label: "Nodig om te openen", about: "Wat je beurt waard moet zijn als je voor het eerst stopt." },
    minimum: {
      label: "Nodig om te stoppen",
      about: "Wat elke beurt waard moet zijn als je stopt, met overgenomen punten erbij.",
    },
    inherit: {
      label: "Wie mag overnemen",
      about: "Stopt iemand, dan mag de volgende verder met de overgebleven stenen en de punten van die beurt.",
      values: { anyone: "Iedereen", onBoard: "Na openen", off: "Niemand" },
    },
    hotDice: {
      label: "Als alle stenen scoren",
      about: "Houd je de laatste steen, dan krijg je ze allemaal terug en blijven je punten staan.",
      values: { may: "Stoppen mag", must: "Gooien moet" },
    },
    tripleOnes: { label: "Drie enen", about: "Bij 300 zijn het gewoon drie losse enen." },
    ofAKind: {
      label: "Vier of meer gelijke",
      about:
        "Elke steen na de derde verdubbelt de punten, of telt de waarde van het trio erbij. Vast: vier geven 1.000, vijf 2.000 en zes 3.000.",
      values: { double: "Dubbel", add: "Erbij", flat: "Vast" },
    },
    flush: { label: "Een straat", about: "Alle stenen oplopend, in één worp." },
    threePairs: {
      label: "Drie paren",
      about: "Met zes stenen. De paren mogen dezelfde ogen hebben.",
      values: { 0: "Niets" },
    },
    twoTriples: {
      label: "Twee trio’s",
      about: "Met zes stenen. Ze mogen dezelfde ogen hebben.",
      values: { 0: "Elk apart" },
    },
  },
  odds: (points) => `Wie perfect speelt, haalt gemiddeld ${number(points)} punten per beurt.`,
};
