import type { Seat } from "@dice-night/engine";
import {
  type ClientMessages,
  type ClientMessageType,
  hosts,
  objectionTo,
  type Place,
  type Request,
  type ServerMessages,
  type TableView,
  withoutCode,
} from "@dice-night/protocol";
import { isConcealed } from "../../app/router.ts";
import type { TableClient } from "../../channel/table-client.ts";
import { infoOf } from "../../games/infos.ts";
import { text } from "../../text/index.ts";
import { draftOf, setDraft } from "../../ui/input/drafts.ts";
import type { LiveGame } from "./live-game.ts";

/** One of the table's sheets: by its name, or the one for a player, a free seat or a seat's link. */
export type OpenSheet =
  | "invite"
  | "scores"
  | "help"
  | "chat"
  | "menu"
  | "language"
  | "players"
  | "setUp"
  | "game"
  | "settings"
  | "lend"
  | "merge"
  | "forget"
  | "delete"
  | "keep"
  | { readonly player: string }
  | { readonly seat: Seat }
  | { readonly transfer: ServerMessages["transfer"] };

/** What only a table on the server has. */
interface Online {
  readonly code: string;
  /** Turns a connection that only watches into one that can sit. */
  joinIn(): void;
}

interface Circumstances extends ReturnType<typeof tableGame> {
  readonly table: TableClient;
  readonly view: TableView;
  readonly place: Place;
  readonly game: LiveGame | null;
  readonly online?: Online;
  /** Such as a day's box. */
  readonly playedFor?: string | undefined;
  open(sheet: OpenSheet | null): void;
}

/** What every part of a table's page works from. */
export interface Visit extends Circumstances {
  readonly seats: readonly Seat[];
  readonly isHost: boolean;
  /** Closes the sheet that is open. */
  close(): void;
  /** Whether the table would accept this, by the table's own rules. */
  may<Type extends ClientMessageType>(type: Type, request?: Request<Type>): boolean;
  /** What a button does to send this, where the table would accept it. `onDone` follows once it has. */
  offer<Type extends ClientMessageType>(
    type: Type,
    payload: ClientMessages[Type] & Request<Type>,
    onDone?: () => void,
  ): (() => void) | undefined;
}

export function visitOf(circumstances: Circumstances): Visit {
  const { table, view, place, open } = circumstances;
  const may: Visit["may"] = (type, request) =>
    !table.channel.withholds?.(type) && !objectionTo(view, place, type, request ?? {});
  return {
    ...circumstances,
    seats: table.seats.value,
    close: () => open(null),
    isHost: hosts(view, place),
    may,
    offer: (type, payload, onDone) =>
      may(type, payload)
        ? () => table.send(type, payload).then((outcome) => outcome === "done" && onDone?.())
        : undefined,
  };
}

/** The game that the table is set to play. */
export function tableGame({ game, rules: json }: Pick<TableView, "game" | "rules">) {
  const info = infoOf(game);
  const rules = info.game.readRules(JSON.parse(json));
  return { info, rules, setup: info.game.setup(rules) };
}

/** This device is a member at a table that people come back to. */
export const isLasting = ({ view, place }: Visit): boolean =>
  Boolean((view.tableName || view.slow) && place.invite && !place.watchOnly);

/** The page that a member of a kept table has open in place of the lobby or the game. It outlasts a reload. */
export const tabAt = (visit: Visit): string | undefined =>
  visit.view.tableName && isLasting(visit) ? draftOf(`tab ${visit.online?.code}`) : undefined;

export const openTab = ({ online }: Visit, tab?: "season" | "games"): void => setDraft(`tab ${online?.code}`, tab);

export const shownCode = (view: TableView, code: string): string => (view.codeHidden ? withoutCode(code, code) : code);

export const tableTitle = (code: string, isHidden = isConcealed()): string =>
  isHidden ? text.home.hiddenTable : text.home.table(code);
