import { itemAt } from "@dice-night/engine";
import type { Award, Highlights } from "@dice-night/protocol";
import type { TurningRoll } from "@dice-night/solver";
import { highlightsFor } from "../../../channel/analysis.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import type { Stressed } from "../../../text/game-words.ts";
import { text } from "../../../text/index.ts";
import { Stress } from "../../../ui/dice/box.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import type { LiveGame } from "../live-game.ts";
import "./awards.css";

const EMBLEMS: Readonly<Record<Award["kind"], string>> = {
  sharpest: "🎯",
  luckiest: "🍀",
  unluckiest: "🌧️",
  bust: "💥",
  robbed: "😱",
  comeback: "🚀",
};

/** Undefined while it is being found, and null in a game that has none. */
export type Turning = TurningRoll | null | undefined;

export interface Prize {
  readonly emblem: string;
  readonly title: Stressed;
  readonly detail: string;
}

function detailOf(award: Award, { unit }: Highlights, { setup }: LiveGame): string {
  const words = text.awards.details;
  switch (award.kind) {
    case "sharpest":
      return words.sharpest(award.accuracy);
    case "luckiest":
    case "unluckiest":
      return words[award.kind](Math.round(award.amount), unit);
    case "bust":
      return words.bust(award.points);
    case "robbed":
      return words.robbed(award.dice, Math.round(award.amount), unit);
    case "comeback":
      return words.comeback({ value: award.behind, unit: setup.unit });
  }
}

/** Nothing until the game has been reviewed, and where it cannot be. */
export function useHighlights({ record, known }: LiveGame, isOnline: boolean): Highlights | undefined {
  return useLoaded((signal) => highlightsFor(record, isOnline ? "server" : "device", signal), known.id).value;
}

/** The roll that turned the game has a card of its own. */
function repeatsTurning(award: Award, { scene }: LiveGame, turning: Turning): boolean {
  const move = turning && scene.steps[turning.move]?.move;
  return award.kind === "robbed" && award.seats.join() === `${move?.seat}` && award.dice.join() === move?.dice?.join();
}

export const prizesOf = (game: LiveGame, highlights: Highlights | undefined, turning: Turning): Prize[] =>
  highlights?.awards
    .filter((award) => !repeatsTurning(award, game, turning))
    .map((award) => {
      const holders = game.players.length > 1 ? award.seats.map((seat) => itemAt(game.players, seat)) : [];
      const title = text.awards.title(text.awards.names[award.kind], holders);
      return { emblem: EMBLEMS[award.kind], title, detail: detailOf(award, highlights, game) };
    }) ?? [];

export const PrizeWords = ({ emblem, title, detail }: Prize) => (
  <>
    <span class="award-emblem" aria-hidden="true">
      {emblem}
    </span>
    <p class="grow">
      <span class="award-title line clip">
        <Stress words={title} />
      </span>{" "}
      <small class="line">{detail}</small>
    </p>
  </>
);

export const Awards = ({ prizes }: { prizes: readonly Prize[] }) =>
  prizes.length > 0 && (
    <ul class="awards" aria-label={text.awards.all}>
      {prizes.map((prize) => (
        <li key={prize.emblem} class="card row prize revealed">
          <PrizeWords {...prize} />
        </li>
      ))}
    </ul>
  );

/** How many watchers saw it coming. */
export function Predictions({ table, game }: { table: TableClient; game: LiveGame }) {
  const votes = table.told.votes.value;
  const backers = Object.entries(votes?.gameId === game.known.id ? votes.backers : {});
  const { winners } = game.scene.position;
  const hasWon = (player: string | undefined) =>
    table.view.value?.seats.some((seat) => seat.name && seat.player === player && winners.includes(seat.played));
  const count = (entries: typeof backers) => entries.reduce((total, [, each]) => total + each, 0);
  if (count(backers) === 0) return null;
  return (
    <p class="predictions revealed">
      {text.votes.called(count(backers.filter(([player]) => hasWon(player))), count(backers))}{" "}
      {hasWon(table.told.ballot.value?.backed) && <strong>{text.votes.youCalledIt}</strong>}
    </p>
  );
}
