import { useState } from "preact/hooks";
import { knownCopy } from "../../storage/recovery.ts";
import { copyFault, gamesLeftOut, keepCopy } from "../../storage/server-copy.ts";
import { text } from "../../text/index.ts";
import { Button, SureButton } from "../../ui/controls/button.tsx";

/** Says that the server has a copy, and can do away with it. */
export function CopyCard() {
  const words = text.serverCopy;
  const [isBusy, setBusy] = useState(false);
  const { keep = true, revision = 0 } = knownCopy() ?? {};
  const fault = copyFault.value;

  async function choose(wanted: boolean) {
    setBusy(true);
    await keepCopy(wanted);
    setBusy(false);
  }

  return (
    <section class="stack tight" aria-label={words.title}>
      <h2 class="soft">{words.title}</h2>
      <div class="card stack">
        <p role="status">
          {keep ? (revision > 0 ? words.exists(text.format.day(revision)) : words.toCome) : words.off}
        </p>
        {keep && gamesLeftOut.value > 0 && <p class="soft">{words.leftOut(gamesLeftOut.value)}</p>}
        {fault && <p class="fault">{fault === "noRoom" ? words.noRoom : text.common.unreachable}</p>}
        {keep ? (
          <SureButton label={words.turnOff} sure={words.turnOffSure} onPress={() => isBusy || choose(false)} />
        ) : (
          <Button onPress={!isBusy && (() => choose(true))}>{words.turnOn}</Button>
        )}
      </div>
    </section>
  );
}
