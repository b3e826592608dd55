import type { Dice } from "../dice.ts";
import { itemAt } from "../lists.ts";
import type { Seat } from "../seats.ts";
import type { DicenEvent } from "./events.ts";
import type { DicenIntent } from "./intents.ts";
import { type DicenPosition, flipTiles, openTiles, type Side, sideOf, type Tile, withSide } from "./position.ts";
import { isSeven, type Miss, outcomeOf } from "./roll.ts";
import { callDicen, type DicenEffect, endTurn } from "./round.ts";
import { isRace } from "./rules.ts";
import { tileSum } from "./tiles.ts";

function goOut(position: DicenPosition, seat: Seat, dice: Dice, miss: Miss | "stopped", events: DicenEvent[]) {
  const points = tileSum(openTiles(position, seat));
  const out = withSide(position, seat, { status: "out", pending: null, result: points });
  return endTurn(out, seat, [...events, { type: "out", seat, dice, miss, points }]);
}

function roll(position: DicenPosition, seat: Seat, dice: Dice, at: number): DicenEffect {
  const side = sideOf(position, seat);
  const outcome = outcomeOf(position.rules, openTiles(position, seat), side.started, dice);
  const started = side.started || isSeven(dice);
  const rolled = withSide(position, seat, {
    started,
    throws: side.throws + 1,
    firstRollAt: side.firstRollAt ?? at,
    pending: "choices" in outcome ? { kind: outcome.kind, choices: outcome.choices, dice } : null,
  });
  const events: DicenEvent[] = [{ type: "rolled", seat, dice }];
  if (started !== side.started) events.push({ type: "started", seat });

  switch (outcome.kind) {
    case "close":
      return { position: rolled, events };
    case "rescue":
      return { position: rolled, events: [...events, { type: "rescueOffered", seat }] };
    case "wasted":
      return endTurn(rolled, seat, [...events, { type: "wasted", seat, dice, miss: outcome.miss }]);
    case "out":
      return goOut(rolled, seat, dice, outcome.miss, events);
  }
}

/** Where a DICEN ends the round, each side that is still in scores its open tiles as they stand. */
function stopOthers(position: DicenPosition): DicenPosition {
  if (!position.rules.dicenEndsRound) return position;
  const sides = position.sides.map((side): Side => {
    if (side.status !== "in") return side;
    return { ...side, status: "out", pending: null, result: tileSum(openTiles(position, itemAt(side.seats, 0))) };
  });
  return { ...position, sides };
}

const flip = (position: DicenPosition, seat: Seat, tiles: readonly Tile[]): DicenPosition =>
  withSide({ ...position, boards: flipTiles(position.boards, tiles) }, seat, { pending: null });

function close(position: DicenPosition, seat: Seat, tiles: readonly Tile[], at: number): DicenEffect {
  const after = flip(position, seat, tiles);
  const closed: DicenEvent = { type: "closed", seat, tiles };
  if (openTiles(after, seat) !== 0) return endTurn(after, seat, [closed]);
  if (!isRace(after.rules)) return endTurn(stopOthers(callDicen(after, seat)), seat, [closed, { type: "dicen", seat }]);

  const { throws, firstRollAt } = sideOf(after, seat);
  const result = after.rules.goal === "goGo" ? throws : at - (firstRollAt ?? at);
  const cleared = withSide(after, seat, { status: "cleared", result });
  return endTurn(cleared, seat, [closed, { type: "cleared", seat, result }]);
}

export function applyDicen(position: DicenPosition, intent: DicenIntent, dice: Dice, at: number): DicenEffect {
  const { seat } = intent;
  switch (intent.type) {
    case "roll":
      return roll(position, seat, dice, at);
    case "close":
      return close(position, seat, intent.tiles, at);
    case "reopen":
      return endTurn(flip(position, seat, intent.tiles), seat, [{ type: "reopened", seat, tiles: intent.tiles }]);
    case "stop":
      return goOut(position, seat, sideOf(position, seat).pending?.dice ?? [], "stopped", []);
  }
}
