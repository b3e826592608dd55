import type { Game } from "@dice-night/engine";
import { settingOfFields } from "../../../storage/settings.ts";

const byGame = settingOfFields("typing");

/** Whether this device last typed a game's entries, rather than tapping dice or tiles. */
export function types({ id }: Game, atFirst: boolean): boolean {
  const chosen = byGame.current.value[id];
  return typeof chosen === "boolean" ? chosen : atFirst;
}

export const chooseTyping = ({ id }: Game, isOn: boolean): void => byGame.update((old) => ({ ...old, [id]: isOn }));
