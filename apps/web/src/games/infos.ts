import { dicenInfo } from "./dicen/info.ts";
import type { GameInfo } from "./kit/game-info.ts";
import { tenThousandInfo } from "./ten-thousand/info.ts";

export const GAME_INFOS: readonly GameInfo[] = [dicenInfo, tenThousandInfo];

export const findInfo = (id: string | undefined): GameInfo | undefined => GAME_INFOS.find(({ game }) => game.id === id);

export function infoAmong<Info extends GameInfo>(infos: readonly Info[], id: string): Info {
  const info = infos.find(({ game }) => game.id === id);
  if (!info) throw new Error(`The page cannot show the game "${id}".`);
  return info;
}

export const infoOf = (id: string): GameInfo => infoAmong(GAME_INFOS, id);
