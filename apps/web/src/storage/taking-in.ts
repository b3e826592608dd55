import { isPlainObject } from "@dice-night/engine";
import type { DeviceAnswer } from "@dice-night/protocol";
import { batch } from "@preact/signals";
import { readGamesFile } from "./games-file.ts";
import { token } from "./identity.ts";
import { changeLists, type Lists, NO_LISTS } from "./lists.ts";
import { merge } from "./merging.ts";
import { chosen } from "./preferences.ts";

/** What a device did under a token that it made before it could recover stays its own. */
function withTokenKept(own: Lists, interim: string, recovered: Lists): Lists {
  const isSpokenFor = (code: string) =>
    recovered.tables.some((table) => table.code === code) ||
    own.tableTokens.some((each) => each.code === code && each.inUse);
  const kept = own.tables.map(({ code }) => ({ code, token: interim, inUse: !isSpokenFor(code) }));
  return { ...own, tableTokens: [...own.tableTokens, ...kept] };
}

/** As an import would. It throws for the copy of a later release, which must not be written over. */
export async function takeIn({ token: recovered = "", revision, keep, copy }: DeviceAnswer): Promise<void> {
  const read = copy === undefined ? undefined : readGamesFile(new TextEncoder().encode(copy));
  if (read === "newer") throw new Error("The copy was written by a later release");
  const file = typeof read === "object" ? read.lists : NO_LISTS;
  const theirs = { ...file, tableTokens: file.tableTokens.filter((each) => each.token !== recovered) };
  const preferences: unknown = typeof read === "object" && JSON.parse(copy ?? "").preferences;
  const interim = token.current.peek();
  await batch(() => {
    token.update(() => recovered);
    if (isPlainObject(preferences)) chosen.update((own) => ({ ...preferences, ...own }));
    return changeLists((own) => ({
      ...merge(interim && interim !== recovered ? withTokenKept(own, interim, theirs) : own, theirs),
      copies: [{ token: recovered, revision, keep }],
    }));
  });
}
