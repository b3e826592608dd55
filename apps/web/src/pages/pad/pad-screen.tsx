import { isOver } from "@dice-night/engine";
import { isFinished, type Line, type Tally } from "@dice-night/engine/sheet";
import { useState } from "preact/hooks";
import { usePlace } from "../../app/place.ts";
import { useHeldAtTable } from "../../app/release/holds.ts";
import { titleOf } from "../../games/kit/house-rules.ts";
import { shortNameOf } from "../../games/kit/pad/names.ts";
import { PadIcon } from "../../games/kit/pad/pad-icon.tsx";
import { keepDraft, padOf, redoEdit, undoEdit } from "../../storage/pads.ts";
import type { KeptSheet } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { Button, IconButton, OfferedButton } from "../../ui/controls/button.tsx";
import { Sheet } from "../../ui/layout/sheet.tsx";
import { useBack } from "../../ui/platform/back.ts";
import { useWakeLock } from "../../ui/platform/wake-lock.ts";
import { draftOn, EntryPanel, sideUp } from "./entry-panel.tsx";
import { Menu, type MenuPage } from "./menu.tsx";
import { type OpenSheet, opened, sidesOf } from "./open-sheet.ts";
import { Paper, type Pencil } from "./paper.tsx";
import { Result } from "./result.tsx";
import { StandingFault } from "./standing-fault.tsx";

/** With more columns than this, the leader's may be out of view. */
const MOST_IN_VIEW = 8;

function Undoing({ sheet }: { sheet: KeptSheet }) {
  const { undo, redo } = padOf(sheet);
  return (
    <>
      <Button look="undo" keys="U" onPress={undo.length + sheet.entries.length > 0 && (() => undoEdit(sheet.id))}>
        <PadIcon name="undo" /> {text.pad.undo}
      </Button>
      <OfferedButton look="undo" keys="Y" onPress={redo.length > 0 && (() => redoEdit(sheet.id))}>
        <PadIcon name="redo" label={text.pad.redo} />
      </OfferedButton>
    </>
  );
}

function newsOf(open: OpenSheet): string {
  const { ui, tally, players, sides, writing } = open;
  const [leader, ...level] = sides.length > MOST_IN_VIEW ? sidesOf(open, writing.leaders) : [];
  const leads = leader && level.length === 0 && text.pad.leads(shortNameOf(leader));
  return (
    [ui.news(tally, players), leads].filter(Boolean).join(" · ") || (tally.lines.length > 0 ? text.pad.correctHow : "")
  );
}

function pencilOn(open: OpenSheet, corrected: Line | undefined): Pencil | undefined {
  const side = sideUp(open);
  return corrected ?? (side && { side, points: open.ui.pointsIn(open.tally.position, draftOn(open)) });
}

/** An entry that is being looked at. Once the sheet has changed, its index may mean another. */
interface Focus {
  readonly index: number;
  readonly changedAt: number;
  readonly isCorrecting: boolean;
}

export function PadScreen({ sheet, tally }: { sheet: KeptSheet; tally: Tally }) {
  const open = opened(sheet, tally);
  const { ui } = open;
  const { position, lines } = tally;
  const [menu, setMenu] = useState<MenuPage>();
  const [focus, setFocus] = useState<Focus>();
  const [isPaperOnly, setPaperOnly] = usePlace("paperOnly", false);
  useWakeLock();
  useHeldAtTable(isFinished(tally) ? "over" : "playing");

  const focused = focus?.changedAt === sheet.changedAt ? lines[focus.index] : undefined;
  const corrected = focus?.isCorrecting ? focused : undefined;
  const faulty = lines.filter(({ fault }) => fault);
  const [firstFault] = faulty;
  const hasEnded = isOver(position) && !corrected;
  const isResult = hasEnded && !firstFault;

  const look = ({ index, fault }: Line, isCorrecting = !fault) =>
    setFocus({ index, changedAt: sheet.changedAt, isCorrecting });
  const unfocus = () => setFocus(undefined);
  useBack(unfocus, corrected !== undefined);

  function openRules() {
    unfocus();
    setMenu("rules");
  }

  const waysOut = (line: Line) => (
    <StandingFault open={open} line={line} onCorrect={() => look(line, true)} onRules={openRules} />
  );
  const paper = (
    <Paper
      // It measures itself for one count of columns.
      key={open.sides.length}
      open={open}
      pencil={pencilOn(open, corrected)}
      onLine={look}
      onDue={corrected ? undefined : (seat) => keepDraft(sheet, { ...draftOn(open), seat })}
    />
  );

  function beside() {
    if (hasEnded && firstFault) return <div class="card stack tight scrolls">{waysOut(firstFault)}</div>;
    return (
      <>
        {firstFault && !corrected ? (
          <Button look="danger" onPress={() => look(firstFault)}>
            {text.pad.impossible(faulty.length)}
          </Button>
        ) : (
          <p class="pad-news soft">{corrected ? text.pad.reworked : newsOf(open)}</p>
        )}
        {(corrected || !isPaperOnly) && <EntryPanel key={corrected?.index} open={open} line={corrected} />}
      </>
    );
  }

  const isSpread = isPaperOnly && !corrected;
  return (
    <main class={isResult ? "page wide" : isSpread ? "score-pad paper-only" : "score-pad"}>
      <header class="pad-bar row">
        {corrected ? (
          <Button look="undo" keys="Escape" onPress={unfocus}>
            {text.common.cancel}
          </Button>
        ) : (
          <Undoing sheet={sheet} />
        )}
        {isResult ? <p class="grow">{titleOf(ui, position.rules)}</p> : <h1 class="grow">{ui.progress(position)}</h1>}
        <IconButton icon="menu" label={text.play.menu} keys="M" onPress={() => setMenu("menu")} />
      </header>
      {isResult ? (
        <Result open={open}>{paper}</Result>
      ) : (
        <div class="pad-body">
          {paper}
          <div class="pad-side">{beside()}</div>
        </div>
      )}
      {focused && !corrected && (
        <Sheet title={text.pad.cannotBe} onClose={unfocus}>
          {waysOut(focused)}
        </Sheet>
      )}
      {menu && <Menu open={open} page={menu} isPaperOnly={isPaperOnly} onPaperOnly={setPaperOnly} onPage={setMenu} />}
    </main>
  );
}
