import { useState } from "preact/hooks";
import { chooseLanguage } from "../app/language.ts";
import { text } from "../text/index.ts";
import { LANGUAGES, type Language, nameOfLanguage } from "../text/languages.ts";
import { language } from "../text/load.ts";
import { Button } from "../ui/controls/button.tsx";
import { Icon } from "../ui/controls/icon.tsx";
import { toast } from "../ui/layout/notices.tsx";
import { Sheet } from "../ui/layout/sheet.tsx";
import "./language-choice.css";

/** The globe and the languages' own names speak to someone who cannot read the page. */
export const LanguageButton = ({ look = "", onPress }: { look?: string; onPress(): void }) => (
  <Button look={`${look} language`} onPress={onPress}>
    <Icon name="globe" />
    <span class="unseen">{text.common.language} </span>
    <span class="language-name">{language.value && nameOfLanguage(language.value)}</span>
  </Button>
);

export function Languages({ onChosen }: { onChosen(): void }) {
  const choose = (chosen: Language) => chooseLanguage(chosen).then(onChosen, () => toast(text.common.notLoaded));
  return LANGUAGES.map((each) => (
    <button
      key={each}
      type="button"
      class={each === language.value ? "button primary" : "button"}
      lang={each}
      aria-pressed={each === language.value}
      data-first-focus={each === language.value || undefined}
      onClick={() => choose(each)}
    >
      {nameOfLanguage(each)}
    </button>
  ));
}

export function LanguageChoice() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <LanguageButton look="quiet" onPress={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={text.common.language} onClose={close}>
          <Languages onChosen={close} />
        </Sheet>
      )}
    </>
  );
}
