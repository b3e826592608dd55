import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../text/index.ts";
import { toast } from "../layout/notices.tsx";
import { Button } from "./button.tsx";
import "./share.css";

export const canShare = (): boolean => "share" in navigator;

/** Pages on plain http have no `navigator.clipboard`, but may still answer a copy command of their own. */
function copyByCommand(words: string): boolean {
  let isCopied = false;
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", words);
    event.preventDefault();
    isCopied = event.clipboardData !== null;
  };
  document.addEventListener("copy", fill);
  const isRun = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isRun && isCopied;
}

/** The person has closed the share sheet, or it is still open. Any other failure is the browser's refusal. */
const needsNoRemark = ({ name }: Error): boolean => name === "AbortError" || name === "InvalidStateError";

/** Opens the device's share sheet, or else copies. False where the person has to copy by hand. */
export async function share(content: { url: string } | { text: string }): Promise<boolean> {
  if (canShare() && (await navigator.share(content).then(() => true, needsNoRemark))) return true;
  const words = "url" in content ? content.url : content.text;
  const isWritten = await navigator.clipboard?.writeText(words).then(
    () => true,
    () => false,
  );
  const isCopied = isWritten || copyByCommand(words);
  toast(isCopied ? text.share.copied : text.share.copyByHand);
  return isCopied;
}

export function download(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ShareLink({ link, isCut, children }: { link: string; isCut?: boolean; children?: ComponentChildren }) {
  const [isToCopy, setToCopy] = useState(false);
  return (
    <div class="share-link row wrap spread">
      <p class={isCut && !isToCopy ? "soft link-text clip" : "soft link-text"}>{link}</p>
      <div class="row">
        <Button look="quiet" onPress={async () => setToCopy(!(await share({ url: link })))}>
          {canShare() ? text.share.shareLink : text.share.copyLink}
        </Button>
        {children}
      </div>
    </div>
  );
}
