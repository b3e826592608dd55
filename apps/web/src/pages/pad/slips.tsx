import { itemAt, type Rules, withOption } from "@dice-night/engine";
import type { EntryFault, Line, Sheet } from "@dice-night/engine/sheet";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { houseRulesOf, nameOfValue } from "../../games/kit/house-rules.ts";
import { text } from "../../text/index.ts";
import { OfferedButton } from "../../ui/controls/button.tsx";

type Slip = Pick<Line, "entry" | "fault">;

export const wordsOfSlip = ({ entry: { seat, points }, fault }: Slip, { players }: Sheet): string =>
  fault ? text.pad.faults[fault.cause]({ name: itemAt(players, seat), points, bound: fault.bound ?? 0 }) : "";

export const wordsOfLine = (line: Line, sheet: Sheet): string =>
  text.pad.inEntry(line.index + 1, itemAt(sheet.players, line.entry.seat), wordsOfSlip(line, sheet));

/** The house rule or variant that would allow an entry. */
function nameOfMend(info: GameInfo, rules: Rules, [option, value]: NonNullable<EntryFault["mend"]>): string {
  const rule = houseRulesOf(info, rules).find(({ name }) => name === option);
  if (rule) return text.rules.setting(rule.words.label, nameOfValue(rule.words, value));
  return info.variants(rules).find(({ toggle }) => toggle[0] === option && toggle[1] === value)?.name ?? option;
}

interface MendProps {
  info: GameInfo;
  rules: Rules;
  fault: EntryFault | undefined;
  onRules(rules: Rules): void;
}

export function MendButton({ info, rules, fault, onRules }: MendProps) {
  const mend = fault?.mend;
  return (
    <OfferedButton
      look="large"
      detail={mend && nameOfMend(info, rules, mend)}
      onPress={mend && (() => onRules(withOption(info.game, rules, ...mend)))}
    >
      {text.pad.changeRule}
    </OfferedButton>
  );
}
