import type { GameRecord } from "@dice-night/engine";
import { LIMITS, textFault } from "@dice-night/protocol";
import { useMemo } from "preact/hooks";
import { challengeLink, type Run, runOf } from "../../../links/challenge-link.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { isUnnamed } from "../../../text/languages.ts";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { ShareLink } from "../../../ui/controls/share.tsx";
import { draftOf } from "../../../ui/input/drafts.ts";
import { useShareOrigin } from "../share-link.ts";
import "./beat-my-dice.css";

const FIELD = "challenger";

/** People type a name and go straight to the link, without saving it. */
function typedName(): string {
  const typed = draftOf(FIELD)?.trim() ?? "";
  return textFault(typed, LIMITS.nameLength) ? "" : typed;
}

/** The link to one's own finished game on a seed: a challenge, or the answer to one. */
export function BeatMyDice({ record, answers }: { record: GameRecord; answers?: Run | undefined }) {
  const origin = useShareOrigin();
  const [playedAs = ""] = record.players;
  const name = isUnnamed(playedAs) ? preferences.value.name : playedAs;
  const signedAs = name || typedName() || playedAs;
  const link = useMemo(
    () => challengeLink(origin, [...(answers ? [answers] : []), runOf(record, signedAs)]),
    [origin, record.id, signedAs, answers],
  );
  const words = text.challenge;
  const title = answers ? words.answer : words.title;
  return (
    <section class="card stack tight beat-my-dice" aria-label={title}>
      <h2>{title}</h2>
      <p class="soft">{answers ? words.answerHow : words.how}</p>
      {!name && (
        <NameForm
          field={FIELD}
          label={text.common.yourName}
          action={text.common.save}
          onName={(typed) => prefer({ name: typed })}
        />
      )}
      <ShareLink link={link} isCut />
    </section>
  );
}
