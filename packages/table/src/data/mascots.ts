import { itemAt } from "@dice-night/engine";
import { ANIMALS, COLOURS, type Mascot, mascotOfSeat } from "@dice-night/protocol";
import type { Player, TableData } from "./document.ts";
import { seatedPlayers } from "./players.ts";

function shareOut<Part extends keyof Mascot>(
  data: TableData,
  part: Part,
  all: readonly Mascot[Part][],
  mayShare: (player: Player) => boolean,
): void {
  const uses = new Map(all.map((each) => [each, 0]));
  const usesOf = (value: Mascot[Part]) => uses.get(value) ?? 0;
  const wear = (outfit: Partial<Mascot>, value: Mascot[Part]) => {
    outfit[part] = value;
    uses.set(value, usesOf(value) + 1);
  };
  const wornBy = (outfit: Partial<Mascot>) => all.find((each) => each === outfit[part]);

  const unsettled: Player[] = [];
  for (const player of data.players.filter(({ id }) => data.seats.includes(id))) {
    const worn = wornBy(player);
    if (worn && (usesOf(worn) === 0 || mayShare(player))) wear(player, worn);
    else unsettled.push(player);
  }
  for (const player of unsettled) {
    const worn = wornBy(player);
    const rarestFirst = [mascotOfSeat(data.seats.indexOf(player.id))[part], ...all].sort(
      (a, b) => usesOf(a) - usesOf(b),
    );
    const rarest = itemAt(rarestFirst, 0);
    wear(player, worn && usesOf(rarest) > 0 ? worn : rarest);
  }
}

/** Gives the seated an animal each, and a colour each while there are enough. The longer seated keep theirs. */
export function settleMascots(data: TableData): void {
  shareOut(data, "animal", ANIMALS, () => false);
  shareOut(data, "colour", COLOURS, ({ sharesColour }) => sharesColour);
}

export function dress(data: TableData, player: Player, { animal, colour }: Partial<Mascot>): void {
  player.animal = animal ?? player.animal;
  if (!colour) return;
  player.colour = colour;
  const wearers = seatedPlayers(data).filter((each) => each.colour === colour);
  for (const wearer of wearers) wearer.sharesColour = wearers.length > 1;
}
