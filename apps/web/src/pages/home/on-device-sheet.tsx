import { type Rules, range } from "@dice-night/engine";
import { BOT_LEVELS } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { titleOf } from "../../games/kit/house-rules.ts";
import { pathOf } from "../../site/paths.ts";
import { type Bots, rememberedBots } from "../../storage/preferences.ts";
import { text } from "../../text/index.ts";
import { Button, Chip } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { type Wish, wishFor } from "../next-game.ts";

const MOST_BOTS_OFFERED = 7;

const FIRST_TIME: Bots = { count: 1, level: "casual" };

/** Everything between home and a game on this device, in one step. */
export function OnDeviceSheet({ info, rules, onClose }: { info: GameInfo; rules: Rules; onClose(): void }) {
  const { game } = info;
  const lookUp = async () => (await import("../../storage/device-tables.ts")).glanceAt(game.id);
  const { value: table, error } = useLoaded(lookUp, game.id);
  const [chosen, choose] = useState(() => rememberedBots(game.id) ?? FIRST_TIME);
  // Its buttons must not move under a finger once the table is known.
  if (!table && !error) return null;

  const { people = [], isUnderWay = false } = table ?? {};
  const { minSeats, maxSeats, teams } = game.setup(rules);
  const seated = Math.min(maxSeats, Math.max(1, people.length));
  const [least, most] = [Math.max(0, minSeats - seated), Math.min(MOST_BOTS_OFFERED, maxSeats - seated)];
  const bots = { ...chosen, count: Math.min(most, Math.max(least, chosen.count)) };

  function go(wish?: Wish) {
    if (wish) wishFor(game.id, wish);
    navigate(pathOf({ page: "play", game: game.id }));
  }

  const endsOther = isUnderWay && text.onDevice.endsOther;
  return (
    <Sheet title={titleOf(info, rules)} onClose={onClose}>
      {isUnderWay && (
        <Button look="large primary" onPress={() => go()}>
          {text.onDevice.resume}
        </Button>
      )}
      {people.length > 1 && <p>{text.onDevice.playing(people)}</p>}
      <fieldset class="chips">
        <legend>{text.onDevice.bots}</legend>
        {range(most + 1)
          .slice(least)
          .map((count) => (
            <Chip key={count} on={count === bots.count} onPress={() => choose({ ...bots, count })}>
              {count === 0 ? text.onDevice.noBots : count}
            </Chip>
          ))}
      </fieldset>
      <fieldset class="chips">
        <legend>{text.onDevice.level}</legend>
        {BOT_LEVELS.map((level) => (
          <Chip
            key={level}
            on={level === bots.level && bots.count > 0}
            onPress={() => choose({ count: Math.max(1, bots.count), level })}
          >
            {text.common.botLevels[level]} <small class="line">{text.common.botStyles[level]}</small>
          </Chip>
        ))}
      </fieldset>
      <Button look={isUnderWay ? "large" : "large primary"} detail={endsOther} onPress={() => go(bots)}>
        {teams.length > 0 ? text.onDevice.startInTeams : text.onDevice.start(bots.count)}
      </Button>
      <Button look="quiet" detail={endsOther} onPress={() => go("lobby")}>
        {text.onDevice.setUp}
      </Button>
    </Sheet>
  );
}
