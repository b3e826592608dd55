import type { Game, Rules } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { rulesLink } from "../../../links/rules-link.ts";
import { forgetRuleSet, type RuleSet, replaceRuleSet, ruleSetsOf, saveRuleSet } from "../../../storage/rule-sets.ts";
import { text } from "../../../text/index.ts";
import { Button, SureButton } from "../../../ui/controls/button.tsx";
import { Fault, NameForm } from "../../../ui/controls/fields.tsx";
import { ShareLink } from "../../../ui/controls/share.tsx";
import { useArmed } from "../../../ui/input/double-tap.ts";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import { toast } from "../../../ui/layout/notices.tsx";
import { useShareOrigin } from "../share-link.ts";

const FIELD = "ruleSet";

function Saved({ set }: { set: RuleSet }) {
  return (
    <li class="saved-rules" aria-label={set.name}>
      <bdi class="choice-name">{set.name}</bdi>
      <ShareLink link={rulesLink(useShareOrigin(), set)} isCut>
        <SureButton
          look="quiet"
          label={text.bests.delete}
          sure={text.rules.deleteSure}
          onPress={() => forgetRuleSet(set)}
        />
      </ShareLink>
    </li>
  );
}

export function OurRules({ game, rules }: { game: Game; rules: Rules }) {
  const [taken, setTaken] = useState<string>();
  const isArmed = useArmed(taken ?? "");

  function save(name: string): boolean {
    const isSaved = saveRuleSet({ name, game, rules });
    setTaken(isSaved ? undefined : name);
    if (isSaved) toast(text.rules.saved(name));
    return isSaved;
  }

  function replace(name: string) {
    replaceRuleSet({ name, game, rules });
    setTaken(undefined);
    setDraft(FIELD, undefined);
    toast(text.rules.saved(name));
  }

  return (
    <section class="stack tight" aria-label={text.rules.ours}>
      <h3>{text.rules.ours}</h3>
      <p class="soft">{text.rules.oursHow}</p>
      <NameForm field={FIELD} label={text.rules.nameThem} action={text.common.save} isPerson={false} onName={save} />
      {taken !== undefined && taken === draftOf(FIELD)?.trim() && (
        <Fault words={text.rules.taken(taken)}>
          <Button look="danger" onPress={isArmed && (() => replace(taken))}>
            {text.rules.replace}
          </Button>
        </Fault>
      )}
      <ul class="stack">
        {ruleSetsOf(game).map((set) => (
          <Saved key={set.name} set={set} />
        ))}
      </ul>
    </section>
  );
}
