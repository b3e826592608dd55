import { itemAt, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, sideIndexOf } from "@dice-night/engine/dicen";
import type { ComponentChildren } from "preact";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Measured, type Size, squeezed } from "../../ui/layout/measured.tsx";
import { memo } from "../../ui/memo.tsx";
import type { Players } from "../kit/game-ui.ts";
import { SideTag } from "../kit/side-tag.tsx";
import { briefly, namedSides } from "../kit/sides.ts";
import { leadersOf, rankingOf } from "./ranking.ts";
import { roundBeganAt } from "./shown.ts";
import { newsOf } from "./story.ts";
import { sumOfRound } from "./totals.ts";
import type { DicenScene } from "./types.ts";
import "./ranking.css";
import "./party.css";

const COLUMNS = [1, 2, 3, 4, 5, 6];

/** A card's size, in em. */
const CARD = { width: 11, height: 3.9, heightOfSecondBoard: 2 };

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
  players: Players;
  /** Is listed wherever it stands. */
  own?: Seat | undefined;
  length: number;
}

/** Its rows slide as places change. Between rounds they first go back to where they were, and show the round's work. */
export function Ranking({ position, players, own, length }: RankingProps) {
  const setup = dicen.setup(position.rules);
  const sides = namedSides(setup, players);
  const ranks = rankingOf(position);
  const leaders = leadersOf(position);
  const ownRank = own === undefined ? -1 : ranks.findIndex(({ seat }) => seat === sideIndexOf(position, own));
  const listed = ownRank < length ? ranks.slice(0, length) : [...ranks.slice(0, length - 1), itemAt(ranks, ownRank)];
  const bySeat = [...listed].sort((a, b) => a.seat - b.seat);
  const before = position.round > 1 ? [...bySeat].sort((a, b) => a.placeBefore - b.placeBefore) : bySeat;
  return (
    <ol
      class={position.toMove === 0 ? "ranking recap" : "ranking"}
      aria-label={text.dicen.ranking}
      style={{ "--rows": listed.length }}
    >
      {bySeat.map((rank) => {
        const { seat, place, total, placeBefore } = rank;
        const climbed = placeBefore - place;
        return (
          <li
            key={seat}
            class={rank === ranks[ownRank] ? "row own" : "row"}
            style={{ "--row": listed.indexOf(rank), "--row-before": before.indexOf(rank) }}
          >
            <span class="place">{place}</span>
            <SideTag side={itemAt(sides, seat)} leads={leaders.includes(seat)} />
            {climbed !== 0 && (
              <small class={climbed > 0 ? "up" : "down"}>{climbed > 0 ? `▲${climbed}` : `▼${-climbed}`}</small>
            )}
            {position.toMove === 0 && <small>{sumOfRound(position, seat)}</small>}
            <span class="figure">{total !== undefined && text.format.score(total, setup.unit)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function stateOf({ sides, toMove, round }: DicenPosition): string {
  if (toMove === 0) return text.dicen.roundIsOver(round);
  return text.dicen.stillIn(sides.filter(({ status }) => status === "in").length);
}

const Place = memo(({ place, of }: { place: number; of: number }) => <strong>{text.dicen.placeOf(place, of)}</strong>);

/** Where this device's player stands. */
export function PlaceLine({ position, own }: { position: DicenPosition; own: Seat }) {
  const ranks = rankingOf(position);
  const rank = ranks.find(({ seat }) => seat === sideIndexOf(position, own));
  return (
    <p class="place-line row spread">
      {rank && <Place place={rank.place} of={ranks.length} />}
      <span>{position.toMove === 0 ? text.dicen.goals[position.rules.goal] : stateOf(position)}</span>
    </p>
  );
}

/** The latest thing of this round that everyone should know. */
export function Headline(props: { scene: DicenScene; position: DicenPosition; players: Players }) {
  const { scene, position, players } = props;
  const shut = scene.steps
    .slice(roundBeganAt(scene))
    .findLast((step) => eventOf(step, "dicen") ?? eventOf(step, "cleared"));
  const news = shut && newsOf(shut, players.map(briefly));
  const title = news?.title ?? stateOf(position);
  return (
    <div class="round-news">
      <p key={title} class={news ? "headline shut" : "headline"} style={squeezed(title, 24)}>
        {title}
      </p>
      <p>{news && [news.detail, stateOf(position)].filter(Boolean).join(" · ")}</p>
    </div>
  );
}
