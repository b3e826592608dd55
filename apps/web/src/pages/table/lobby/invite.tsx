import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fetchShareAddress } from "../../../channel/api.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/button.tsx";
import { toast } from "../../../ui/notices.tsx";
import { Qr } from "../../../ui/qr.tsx";

const shareOrigin = signal<string | null>(null);

/** Where phones reach this server, which is not where a page opened on localhost did. */
export function useShareOrigin(): string {
  useEffect(() => {
    if (shareOrigin.peek() !== null) return;
    const learn = (url: string | null) => {
      shareOrigin.value = url?.replace(/\/$/, "") ?? null;
    };
    fetchShareAddress().then(
      ({ url }) => learn(url ?? location.origin),
      () => learn(null),
    );
  }, []);
  return shareOrigin.value ?? location.origin;
}

/** Pages on plain http have no `navigator.clipboard`, but may still copy what is selected. */
async function copy(link: string, shown: Element | null): Promise<void> {
  if (shown) getSelection()?.selectAllChildren(shown);
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? text.invite.copied : text.invite.copyByHand);
}

export function ShareLink({ link, children }: { link: string; children?: ComponentChildren }) {
  const shown = useRef<HTMLParagraphElement>(null);
  // Sharing fails when the person closes the share sheet, which needs no remark.
  const share = () => navigator.share({ url: link }).catch(() => undefined);
  const canShare = "share" in navigator;
  return (
    <div class="share-link">
      <p ref={shown} class="soft link-text">
        {link}
      </p>
      <div class="row">
        <Button look="quiet" onPress={canShare ? share : () => copy(link, shown.current)}>
          {canShare ? text.invite.share : text.invite.copy}
        </Button>
        {children}
      </div>
    </div>
  );
}

export function Invite({ code }: { code: string }) {
  const link = `${useShareOrigin()}/${code}`;
  return (
    <section class="card invite" aria-label={text.invite.title}>
      <p>
        <span class="soft">{text.invite.code}</span> <strong class="table-code">{code}</strong>
      </p>
      <Qr link={link} label={text.invite.qr} />
      <ShareLink link={link}>
        <a class="button quiet" href={`/${code}/tv`} target="_blank" rel="noopener">
          {text.invite.tv}
        </a>
      </ShareLink>
    </section>
  );
}
