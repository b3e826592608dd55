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
  type Side,
  sideBoards,
  sideIndexOf,
  sideOf,
  type Tile,
  tilesIn,
} from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import { common } from "../../text/common.ts";
import { score, scoreWithUnit } from "../../text/format.ts";
import { dicenText } from "../../text/games/dicen.ts";
import type { Cue, Names } from "../game-ui.ts";
import { namedSides } from "../sides.ts";
import type { DicenStep } from "./types.ts";

const numbersOf = (tiles: readonly Tile[]): number[] => tiles.map(([, tile]) => tile).sort((a, b) => b - a);

const unitOf = ({ rules }: DicenPosition) => dicen.setup(rules).unit;

const sideName = (position: DicenPosition, seat: Seat, names: Names): string =>
  itemAt(namedSides(dicen.setup(position.rules), names), sideIndexOf(position, seat)).name;

export const isOnPartnersBoard = ({ rules }: DicenPosition, seat: Seat, tiles: readonly Tile[]): boolean =>
  tiles.some(([board]) => !ownBoards(rules, seat).includes(board));

/** A side's round, with what DICENs added set apart. */
export function roundResult(position: DicenPosition, { result, penalty }: Side): string {
  const own = score(result, unitOf(position));
  return penalty > 0 ? dicenText.withPenalty(own, penalty) : own;
}

const roundResults = (position: DicenPosition, round: number, names: Names): string =>
  itemAt(position.sheet, round - 1)
    .map((side) => dicenText.sideScore(sideName(position, itemAt(side.seats, 0), names), roundResult(position, side)))
    .join(", ");

function sentence(event: DicenEvent, { position, move }: DicenStep, names: Names): string | undefined {
  const { seat } = move;
  const name = itemAt(names, seat);
  const rolled = sum(move.dice ?? []);
  const twoBoards = sideBoards(position.rules, seat).length > 1;
  switch (event.type) {
    case "rolled":
      return dicenText.rolled(name, rolled);
    case "started":
      return dicenText.started;
    case "rescueOffered":
      return dicenText.rescueOffered(rolled);
    case "closed":
    case "reopened": {
      const owner = isOnPartnersBoard(position, seat, event.tiles) ? itemAt(names, partnerOf(seat)) : null;
      return dicenText[event.type](name, numbersOf(event.tiles), owner);
    }
    case "wasted":
      return dicenText.wasted(dicenText.misses[event.miss](rolled, twoBoards));
    case "out": {
      const why = event.miss === "stopped" ? dicenText.stopped(name) : dicenText.misses[event.miss](rolled, twoBoards);
      return dicenText.out(why, event.points);
    }
    case "dicen":
      return dicenText.calledDicen(sideName(position, seat, names), position.sides.length > 1 ? DICEN_PENALTY : null);
    case "cleared":
      return dicenText.cleared(sideName(position, seat, names), scoreWithUnit(event.result, unitOf(position)));
    case "roundOver":
      return dicenText.roundOver(event.round, roundResults(position, event.round, names));
    case "gameOver":
      return undefined;
  }
}

export const narrate = (step: DicenStep, names: Names): string[] =>
  step.events.flatMap((event) => sentence(event, step, names) ?? []);

function momentOf(step: DicenStep, names: Names): Cue["moment"] {
  const { position, move } = step;
  const { moments } = dicenText;
  const side = sideName(position, move.seat, names);
  const cleared = eventOf(step, "cleared");
  const roundOver = eventOf(step, "roundOver");
  if (eventOf(step, "dicen")) return moments.dicen(side);
  if (cleared) return moments.cleared(side, scoreWithUnit(cleared.result, unitOf(position)));
  if (eventOf(step, "rescueOffered")) return moments.rescue(itemAt(names, move.seat));
  return roundOver && moments.roundOver(roundOver.round, roundResults(position, roundOver.round, names));
}

const CUES: Partial<Record<DicenEvent["type"], Cue>> = {
  closed: { sound: "flip", lingerMs: 250 },
  reopened: { sound: "flip", lingerMs: 500 },
  wasted: { sound: "miss", lingerMs: 900 },
  out: { sound: "loss", lingerMs: 1900 },
  started: { sound: "bank" },
  rescueOffered: { sound: "luck", lingerMs: 1000 },
  dicen: { sound: "fanfare", lingerMs: 2400 },
  cleared: { sound: "luck", lingerMs: 1600 },
  roundOver: { lingerMs: 2800 },
};

export function cue(step: DicenStep, names: Names): Cue {
  const merged: Cue = Object.assign({}, ...step.events.map(({ type }) => CUES[type]));
  const moment = momentOf(step, names);
  const clocksRun = unitOf(step.position) === "milliseconds" && !eventOf(step, "roundOver");
  // Someone who rolls again sets their own pace.
  const rollsAgain = !moment && hasSeat(step.position.toMove, step.move.seat);
  return clocksRun || rollsAgain ? { sound: merged.sound } : { ...merged, moment };
}

export function describe(intent: DicenIntent, position: DicenPosition): string {
  if (intent.type === "roll") return dicenText.rollCount(intent.count);
  if (intent.type === "stop") return dicenText.stop;
  const tiles = [...intent.tiles].sort(([, a], [, b]) => b - a);
  const move = dicenText[intent.type](numbersOf(tiles));
  const own = ownBoards(position.rules, intent.seat);
  const places = tiles.map(([board]) => own.indexOf(board));
  if (isOnPartnersBoard(position, intent.seat, tiles)) return dicenText.onPartnersBoard(move);
  return own.length > 1 ? dicenText.onBoards(move, new Set(places).size > 1 ? places : places.slice(0, 1)) : move;
}

/** How a side stands in the round, where its boards do not show it. */
export function standing(position: DicenPosition, side: Side): string | undefined {
  if (side.status === "out") return dicenText.outWith(side.result);
  if (side.status === "in") return side.started ? undefined : dicenText.needsSeven;
  return isRace(position.rules) ? dicenText.done(scoreWithUnit(side.result, unitOf(position))) : dicenText.dicen;
}

export function readSeat(position: DicenPosition, seat: Seat): string[] {
  const side = sideOf(position, seat);
  return [
    ...ownBoards(position.rules, seat).map((board) => dicenText.board(tilesIn(itemAt(position.boards, board)))),
    standing(position, side) ?? [],
    side.pending && hasSeat(position.toMove, seat) ? common.dice(side.pending.dice) : [],
  ].flat();
}
