import type { ServerMessages } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pathOf } from "../../../site/paths.ts";
import { text } from "../../../text/index.ts";
import { Button, SureButton } from "../../../ui/controls/button.tsx";
import { Qr } from "../../../ui/controls/qr.tsx";
import { canShare, ShareLink, share } from "../../../ui/controls/share.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import { withInvite, withSeatKey } from "../../link-keys.ts";
import { Code } from "../lobby/invite.tsx";
import { Reach } from "../reach.tsx";
import { inviteAt, useShareLink, useShareOrigin } from "../share-link.ts";
import type { Visit } from "../visit.ts";

interface LinkProps {
  visit: Visit;
  code: string;
}

/** A hidden code shows only to someone who asks twice, since their screen may be the one that is streamed. */
function Guarded({ visit, link, children }: { visit: Visit; link: string; children: ComponentChildren }) {
  const [isRevealed, setRevealed] = useState(false);
  if (isRevealed || !visit.view.codeHidden) return children;
  return (
    <>
      <p>{text.invite.isHidden}</p>
      <Button onPress={() => share({ url: link })}>{canShare() ? text.share.shareLink : text.share.copyLink}</Button>
      <Button onPress={() => setRevealed(true)}>{text.invite.reveal}</Button>
    </>
  );
}

export function Invite({ visit, code }: LinkProps) {
  const link = useShareLink(visit.table, code);
  const renew = visit.offer("renewInvite", {}, () => toast(text.invite.renewed));
  return (
    <Guarded visit={visit} link={link}>
      <div class="invite whole stack">
        <Code code={code} />
        <Qr link={link} label={text.invite.qr} large />
        <ShareLink link={link}>
          <a
            class="button quiet"
            href={withInvite(pathOf({ page: "tv", code }), inviteAt(visit.table, code))}
            target="_blank"
            rel="noopener"
          >
            {text.invite.tv}
          </a>
        </ShareLink>
        <Reach link={link} />
        {renew && (
          <SureButton key={link} look="quiet" label={text.invite.renew} sure={text.invite.renewSure} onPress={renew} />
        )}
      </div>
    </Guarded>
  );
}

export function Transfer({ visit, code, transfer }: LinkProps & { transfer: ServerMessages["transfer"] }) {
  const link = withSeatKey(useShareOrigin() + pathOf({ page: "table", code }), transfer.key);
  return (
    <>
      <p>{text.invite.transferHow(Math.ceil(transfer.expiresInMs / 60_000))}</p>
      <Guarded visit={visit} link={link}>
        <Qr link={link} label={text.invite.transferQr} large />
        <ShareLink link={link} />
      </Guarded>
    </>
  );
}
