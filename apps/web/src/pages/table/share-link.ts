import { pathOf } from "@dice-night/protocol";
import type { TableClient } from "../../channel/table-client.ts";
import { inviteTo, withInvite } from "../link-keys.ts";
import { useShareOrigin } from "./share-origin.ts";

/** A member is told the table's key. Anyone else can pass on the one that they came by. */
export const inviteAt = (table: TableClient, code: string): string | undefined =>
  table.place.value?.invite ?? inviteTo(code);

/** The link that lets someone in at any hour. */
export const useShareLink = (table: TableClient, code: string): string =>
  withInvite(useShareOrigin() + pathOf({ page: "table", code }), inviteAt(table, code));
