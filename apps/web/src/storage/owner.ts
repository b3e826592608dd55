import { computed } from "@preact/signals";
import { isUnnamed, LANGUAGES, unnamedIn } from "../text/languages.ts";
import { notedGames, type PastGame } from "./past-games.ts";
import { noteOtherPerson, type Person, people } from "./people.ts";
import { prefer, preferences } from "./preferences.ts";

const namesHeldIn = ({ seats, players }: PastGame): string[] => seats.flatMap((seat) => players[seat] ?? []);

/** The names under which this device has played, the most used first. */
export function namesIn(games: readonly PastGame[]): string[] {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(namesHeldIn)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

/**
 * The owner is whoever gave the device a name, gave it none, or had it to themselves, the surest first. But two names
 * that have shared it in one game are two people.
 */
function ownerNamesIn(games: readonly PastGame[], given: string, known: readonly Person[]): string[] {
  const held = games.map(namesHeldIn);
  // Whoever keeps the score of someone's real dice need not be that someone.
  const alone = new Set(games.filter(({ seats, realDice }) => seats.length === 1 && !realDice).flatMap(namesHeldIn));
  const used = namesIn(games);
  const candidates = new Set([
    ...(given ? [given] : []),
    ...known.filter(({ isOwner }) => isOwner).map(({ name }) => name),
    ...used.filter(isUnnamed),
    ...used.filter((name) => alone.has(name)),
    ...LANGUAGES.map(unnamedIn),
  ]);
  for (const { name, isOwner } of known) if (!isOwner && name !== given) candidates.delete(name);
  for (const name of candidates) {
    for (const other of held.filter((names) => names.includes(name)).flat())
      if (other !== name) candidates.delete(other);
  }
  return [...candidates];
}

const ownerNames = computed(() => ownerNamesIn(notedGames.value, preferences.value.name, people.current.value));

/** What the device's owner is called now. */
export const ownerName = computed(() => ownerNames.value.find((name) => !isUnnamed(name)) ?? ownerNames.value[0] ?? "");

/** Who played on this device under a name. All stays stored under that name, so that no guess here loses anything. */
export const personCalled = (name: string): string => (ownerNames.value.includes(name) ? ownerName.value : name);

/** A player on this device has a new name. It is the owner's, unless that player is someone else. */
export function noteRenamed(from: string, name: string, isAlone: boolean): void {
  const isOther = people.current.peek().some((each) => each.name === from && !each.isOwner);
  if (ownerNames.peek().includes(from) || (isAlone && !isOther)) prefer({ name });
  else noteOtherPerson(name);
}

export const withPeopleNamed = (past: PastGame): PastGame => ({
  ...past,
  players: past.players.map((name, seat) => (past.seats.includes(seat) ? personCalled(name) : name)),
});
