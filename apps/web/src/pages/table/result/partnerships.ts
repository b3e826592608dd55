import type { Ranked } from "@dice-night/protocol";

/** Each pair that has been a team, once, with the most wins first. */
export const partnershipsIn = (ranking: readonly Ranked[]) =>
  ranking
    .flatMap((row, place) =>
      (row.partners ?? []).flatMap(({ player, games, wins }) => {
        const partner = ranking.slice(place + 1).find((other) => other.player === player);
        return partner ? { key: `${row.player} ${player}`, pair: [row, partner], games, wins } : [];
      }),
    )
    .sort((a, b) => b.wins - a.wins || a.games - b.games);
