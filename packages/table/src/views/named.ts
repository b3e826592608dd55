import { type Named, readMascot } from "@dice-night/protocol";
import { isPerson } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import type { PlayerId } from "../data/identity.ts";
import { personOf } from "../data/players.ts";

/** Someone who has never sat has no mascot yet, and is shown with one that stays the same. */
export const named = (player: Player): Named => ({
  player: player.id,
  name: player.name,
  ...readMascot(player, Number(player.id.slice(1))),
});

/** Whom each id in the results stands for today. It has nobody for the banned and the forgotten. */
export function shownPlayers(data: TableData): Map<PlayerId, Named> {
  const shown = new Map(
    data.players.filter((player) => player.bot || isPerson(data, player)).map((player) => [player.id, named(player)]),
  );
  for (const { player } of data.merged) {
    const person = shown.get(personOf(data, player.id));
    if (person) shown.set(player.id, person);
  }
  return shown;
}
