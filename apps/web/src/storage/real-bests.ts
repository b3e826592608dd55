import { computed } from "@preact/signals";
import { joinBests, keepsBests, type PersonalBest, ruleSetOf } from "./bests.ts";
import { knownRules } from "./known-rules.ts";
import { notedGames, orderOf, type PastGame } from "./past-games.ts";

function runsIn({ id, game, rules, players, result, realDice, helped }: PastGame): PersonalBest[] {
  const under = realDice && knownRules(game, rules);
  if (!under || !keepsBests(under.game, under.rules)) return [];
  const ruleSet = ruleSetOf(under.game, under.rules);
  return players.flatMap((player, seat) => {
    const score = result?.scores[seat];
    if (score === undefined || helped?.includes(seat)) return [];
    return { player, ruleSet, best: { id, score }, recent: [{ id, score }] };
  });
}

/** Apart from the bests on screen, where dice need no picking up. They follow the history, and so every correction. */
export const realBests = computed(() => joinBests(notedGames.value.flatMap(runsIn), orderOf(notedGames.value)));
