import { text } from "../../text/index.ts";
import { awaitsTunnel, reachOfLink } from "./share-link.ts";

const GO_ONLINE = "npm run online";

/** Beside a link that friends elsewhere cannot open. */
export function Reach({ link }: { link: string }) {
  const reach = reachOfLink(link);
  if (reach === "internet") return null;
  const words = text.invite.reach;
  return (
    <p class="soft reach">
      {words[reach]} {awaitsTunnel.value ? words.awaitsTunnel : words.goOnline}{" "}
      {!awaitsTunnel.value && <code translate={false}>{GO_ONLINE}</code>}
    </p>
  );
}
