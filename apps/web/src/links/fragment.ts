import { signerOf } from "@dice-night/engine";
import { base64url, fromBase64url } from "../storage/base64url.ts";

const CHECK_LENGTH = 4;

/** Against accidents only: a changed letter could otherwise spell another valid link. */
const checkOf = (body: string): string => base64url(signerOf("")(body)).slice(0, CHECK_LENGTH);

/** What follows the `#` of a link that carries `content`. A browser sends that part to no server. */
export function toFragment(content: object): string {
  const body = base64url(new TextEncoder().encode(JSON.stringify(content)));
  return `${checkOf(body)}${body}`;
}

/** Undefined where the fragment is cut off or altered. */
export function fromFragment(asLinked: string): unknown {
  // A chat app may have taken the sentence's full stop for part of the link.
  const [fragment = ""] = asLinked.split(/[^\w-]/);
  const body = fragment.slice(CHECK_LENGTH);
  if (checkOf(body) !== fragment.slice(0, CHECK_LENGTH)) return undefined;
  try {
    const bytes = fromBase64url(body);
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
