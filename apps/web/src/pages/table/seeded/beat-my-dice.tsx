import type { GameRecord } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { challengeLink, type Run, runOf } from "../../../links/challenge-link.ts";
import { preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { isUnnamed } from "../../../text/languages.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { share } from "../../../ui/controls/share.tsx";
import { useShareOrigin } from "../share-link.ts";

/** Shares the link to one's own finished game on a seed: a challenge, or the answer to one. */
export function BeatMyDice({ record, answers }: { record: GameRecord; answers?: Run | undefined }) {
  const origin = useShareOrigin();
  const [toCopyByHand, setToCopyByHand] = useState<string>();

  async function send() {
    const [playedAs = ""] = record.players;
    const name = (isUnnamed(playedAs) && preferences.value.name) || playedAs;
    const url = challengeLink(origin, [...(answers ? [answers] : []), runOf(record, name)]);
    setToCopyByHand((await share({ url })) ? undefined : url);
  }

  const words = text.challenge;
  return (
    <>
      <Button look={answers && "primary"} detail={!answers && words.how} onPress={send}>
        {answers ? words.answer : words.title}
      </Button>
      {toCopyByHand && <p class="card soft link-text">{toCopyByHand}</p>}
    </>
  );
}
