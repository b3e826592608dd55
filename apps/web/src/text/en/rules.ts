/** Choosing, keeping and sharing rules. */
export const rules = {
  howToPlay: "How do you want to play?",
  presets: "Presets",
  facts: (minSeats: number, maxSeats: number, minutes: number | undefined) =>
    `${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`} players${minutes ? ` · ${minutes}\u00a0min` : ""}`,
  ownMix: "Your own mix",
  variantsAndHouseRules: "Variants and house rules",
  variants: "Variants",
  houseRules: "House rules",
  variantsHow: "By default only Basic is on. Variants combine, and one that cannot turns the other off.",
  marks: { default: "Default", notPrinted: "Not in the printed rules" },
  defaultIs: (value: string) => `Default: ${value}.`,
  notInRange: (min: string, max: string, step: number, standing: string) =>
    `Type a number from ${min} to ${max}, in steps of ${step}. It is still ${standing}.`,
  setting: (label: string, value: string) => `${label}: ${value}`,
  asPrinted: (value: string) => `(printed: ${value})`,
  differences: "How this table differs from the printed rules",
  noDifferences: "The usual rules.",
  atThisTable: (differences: readonly string[]) => `At this table: ${differences.join(" · ")}`,

  ours: "Our rules",
  oursHow: "Keep these rules as a card on this device, and share a link that opens a table with them.",
  nameThem: "A name for these rules",
  saved: (name: string) => `Saved as ${name}.`,
  taken: (name: string) => `You already have other rules called ${name}. Choose another name, or replace them.`,
  replace: "Replace them",
  deleteSure: "Delete them",
  opened: (name: string) => `This table plays by the rules ${name}.`,
  damaged: "This link is damaged, perhaps cut off. Ask for it again, and open all of it.",
  unknownRules: "This link holds rules that this version of Dice Night cannot play.",

  pageTitle: (game: string) => `How to play ${game}`,
  games: "Games",
  span: (min: string, max: string) => `${min} to ${max}`,
  values: (values: string) => `Choose from: ${values}.`,
};
