import { deputyOf, itemAt, type RecordedStep, type Seat, sum } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import type { Contestant, Players } from "../../games/kit/game-ui.ts";
import { NOTICEABLE } from "../../text/formats.ts";
import type { Cost, Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { PlayerName } from "../../ui/players/player-tag.tsx";
import type { Mistake } from "./mistakes.ts";

const asGain = (value: number): string =>
  `${Math.abs(value) < NOTICEABLE ? "" : value < 0 ? "−" : "+"}${text.format.estimate(Math.abs(value))}`;

const asLoss = (value: number) => (value > 0 && value < NOTICEABLE ? `<${text.format.estimate(0.1)}` : asGain(-value));

/** What a player's mistakes cost in all. Those at the finish cost chances, which add up neither with points nor with each other. */
export function tallyOf(costs: readonly Cost[], unit: ReviewAnswer["unit"], who: Who) {
  const words = text.review;
  const chances = costs.flatMap((cost) => (cost.unit === "winChance" ? cost.amount : []));
  const amounts = costs.flatMap((cost) => (cost.unit === "winChance" ? [] : cost.amount));
  const figure =
    amounts.length === 0 && chances.length > 0
      ? { value: text.format.number(chances.length), detail: words.slips(chances.length) }
      : { value: asLoss(sum(amounts)), detail: words.units[unit] };
  return { figure, finish: chances.length > 0 ? words.finish(chances.length, Math.max(...chances), who) : undefined };
}

const MOST_CHIPS = 4;

export function WhoseGame({ players, seat, onPick }: { players: Players; seat: Seat; onPick(seat: Seat): void }) {
  if (players.length === 1) return null;
  if (players.length > MOST_CHIPS) {
    const nameOf = (each: Seat) => itemAt(players, each).name;
    return (
      <Select label={text.review.whose} value={seat} values={[...players.keys()]} nameOf={nameOf} onChange={onPick} />
    );
  }
  return (
    <fieldset class="chips whose-game" aria-label={text.review.whose}>
      {players.map((player) => (
        <Chip key={player.seat} on={player.seat === seat} onPress={() => onPick(player.seat)}>
          <Avatar mascot={player.mascot} />
          <PlayerName who={player} />
        </Chip>
      ))}
    </fieldset>
  );
}

/** Only flawless play reads as 100%. */
const asAccuracy = (share: number) => text.format.percent(share < 1 ? Math.min(share, 0.99) : 1);

const Figure = ({ name, value, detail }: { name: string; value: string; detail: string }) => (
  <div>
    <dt class="soft">{name}</dt>
    <dd>
      <strong>{value}</strong> <small class="soft">{detail}</small>
    </dd>
  </div>
);

interface ReckoningProps {
  answer: ReviewAnswer;
  player: Contestant;
  steps: readonly RecordedStep[];
  /** The player's own. */
  mistakes: readonly Mistake[];
}

/** One player's accuracy, luck and losses. */
export function Reckoning({ answer, player, steps, mistakes }: ReckoningProps) {
  const words = text.review;
  const { luck, own } = itemAt(answer.seats, player.seat);
  const automatic = steps.filter(({ move }) => move.seat === player.seat && deputyOf(move)).length;
  const { figure, finish } = tallyOf(
    mistakes.map(({ cost }) => cost),
    answer.unit,
    player,
  );
  return (
    <>
      <dl class="reckoning">
        {own.choices > 0 && (
          <Figure
            name={words.accuracy}
            value={asAccuracy(own.bestChoices / own.choices)}
            detail={words.bestOf(own.bestChoices, own.choices)}
          />
        )}
        <Figure name={words.dice} value={asGain(luck)} detail={words.units[answer.unit]} />
        <Figure name={words.choices} {...figure} />
      </dl>
      {finish && <p class="soft">{finish}</p>}
      {automatic > 0 && <p class="soft">{words.automatic(automatic, player)}</p>}
    </>
  );
}
