import { MAX_SEATS, range, replaced, type Setup } from "@dice-night/engine";
import { LIMITS, mascotOfSeat, putInWords, textFault } from "@dice-night/protocol";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text/index.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";

export function faultOfName(name: string): string | undefined {
  const max = LIMITS.nameLength;
  const fault = textFault(name, max);
  return fault ? putInWords(text.refusals, { cause: "badName", fault, max }) : undefined;
}

interface NameFieldsProps {
  names: readonly string[];
  setup: Setup;
  onChange(names: string[]): void;
}

/** There is always a field for one more, and Enter goes on to it, so that names take no tap. */
export function NameFields({ names, setup: { minSeats, teams }, onChange }: NameFieldsProps) {
  const list = useRef<HTMLOListElement>(null);
  const filled = names.reduce((count, name, at) => (name ? at + 1 : count), 0);
  const wanted = teams.length > 0 ? filled : filled + 1;
  const shown = range(Math.min(MAX_SEATS, Math.max(2, minSeats, wanted))).map((at) => names[at] ?? "");
  const fieldAt = (at: number) => list.current?.querySelectorAll("input")[at];
  useLayoutEffect(() => void (filled === 0 && fieldAt(0)?.focus()), []);

  function goOn(at: number) {
    const next = fieldAt(at + 1);
    if (next && shown[at]) next.focus();
    else fieldAt(at)?.blur();
  }

  return (
    <section class="stack tight">
      <h2>
        {text.pad.whoPlays} <span class="soft line">{text.pad.inOrder}</span>
      </h2>
      <ol ref={list} class="stack tight">
        {shown.map((name, at) => {
          const team = teams.findIndex((seats) => seats.includes(at));
          return (
            <li key={at} class="row">
              <Avatar mascot={mascotOfSeat(at)} />
              {team >= 0 && <TeamIcon team={team} />}
              <input
                class="input grow"
                aria-label={text.pad.player(at + 1)}
                aria-invalid={Boolean(name.trim() && faultOfName(name.trim()))}
                placeholder={text.pad.player(at + 1)}
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="next"
                value={name}
                onInput={({ currentTarget }) => onChange(replaced(shown, at, currentTarget.value))}
                onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && goOn(at)}
              />
              {name && (
                <IconButton
                  icon="close"
                  label={text.pad.remove(name)}
                  onPress={() => onChange(shown.filter((_, other) => other !== at))}
                />
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
