import type { Member } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { navigate } from "../../../app/router.ts";
import { refusalIn } from "../../../channel/api.ts";
import { deleteTable } from "../../../channel/members.ts";
import { pathOf } from "../../../site/paths.ts";
import { forgetTable } from "../../../storage/open-tables.ts";
import { noteTurnDue } from "../../../storage/turns-due.ts";
import { text, wordsFor } from "../../../text/index.ts";
import { SureButton } from "../../../ui/controls/button.tsx";
import { Fault } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import type { Visit } from "../visit.ts";
import { useRoster } from "./people.tsx";

interface NoTraceProps {
  visit: Visit;
  code: string;
}

function goHome({ visit, code }: NoTraceProps, words: string): void {
  visit.table.channel.close();
  noteTurnDue(code, false);
  forgetTable(code);
  navigate(pathOf({ page: "home" }), "replaceState");
  toast(words);
}

const Consequences = ({ goes, stays }: { goes: string; stays: string }) => (
  <>
    <p>
      <strong>{text.noTrace.goes}</strong> {goes}
    </p>
    <p>
      <strong>{text.noTrace.stays}</strong> {stays}
    </p>
  </>
);

export function Forget(props: NoTraceProps) {
  const { visit } = props;
  const own = useRoster(visit)?.filter((member) => member.own);
  const words = text.noTrace;

  function choice({ player, name, heldUntil }: Pick<Member, "name"> & Partial<Member>) {
    if (heldUntil)
      return (
        <p key={player} class="fault">
          {words.held(name, text.format.day(heldUntil))}
        </p>
      );
    const isLast = !own || own.length <= 1;
    const forget = visit.offer("forget", isLast ? {} : { player }, () => {
      if (isLast) return goHome(props, words.forgotten(name));
      visit.close();
      toast(words.forgotten(name));
    });
    return (
      forget && <SureButton key={player} label={words.forgetName(name)} sure={words.forgetSure} onPress={forget} />
    );
  }

  // Someone who has only watched and talked has no player.
  const isVisitor = !visit.place.invite;
  return (
    <>
      <Consequences goes={words.forgetGoes} stays={words.forgetStays} />
      {isVisitor ? choice({ name: visit.table.shown(visit.place.name) }) : own?.map(choice)}
    </>
  );
}

export function DeleteTable(props: NoTraceProps) {
  const [fault, setFault] = useState<string>();
  const words = text.noTrace;
  const remove = () =>
    deleteTable(props.code).then(
      () => goHome(props, words.deleted),
      (error) => setFault(wordsFor(refusalIn(error))),
    );
  return (
    <>
      <Consequences goes={words.deleteGoes} stays={words.deleteStays} />
      <SureButton label={words.delete} sure={words.deleteSure} onPress={remove} />
      <Fault words={fault} />
    </>
  );
}
