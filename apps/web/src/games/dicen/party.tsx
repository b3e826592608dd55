import { itemAt, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, sideIndexOf } from "@dice-night/engine/dicen";
import type { ComponentChildren } from "preact";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Measured, type Size } from "../../ui/measured.tsx";
import { Avatar } from "../../ui/player-tag.tsx";
import type { Names } from "../game-ui.ts";
import { namedSides } from "../sides.ts";
import { rankingOf } from "./ranking.ts";
import { newsOf } from "./story.ts";
import type { DicenScene } from "./types.ts";
import "./party.css";

const COLUMNS = [1, 2, 3, 4, 5, 6];

/** A card's size, in em. */
const CARD = { width: 11, height: 3.6, heightOfSecondBoard: 1.6 };

/** Every board that it is given, as large as they can all be. */
export function Wall({ count, twoEach, children }: { count: number; twoEach: boolean; children: ComponentChildren }) {
  const cardHeight = CARD.height + (twoEach ? CARD.heightOfSecondBoard : 0);
  function layOut({ width, height }: Size) {
    const scaleWith = (columns: number) =>
      Math.min(width / columns / CARD.width, height / Math.ceil(count / columns) / cardHeight);
    const columns = COLUMNS.reduce((best, each) => (scaleWith(each) > scaleWith(best) ? each : best));
    return { "--columns": columns, "--scale": `${scaleWith(columns)}rem` };
  }
  return (
    <Measured key={count} class="wall" stylesOf={layOut}>
      <div class="wall-cards">{children}</div>
    </Measured>
  );
}

interface RankingProps {
  position: DicenPosition;
  names: Names;
  /** Is listed wherever it stands. */
  own?: Seat | undefined;
  length: number;
}

export function Ranking({ position, names, own, length }: RankingProps) {
  const setup = dicen.setup(position.rules);
  const sides = namedSides(setup, names);
  const ranks = rankingOf(position);
  const ownRank = own === undefined ? -1 : ranks.findIndex(({ seat }) => seat === sideIndexOf(position, own));
  const listed = ownRank < length ? ranks.slice(0, length) : [...ranks.slice(0, length - 1), itemAt(ranks, ownRank)];
  return (
    <ol class="ranking" aria-label={text.dicen.ranking} style={{ "--rows": listed.length }}>
      {/* In the order of the seats, so that a row slides to its new place. */}
      {[...listed]
        .sort((a, b) => a.seat - b.seat)
        .map((rank) => {
          const { seat, place, total, climbed } = rank;
          const { name } = itemAt(sides, seat);
          return (
            <li
              key={seat}
              class={rank === ranks[ownRank] ? "row own" : "row"}
              style={{ "--row": listed.indexOf(rank) }}
            >
              <span class="place">{place}</span>
              <Avatar seat={seat} name={name} />
              <bdi class="grow clip">{name}</bdi>
              {climbed !== 0 && <small class={climbed > 0 ? "up" : "down"}>{text.dicen.climbed(climbed)}</small>}
              <span class="figure">{total !== undefined && text.format.score(total, setup.unit)}</span>
            </li>
          );
        })}
    </ol>
  );
}

const stillIn = ({ sides }: DicenPosition): number => sides.filter(({ status }) => status === "in").length;

/** Where this device's player stands. */
export function PlaceLine({ position, own }: { position: DicenPosition; own: Seat }) {
  const ranks = rankingOf(position);
  const rank = ranks.find(({ seat }) => seat === sideIndexOf(position, own));
  return (
    <p class="place-line row spread">
      <strong>{rank && text.dicen.placeOf(rank.place, ranks.length)}</strong>
      <span class="soft">
        {position.toMove === 0 ? text.dicen.roundIsOver(position.round) : text.dicen.stillIn(stillIn(position))}
      </span>
    </p>
  );
}

/** The latest thing of this round that everyone should know. */
export function Headline({ scene, position, names }: { scene: DicenScene; position: DicenPosition; names: Names }) {
  const since = scene.steps.findLastIndex((step, index) => {
    const isOnScreen = index === scene.steps.length - 1 && position.toMove === 0;
    return !isOnScreen && eventOf(step, "roundOver");
  });
  const latest = scene.steps.slice(since + 1).findLast((step) => eventOf(step, "dicen") ?? eventOf(step, "cleared"));
  const news = latest && newsOf(latest, names);
  const state = position.toMove === 0 ? text.dicen.roundIsOver(position.round) : text.dicen.stillIn(stillIn(position));
  return (
    <div class="party-headline">
      <p class="headline">{state}</p>
      {news && <p class="prompt">{news}</p>}
    </div>
  );
}
