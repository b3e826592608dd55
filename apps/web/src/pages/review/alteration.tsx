import { text } from "../../text/index.ts";
import { Icon } from "../../ui/controls/icon.tsx";

export const AlterationWarning = ({ evidence }: { evidence: string }) => (
  <div class="card stack tight altered" role="alert">
    <h2 class="row fault">
      <Icon name="warning" />
      {text.review.altered}
    </h2>
    <p>{evidence}</p>
  </div>
);

export const SeedCheck = () => (
  <section class="card stack tight" aria-label={text.diceCheck.title}>
    <h2 class="row">
      <Icon name="check" />
      {text.diceCheck.title}
    </h2>
    <p>{text.review.seedFits}</p>
  </section>
);
