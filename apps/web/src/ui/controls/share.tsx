import type { ComponentChildren } from "preact";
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

/** Opens the device's share sheet, or else copies. False where the person has to copy by hand. */
export async function share(content: { url: string } | { text: string }): Promise<boolean> {
  // Sharing fails when the person closes the share sheet, which needs no remark.
  if (canShare())
    return navigator.share(content).then(
      () => true,
      () => true,
    );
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

export const ShareLink = ({
  link,
  isCut,
  children,
}: {
  link: string;
  isCut?: boolean;
  children?: ComponentChildren;
}) => (
  <div class="share-link row wrap spread">
    <p class={isCut ? "soft link-text clip" : "soft link-text"}>{link}</p>
    <div class="row">
      <Button look="quiet" onPress={() => share({ url: link })}>
        {canShare() ? text.share.shareLink : text.share.copyLink}
      </Button>
      {children}
    </div>
  </div>
);
