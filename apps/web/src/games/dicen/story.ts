import { hasSeat, itemAt, type Seat, sum } from "@dice-night/engine";
import {
  DICEN_PENALTY,
  type DicenEvent,
  type DicenIntent,
  type DicenPosition,
  dicen,
  isRace,
  ownBoards,
  partnerOf,
  roundScore,
  type Side,
  sideBoards,
  sideIndexOf,
  sideOf,
  type Tile,
  tilesIn,
} from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import type { SoundName } from "../../show/sound.ts";
import type { Moment, Score } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Cue, Players } from "../kit/game-ui.ts";
import { namedSides } from "../kit/sides.ts";
import { numbersOf } from "./picking.ts";
import { writtenScore } from "./totals.ts";
import type { DicenStep } from "./types.ts";

const unitOf = ({ rules }: DicenPosition) => dicen.setup(rules).unit;

export const scoreIn = (position: DicenPosition, value: number): Score => ({ value, unit: unitOf(position) });

export const namedSide = (position: DicenPosition, seat: Seat, players: Players) =>
  itemAt(namedSides(dicen.setup(position.rules), players), sideIndexOf(position, seat));

/** What a DICEN adds for the others, where there are any. */
const penaltyIn = ({ sides }: DicenPosition) => (sides.length > 1 ? DICEN_PENALTY : null);

export const isOnPartnersBoard = ({ rules }: DicenPosition, seat: Seat, tiles: readonly Tile[]): boolean =>
  tiles.some(([board]) => !ownBoards(rules, seat).includes(board));

/** Of a crowd, only the best few. */
function roundResults(position: DicenPosition, round: number, players: Players) {
  const sides = itemAt(position.sheet, round - 1);
  const named = sides.length > 4 ? [...sides].sort((a, b) => roundScore(a) - roundScore(b)).slice(0, 3) : sides;
  return named.map(
    (side) => [namedSide(position, itemAt(side.seats, 0), players), writtenScore(position, side)] as const,
  );
}

function sentence(event: DicenEvent, { position, move }: DicenStep, players: Players): string | undefined {
  const { seat } = move;
  const who = itemAt(players, seat);
  const rolled = sum(move.dice ?? []);
  const twoBoards = sideBoards(position.rules, seat).length > 1;
  switch (event.type) {
    case "rolled":
      return text.dicen.rolled(who, rolled);
    case "started":
      return text.dicen.started;
    case "rescueOffered":
      return text.dicen.rescueOffered(rolled);
    case "closed":
    case "reopened": {
      const owner = isOnPartnersBoard(position, seat, event.tiles) ? itemAt(players, partnerOf(seat)) : null;
      return text.dicen[event.type](who, numbersOf(event.tiles), owner);
    }
    case "wasted":
      return text.dicen.wasted({ miss: event.miss, sum: rolled, twoBoards });
    case "out":
      return event.miss === "stopped"
        ? text.dicen.stopped(who, event.points)
        : text.dicen.out({ miss: event.miss, sum: rolled, twoBoards }, event.points);
    case "dicen":
      return text.dicen.calledDicen(namedSide(position, seat, players), penaltyIn(position));
    case "cleared":
      return text.dicen.cleared(namedSide(position, seat, players), scoreIn(position, event.result));
    case "roundOver":
      return text.dicen.roundOver(event.round, roundResults(position, event.round, players));
    case "gameOver":
      return undefined;
  }
}

export const narrate = (step: DicenStep, players: Players): string[] =>
  step.events.flatMap((event) => sentence(event, step, players) ?? []);

/** That someone has shut the box. */
export function newsOf(step: DicenStep, players: Players): Moment {
  const { position, move } = step;
  const side = namedSide(position, move.seat, players);
  const cleared = eventOf(step, "cleared");
  if (!cleared) return text.dicen.news.dicen(side, DICEN_PENALTY);
  return text.dicen.news.cleared(side, scoreIn(position, cleared.result));
}

function momentOf(step: DicenStep, players: Players): Moment | undefined {
  const { position, move } = step;
  const { moments } = text.dicen;
  const side = namedSide(position, move.seat, players);
  const cleared = eventOf(step, "cleared");
  if (eventOf(step, "dicen")) return moments.dicen(side, penaltyIn(position));
  if (cleared) return moments.cleared(side, scoreIn(position, cleared.result));
  return eventOf(step, "rescueOffered") && moments.rescue(itemAt(players, move.seat));
}

const SOUNDS: Partial<Record<DicenEvent["type"], SoundName>> = {
  closed: "flip",
  reopened: "flip",
  wasted: "miss",
  out: "loss",
  started: "bank",
  rescueOffered: "luck",
  dicen: "fanfare",
  cleared: "luck",
};

export const cue = (step: DicenStep, players: Players): Cue => ({
  sound: step.events.map(({ type }) => SOUNDS[type]).findLast(Boolean),
  moment: momentOf(step, players),
});

const NEWS: readonly DicenEvent["type"][] = ["dicen", "cleared", "roundOver"];

export const isNews = ({ events }: DicenStep): boolean => events.some(({ type }) => NEWS.includes(type));

export function describe(intent: DicenIntent, position: DicenPosition): string {
  if (intent.type === "roll") return text.dicen.rollCount(intent.count);
  if (intent.type === "stop") return text.dicen.stop;
  const tiles = [...intent.tiles].sort(([, a], [, b]) => b - a);
  const move = text.dicen[intent.type](numbersOf(tiles));
  const own = ownBoards(position.rules, intent.seat);
  const places = tiles.map(([board]) => own.indexOf(board));
  if (isOnPartnersBoard(position, intent.seat, tiles)) return text.dicen.onPartnersBoard(move);
  return own.length > 1 ? text.dicen.onBoards(move, new Set(places).size > 1 ? places : places.slice(0, 1)) : move;
}

/** How a side stands in the round, where its boards do not show it. */
export function standing(position: DicenPosition, side: Side, isBrief = false): string | undefined {
  if (side.status === "out") return text.dicen[isBrief ? "outBriefly" : "outOn"](side.result);
  if (side.status === "in") return side.started ? undefined : text.dicen.needsSeven;
  return isRace(position.rules)
    ? isBrief
      ? text.dicen.doneBriefly(text.format.score(side.result, unitOf(position)))
      : text.dicen.done(scoreIn(position, side.result))
    : text.dicen.dicen;
}

export function readSeat(position: DicenPosition, seat: Seat): string[] {
  const side = sideOf(position, seat);
  return [
    ...ownBoards(position.rules, seat).map((board) => text.dicen.board(tilesIn(itemAt(position.boards, board)))),
    standing(position, side) ?? [],
    side.pending && hasSeat(position.toMove, seat) ? text.common.dice(side.pending.dice) : [],
  ].flat();
}
