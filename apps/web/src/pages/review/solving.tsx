import { text } from "../../text/index.ts";

/** Only a large solve on this device has a `share`. */
export const Solving = ({ share }: { share: number | undefined }) => (
  <p class="soft">
    {text.review.solving}
    {share !== undefined && <progress value={share} aria-label={text.review.solving} />}
  </p>
);
