import type { GameRecord } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { challengeLink, type Run, runOf } from "../../../links/challenge-link.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { isUnnamed } from "../../../text/languages.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { share } from "../../../ui/controls/share.tsx";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import { useShareOrigin } from "../share-link.ts";

/** Shares the link to one's own finished game on a seed: a challenge, or the answer to one. */
export function BeatMyDice({ record, answers }: { record: GameRecord; answers?: Run | undefined }) {
  const origin = useShareOrigin();
  const [toCopyByHand, setToCopyByHand] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const [playedAs = ""] = record.players;
  const known = isUnnamed(playedAs) ? preferences.value.name : playedAs;

  async function send(name: string) {
    setAsking(false);
    const url = challengeLink(origin, [...(answers ? [answers] : []), runOf(record, name)]);
    setToCopyByHand((await share({ url })) ? undefined : url);
  }

  function sign(name: string) {
    prefer({ name });
    void send(name);
  }

  const words = text.challenge;
  return (
    <>
      <Button
        look={answers && "primary"}
        detail={!answers && words.how}
        onPress={() => (known ? send(known) : setAsking(true))}
      >
        {answers ? words.answer : words.title}
      </Button>
      {toCopyByHand && <p class="card soft link-text">{toCopyByHand}</p>}
      {isAsking && (
        <Sheet title={words.whoFrom} onClose={() => setAsking(false)}>
          <NameForm field="challenger" label={text.common.yourName} action={text.chat.send} isWholePage onName={sign} />
          <Button look="quiet" onPress={() => send(playedAs)}>
            {words.sendUnnamed}
          </Button>
        </Sheet>
      )}
    </>
  );
}
