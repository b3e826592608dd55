import type { Rules } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import type { Definition } from "../text/game-words.ts";
import { dicenGuide } from "./dicen/guide.tsx";
import type { GameInfo } from "./kit/game-info.ts";
import { tenThousandGuide } from "./ten-thousand/guide.tsx";

/** How to play a game. */
interface Guide<R extends Rules = Rules> {
  Pictures(props: { rules: R }): ComponentChildren;
  explain(rules: R): string[];
  /** Those that do something under these rules. */
  keys(rules: R): Definition[];
}

const GUIDES: Readonly<Record<string, Guide>> = { dicen: dicenGuide, tenThousand: tenThousandGuide };

export const guideTo = ({ game }: GameInfo): Guide | undefined => GUIDES[game.id];
