import { dicenUi } from "./dicen/index.ts";
import type { GameUi } from "./game-ui.ts";
import { tenThousandUi } from "./ten-thousand/index.ts";

export const GAME_UIS: readonly GameUi[] = [dicenUi, tenThousandUi];

export const findUi = (id: string | undefined): GameUi | undefined => GAME_UIS.find(({ game }) => game.id === id);

export function uiOf(id: string): GameUi {
  const ui = findUi(id);
  if (!ui) throw new Error(`The page cannot show the game "${id}".`);
  return ui;
}
