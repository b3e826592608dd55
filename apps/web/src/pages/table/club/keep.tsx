import { LIMITS } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { language } from "../../../text/load.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import type { Visit } from "../visit.ts";

/** After midnight it is still the evening before. */
const NIGHT_ENDS_MS = 5 * 3_600_000;

const isOffered = ({ view, online, may }: Visit): boolean =>
  Boolean(online && !view.tableName && view.gamesFinished > 0 && may("keep"));

/** One tap, so the table is named after the day. */
export function KeepButton({ visit }: { visit: Visit }) {
  const weekday = new Date(Date.now() - NIGHT_ENDS_MS).toLocaleDateString(language.value, { weekday: "long" });
  const name = text.club.nameFor(weekday);
  const keep = visit.offer("keep", { name }, () => {
    toast(text.club.kept(name));
    // Its tabs appear at the top.
    scrollTo(0, 0);
  });
  return (
    <OfferedButton detail={text.club.keepAs(name)} onPress={isOffered(visit) && keep}>
      {text.club.keep}
    </OfferedButton>
  );
}

export const KeepOffer = ({ visit }: { visit: Visit }) =>
  isOffered(visit) && (
    <section class="stack tight revealed" aria-label={text.club.keep}>
      <KeepButton visit={visit} />
      <p class="soft">{text.club.keepWhy}</p>
    </section>
  );

export function Rename({ visit: { table, view, online, close } }: { visit: Visit }) {
  async function rename(name: string) {
    const isDone = (await table.send("keep", { name })) === "done";
    if (isDone) close();
    return isDone;
  }
  return (
    <NameForm
      field={`keep ${online?.code}`}
      label={text.lobby.name}
      action={text.common.save}
      initial={view.tableName}
      isPerson={false}
      max={LIMITS.tableNameLength}
      onName={rename}
    />
  );
}
