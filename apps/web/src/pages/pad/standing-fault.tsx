import { isStray, type Line, spliceEntries } from "@dice-night/engine/sheet";
import { editSheet } from "../../storage/pads.ts";
import { text } from "../../text/index.ts";
import { Button, OfferedButton } from "../../ui/controls/button.tsx";
import { useArmed } from "../../ui/input/double-tap.ts";
import { type OpenSheet, rearrange } from "./open-sheet.ts";
import { MendButton, wordsOfLine } from "./slips.tsx";

interface StandingFaultProps {
  open: OpenSheet;
  line: Line;
  onCorrect(): void;
  onRules(): void;
}

/** An entry on the sheet that the rules cannot give, and the ways out. Nothing goes unless someone asks for it. */
export function StandingFault({ open, line, onCorrect, onRules }: StandingFaultProps) {
  const { sheet, tally, ui } = open;
  const words = text.pad;
  const { index, fault } = line;
  const isLate = fault?.cause === "afterTheEnd";
  const count = isLate ? sheet.entries.length - index : 1;
  const isArmed = useArmed(index);
  return (
    <>
      <p role="alert">{wordsOfLine(line, sheet)}</p>
      {isLate && <p class="soft">{words.endMoved}</p>}
      <OfferedButton look="large primary" onPress={!isLate && onCorrect}>
        {fault?.cause === "outOfTurn" ? words.writeMissing : words.correctIt}
      </OfferedButton>
      <MendButton
        info={ui}
        rules={tally.position.rules}
        fault={fault}
        onRules={(rules) => rearrange(open, (on) => ({ ...on, rules }))}
      />
      <OfferedButton onPress={isLate && onRules}>{text.rules.houseRules}</OfferedButton>
      {isStray(fault) && (
        <Button look="danger" onPress={isArmed && (() => editSheet(sheet.id, (on) => spliceEntries(on, index, count)))}>
          {words.strikeOut(count)}
        </Button>
      )}
    </>
  );
}
