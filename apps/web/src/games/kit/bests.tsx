import { forgetBest, type PersonalBest, rulesOfBest } from "../../storage/bests.ts";
import { text } from "../../text/index.ts";
import { SureButton } from "../../ui/controls/button.tsx";
import { findInfo } from "../infos.ts";
import { fullTitleOf } from "./house-rules.ts";

interface BestsProps {
  bests: readonly PersonalBest[];
  title?: string;
  namesRules?: boolean;
  /** They cannot be deleted here. */
  isFixed?: boolean;
}

function BestRow({ kept, namesRules, isFixed }: Omit<BestsProps, "bests"> & { kept: PersonalBest }) {
  const under = rulesOfBest(kept);
  const info = findInfo(under?.game.id);
  if (!under || !info) return null;
  const { game, rules } = under;
  return (
    <li class="card row wrap">
      <p class="grow">
        <span class="figure">{text.format.scored({ value: kept.best.score, unit: game.setup(rules).unit })}</span>{" "}
        <bdi>{kept.player}</bdi> {namesRules && <span class="soft line">{fullTitleOf(info, rules)}</span>}
      </p>
      {!isFixed && (
        <SureButton
          look="quiet"
          label={text.bests.delete}
          sure={text.bests.deleteSure(kept.player)}
          onPress={() => forgetBest(kept)}
        />
      )}
    </li>
  );
}

export const Bests = ({ bests, title = text.bests.title, ...look }: BestsProps) =>
  bests.length > 0 && (
    <section class="stack tight" aria-label={title}>
      <h2 class="soft">{title}</h2>
      <ul class="stack tight">
        {bests.map((kept) => (
          <BestRow key={`${kept.ruleSet} ${kept.player}`} kept={kept} {...look} />
        ))}
      </ul>
    </section>
  );
