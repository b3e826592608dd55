import { chosenOptions } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { address, navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { createTable } from "../../channel/tables.ts";
import { readRulesLink } from "../../links/rules-link.ts";
import { pathOf } from "../../site/paths.ts";
import { saveRuleSet } from "../../storage/rule-sets.ts";
import { text, wordsFor } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { setDraft } from "../../ui/input/drafts.ts";
import { toast } from "../../ui/layout/notices.tsx";
import { MessagePage } from "../../ui/layout/page.tsx";

/** Opens a table with the rules that its link holds. */
export function NewTablePage() {
  const [attempt, setAttempt] = useState(0);
  const { fragment } = address.value;
  const shared = readRulesLink(fragment.slice(1));
  useTitle(text.rules.ours);

  const { error } = useLoaded(async (signal) => {
    if (typeof shared === "string") return;
    const { name, game, rules } = shared;
    const { code } = await createTable(game.id, chosenOptions(game, rules));
    if (signal.aborted) return;
    // Saved, they go by their name at any table. Where that is taken, "Our rules" offers to replace the others.
    if (!saveRuleSet(shared)) setDraft("ruleSet", name);
    navigate(pathOf({ page: "table", code }), "replaceState");
    toast(text.rules.opened(name));
  }, attempt + fragment);

  if (typeof shared === "string") return <MessagePage title={text.rules.ours} message={text.rules[shared]} />;
  return (
    <MessagePage title={shared.name} message={error ? wordsFor(refusalIn(error)) : text.common.loading}>
      {error !== undefined && (
        <Button look="primary" onPress={() => setAttempt(attempt + 1)}>
          {text.common.retry}
        </Button>
      )}
    </MessagePage>
  );
}
