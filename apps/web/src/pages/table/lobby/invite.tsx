import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { canShare, share } from "../../../ui/controls/share.tsx";
import { Reach } from "../reach.tsx";
import { useShareLink } from "../share-link.ts";
import { shownCode, type Visit } from "../visit.ts";
import "./invite.css";

export const Code = ({ code }: { code: string }) => (
  <p class="grow">
    <span class="soft">{text.invite.code}</span>{" "}
    <strong class="table-code" translate={false}>
      {code}
    </strong>
  </p>
);

/** The code to read out, with the other ways in a tap away. */
export function InviteBar({ visit, code }: { visit: Visit; code: string }) {
  const link = useShareLink(visit.table, code);
  const showAll = () => visit.open("invite");
  return (
    <section class="card invite row wrap" aria-label={text.play.invitePeople}>
      <Code code={shownCode(visit.view, code)} />
      <Button onPress={showAll}>{text.invite.showQr}</Button>
      <Button onPress={async () => (await share({ url: link })) || showAll()}>
        {canShare() ? text.share.share : text.share.copy}
      </Button>
      <Reach link={link} />
    </section>
  );
}
