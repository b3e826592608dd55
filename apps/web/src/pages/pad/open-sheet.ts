import type { Setup } from "@dice-night/engine";
import type { Tally } from "@dice-night/engine/sheet";
import type { Players } from "../../games/kit/game-ui.ts";
import type { PadUi, Writing } from "../../games/kit/pad/pad-ui.ts";
import { type NamedSide, namedSides, playersOf } from "../../games/kit/sides.ts";
import { padUiOf } from "../../games/pads.ts";
import { editSheet } from "../../storage/pads.ts";
import { type KeptSheet, tallyOf } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { toast } from "../../ui/layout/notices.tsx";

/** A sheet with all that the pad's parts show of it. */
export interface OpenSheet {
  readonly sheet: KeptSheet;
  readonly tally: Tally;
  readonly ui: PadUi;
  readonly setup: Setup;
  readonly players: Players;
  readonly sides: readonly NamedSide[];
  readonly writing: Writing;
}

export function opened(sheet: KeptSheet, tally: Tally): OpenSheet {
  const ui = padUiOf(sheet.game);
  const setup = ui.game.setup(tally.position.rules);
  const players = playersOf({ ...sheet, moves: [] });
  return { sheet, tally, ui, setup, players, sides: namedSides(setup, players), writing: ui.writing(tally) };
}

/** The sides that these seats play for, each once. */
export const sidesOf = ({ sides }: OpenSheet, seats: readonly number[]): NamedSide[] => [
  ...new Set(seats.flatMap((seat) => sides.filter(({ members }) => members.some((member) => member.seat === seat)))),
];

/** Changes the players or the rules, or says why they would not fit each other. */
export function rearrange({ sheet, ui }: OpenSheet, edit: (sheet: KeptSheet) => KeptSheet): boolean {
  const edited = edit(sheet);
  const { minSeats, maxSeats } = ui.game.setup(ui.game.readRules(edited.rules));
  const fits = tallyOf(edited) !== undefined;
  if (fits) editSheet(sheet.id, edit);
  else toast(text.pad.seats(minSeats, maxSeats));
  return fits;
}
