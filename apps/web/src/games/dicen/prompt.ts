import { itemAt, type Seat, sum } from "@dice-night/engine";
import { type DicenPosition, isRace, partnerOf, sideOf } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { Players } from "../kit/game-ui.ts";
import { type Flip, numberOfMark } from "./picking.ts";
import { isOnPartnersBoard } from "./story.ts";
import type { DicenTableProps } from "./types.ts";

/** Why a roll has left the roller's own board. */
export function partnersBoardNote(
  position: DicenPosition,
  flips: readonly Flip[],
  players: Players,
): string | undefined {
  const [first] = flips;
  if (first?.type !== "close" || !flips.every(({ seat, tiles }) => isOnPartnersBoard(position, seat, tiles))) return;
  const rolled = sum(sideOf(position, first.seat).pending?.dice ?? []);
  return text.dicen.prompts.partnersBoard(rolled, itemAt(players, partnerOf(first.seat)));
}

/** One line for the player at this device. `chooser` is whoever of their side has tiles to choose. */
export function promptFor({ scene, players, controls, hints }: DicenTableProps, chooser: Seat | undefined) {
  if (!controls) return undefined;
  const { prompts } = text.dicen;
  const { position } = scene;
  const { seat, legal } = controls;
  const { pending, started } = sideOf(position, seat);
  const suggestion = hints?.get(partnerOf(seat)) ?? [];
  if (chooser !== undefined && chooser !== seat) return prompts.suggest(itemAt(players, chooser));
  if (legal.length === 0) return undefined;
  if (players[seat]?.deadline?.isCountdown) return prompts.countdown;
  if (suggestion.length > 0) return prompts.suggested(itemAt(players, partnerOf(seat)), suggestion.map(numberOfMark));
  if (pending?.kind === "rescue") return prompts.rescue;
  if (!started) return prompts.rollSeven;
  if (!pending && legal.length > 1 && controls.prompts !== "none") return prompts.oneDie;
  if (controls.prompts !== "all") return undefined;
  if (pending) return position.rules.lucky ? prompts.closeLucky : prompts.close(sum(pending.dice));
  return isRace(position.rules) ? prompts.rollInRace : prompts.roll;
}
