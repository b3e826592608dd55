import { itemAt, type Rules, seatsIn } from "@dice-night/engine";
import { correctEntry, type Entry, faultOfEntry, type Line, spliceEntries } from "@dice-night/engine/sheet";
import { useState } from "preact/hooks";
import { fullNameOf, shortNameOf } from "../../games/kit/pad/names.ts";
import type { EntryDraft } from "../../games/kit/pad/pad-ui.ts";
import type { NamedSide } from "../../games/kit/sides.ts";
import { type Drafts, editSheet, keepDraft, padOf } from "../../storage/pads.ts";
import type { KeptSheet } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { catchSecondTap } from "../../ui/input/double-tap.ts";
import { announce } from "../../ui/layout/notices.tsx";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { type OpenSheet, sidesOf } from "./open-sheet.ts";
import { MendButton, wordsOfSlip } from "./slips.tsx";

export const draftOn = ({ sheet }: OpenSheet): EntryDraft => padOf(sheet).draft;

/** Whose entry comes next: the side that was chosen, while it is due, or else the likeliest. */
export function sideUp(open: OpenSheet): NamedSide | undefined {
  const due = sidesOf(open, open.writing.due);
  return due.find(({ seat }) => seat === draftOn(open).seat) ?? due[0];
}

interface Attempt {
  readonly entry: Entry;
  readonly drafts: Drafts;
}

interface EntryPanelProps {
  open: OpenSheet;
  /** The entry that is being corrected. Before one that is out of turn, the missing one is written. */
  line: Line | undefined;
}

/** The game's own panel, for the next entry or a correction. What the rules cannot give is not written. */
export function EntryPanel({ open, line }: EntryPanelProps) {
  const { sheet, tally, ui, players, setup } = open;
  const [correction, setCorrection] = useState<EntryDraft>({});
  const [refused, setRefused] = useState<Attempt>();
  const position = line?.before ?? tally.position;
  const isMissing = line?.fault?.cause === "outOfTurn";
  const due = sidesOf(open, !line ? open.writing.due : isMissing ? seatsIn(position.toMove) : [line.entry.seat]);
  const side = (!line && sideUp(open)) || itemAt(due, 0);
  const draft = line ? correction : draftOn(open);
  const setDraft = line ? setCorrection : (next: EntryDraft) => keepDraft(sheet, next);

  function placed(on: KeptSheet, entry: Entry): KeptSheet {
    if (line && !isMissing) return correctEntry(on, line.index, entry);
    return spliceEntries(on, line?.index ?? on.entries.length, 0, entry);
  }

  /** A house rule that is changed for an entry goes with it, so that one undo takes back both. */
  function write(attempt: Attempt, rules?: Rules) {
    const { entry, drafts } = attempt;
    const fault = faultOfEntry(tally.game, { ...position, rules: rules ?? position.rules }, entry);
    setRefused(fault && attempt);
    if (fault && !rules) return;
    const ruled = (on: KeptSheet) => (rules ? { ...on, rules } : on);
    if (fault) return editSheet(sheet.id, ruled);
    editSheet(sheet.id, (on) => placed(ruled(on), entry), line ? {} : { next: {}, back: {}, ...drafts });
    catchSecondTap();
    const name = fullNameOf(itemAt(sidesOf(open, [entry.seat]), 0));
    announce(text.rules.setting(name, text.format.score(entry.points, setup.unit)));
  }

  function startOver() {
    setRefused(undefined);
    // A mistyped figure is typed anew, but a count or a stopwatch runs on for the others.
    setDraft(refused?.drafts.back ?? { seat: draft.seat });
  }

  const fault = refused && faultOfEntry(tally.game, position, refused.entry);
  const was = line && text.format.score(line.entry.points, setup.unit);
  return (
    <>
      <ui.Panel
        position={position}
        players={players}
        side={side}
        due={due}
        correcting={
          was && (isMissing ? text.pad.missing(shortNameOf(side)) : text.pad.correcting(shortNameOf(side), was))
        }
        draft={draft}
        setDraft={setDraft}
        write={(entry, drafts = {}) => write({ entry, drafts })}
        askExpert={async (asked, signal) => (await import("./expert.ts")).askExpert(tally, asked, signal)}
      />
      {refused && fault && (
        <Sheet title={text.pad.cannotBe} onClose={() => setRefused(undefined)}>
          <p role="alert">{wordsOfSlip({ entry: refused.entry, fault }, sheet)}</p>
          <Button look="large primary" onPress={startOver}>
            {text.pad.correctIt}
          </Button>
          <MendButton info={ui} rules={position.rules} fault={fault} onRules={(rules) => write(refused, rules)} />
        </Sheet>
      )}
    </>
  );
}
