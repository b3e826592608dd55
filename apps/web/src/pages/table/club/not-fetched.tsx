import { refusalIn } from "../../../channel/api.ts";
import { text, wordsFor } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";

/** Stands in for what is on its way from the server, or has failed to come. */
export const NotFetched = ({ error, onRetry }: { error: unknown; onRetry(): void }) => (
  <div class="card stack" role="status">
    <p class={error ? "fault" : "soft"}>{error ? wordsFor(refusalIn(error)) : text.common.loading}</p>
    {Boolean(error) && <Button onPress={onRetry}>{text.common.retry}</Button>}
  </div>
);
