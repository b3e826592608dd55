import { useState } from "preact/hooks";
import { GAME_INFOS } from "../../games/infos.ts";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { rememberedRules } from "../../storage/preferences.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useMedia } from "../../ui/hooks.ts";
import { OnDeviceSheet } from "./on-device-sheet.tsx";

export function OnDevice() {
  const [chosen, choose] = useState<GameInfo>();
  const isPhone = useMedia("(max-width: 599px), (max-height: 499px)");
  return (
    <section class="card on-device row wrap" aria-labelledby="on-device">
      <div class="grow">
        <h2 id="on-device">{isPhone ? text.home.onDevice : text.home.onLargeDevice}</h2>
        <p class="soft">{text.home.onDeviceHow}</p>
      </div>
      <div class="row">
        {GAME_INFOS.map((info) => (
          <Button key={info.game.id} onPress={() => choose(info)}>
            {info.words().name}
          </Button>
        ))}
      </div>
      {chosen && <OnDeviceSheet info={chosen} rules={rememberedRules(chosen.game)} onClose={() => choose(undefined)} />}
    </section>
  );
}
