import { type OptionValue, withOption } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { pathOf } from "../../site/paths.ts";
import { forgetSheet } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { Button, ButtonLink, SureButton } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/fields.tsx";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { RuleChoices } from "../table/lobby/rule-choices.tsx";
import { NEW_SHEET, saveSheet } from "./kept-sheets.ts";
import { type OpenSheet, rearrange } from "./open-sheet.ts";
import { PlayerList } from "./players.tsx";

export type MenuPage = "menu" | "players" | "rules";

interface MenuProps {
  open: OpenSheet;
  page: MenuPage;
  isPaperOnly: boolean;
  onPaperOnly(isOn: boolean): void;
  onPage(page: MenuPage | undefined): void;
}

function Rules({ open }: { open: OpenSheet }) {
  const { ui, tally } = open;
  const { rules } = tally.position;
  // A field shows the value that was refused until it is rendered again.
  const [refusals, setRefusals] = useState(0);

  function set(name: string, value: OptionValue) {
    const fits = rearrange(open, (on) => ({ ...on, rules: withOption(ui.game, rules, name, value) }));
    if (!fits) setRefusals(refusals + 1);
  }

  return <RuleChoices info={ui} rules={rules} onSet={set} />;
}

function Choices({ open: { sheet, ui }, isPaperOnly, onPaperOnly, onPage }: MenuProps) {
  const words = text.pad;

  function forget() {
    navigate(pathOf(NEW_SHEET), "replaceState");
    forgetSheet(sheet.id);
  }

  return (
    <>
      <p class="soft">{words.correctHow}</p>
      <Button onPress={() => onPage("players")}>{words.players}</Button>
      <Button onPress={() => onPage("rules")}>{text.rules.houseRules}</Button>
      <Button onPress={() => saveSheet(sheet)}>{words.files.save}</Button>
      <ButtonLink to={NEW_SHEET}>{words.newGame}</ButtonLink>
      <Switch label={words.paperOnly} detail={words.paperOnlyHow} on={isPaperOnly} onChange={onPaperOnly} />
      <ButtonLink look="quiet" to={{ page: "rules", game: ui.game.id }}>
        {text.rules.pageTitle(ui.words().name)}
      </ButtonLink>
      <ButtonLink look="quiet" to={{ page: "home" }}>
        {text.common.home}
      </ButtonLink>
      <SureButton look="quiet" label={words.delete} sure={words.deleteSure} onPress={forget} />
    </>
  );
}

export function Menu(props: MenuProps) {
  const { open, page, onPage } = props;
  const titles = { menu: text.pad.title, players: text.pad.players, rules: text.rules.houseRules };
  return (
    <Sheet title={titles[page]} onClose={() => onPage(undefined)}>
      {page === "menu" && <Choices {...props} />}
      {page === "players" && <PlayerList open={open} />}
      {page === "rules" && <Rules open={open} />}
    </Sheet>
  );
}
