import { hasSeat, itemAt, range, type Seat } from "@dice-night/engine";
import type { Line } from "@dice-night/engine/sheet";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fullNameOf } from "../../games/kit/pad/names.ts";
import type { Mark } from "../../games/kit/pad/pad-ui.ts";
import type { NamedSide } from "../../games/kit/sides.ts";
import { text } from "../../text/index.ts";
import { useMedia } from "../../ui/hooks.ts";
import { Measured, type Size, useSize } from "../../ui/layout/measured.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { Crown } from "../../ui/players/player-tag.tsx";
import { teamPaint } from "../../ui/players/team.tsx";
import { type OpenSheet, sidesOf } from "./open-sheet.ts";
import "./paper.css";

/** With more, a phone has no room for the rows' numbers. */
const MOST_NUMBERED = 6;

/** The columns that fit side by side. Any more go on in another band below. */
const ACROSS = { phone: 8, wider: 10 };

/** In rem, as `paper.css` sizes the letters of a band this high. */
const letterAt = (height: number): number => Math.min(2.6, height / 20 + 0.4);

/** A `roomy` column has a larger total, and a `wide` one its name beside its animal. */
function shapeOf({ width, height }: Size, columns: number, bands: number) {
  const letters = width / columns / letterAt(height / bands);
  return [letters >= 5 && "roomy", letters >= 7 && "wide"];
}

function bandsOf(sides: readonly NamedSide[], most: number): NamedSide[][] {
  const count = Math.ceil(sides.length / most);
  const size = Math.ceil(sides.length / count);
  return range(count).map((band) => sides.slice(band * size, (band + 1) * size));
}

/** Scrolls the cell under the pencil to the foot of the paper, with room for the row after it, or else to the end. */
function showPencil(box: HTMLElement): void {
  const cell = box.querySelector(".pencilled")?.getBoundingClientRect();
  const frame = box.getBoundingClientRect();
  if (cell) {
    const below = frame.height > 3.5 * cell.height ? cell.height : 0;
    box.scrollBy((cell.left + cell.right - frame.left - frame.right) / 2, cell.bottom + below - frame.bottom);
  } else box.scrollTo(0, box.scrollHeight);
}

/** Where the pencil is: on an entry that is being corrected, or on a side's next. */
export type Pencil = { readonly index: number } | { readonly side: NamedSide; readonly points: number };

interface PaperProps {
  open: OpenSheet;
  pencil: Pencil | undefined;
  onLine(line: Line): void;
  onDue?: ((seat: Seat) => void) | undefined;
}

/** Each side's marks by row. One whose place is taken, such as an entry out of turn, goes below. */
function columnsOf(open: OpenSheet): Map<NamedSide, (Mark | undefined)[]> {
  const columns = new Map(open.sides.map((side) => [side, [] as (Mark | undefined)[]]));
  for (const mark of open.writing.marks) {
    const column = columns.get(itemAt(sidesOf(open, [mark.seat]), 0)) ?? [];
    column[column[mark.row] ? column.length : mark.row] = mark;
  }
  return columns;
}

const Figures = ({ mark: { lead, figure, tail } }: { mark: Mark }) => (
  <>
    {lead && <small>{lead}</small>} <span>{figure}</span> {tail && <small>{tail}</small>}
  </>
);

function Heading({ open, side, isUp }: { open: OpenSheet; side: NamedSide; isUp: boolean }) {
  const { writing, setup, tally } = open;
  const isHere = hasSeat(tally.present, side.seat);
  return (
    <th scope="col" class={isHere ? undefined : "away"} style={teamPaint(side.team)} aria-current={isUp}>
      <span class="paper-name">
        <span class="paper-animals">
          {side.members.map(({ seat, mascot }) => (
            <Avatar key={seat} mascot={mascot} />
          ))}
          {writing.leaders.includes(side.seat) && <Crown />}
        </span>
        <bdi class="clip">{fullNameOf(side)}</bdi>
      </span>{" "}
      <span class="paper-total">{text.format.score(itemAt(writing.totals, side.seat), setup.unit)}</span>
    </th>
  );
}

/** The sheet: a column for each side, under a heading that stays in view with its total. */
export function Paper({ open, pencil, onLine, onDue }: PaperProps) {
  const { sides, writing, tally } = open;
  const columns = columnsOf(open);
  const bands = bandsOf(sides, useMedia("(min-width: 720px)") ? ACROSS.wider : ACROSS.phone);
  const across = itemAt(bands, 0).length;
  const due = sidesOf(open, writing.due);
  const up = pencil && "side" in pencil ? pencil : undefined;
  const corrected = pencil && "index" in pencil ? pencil.index : undefined;
  const dueRowOf = (side: NamedSide) => {
    const column = columns.get(side) ?? [];
    return column[writing.dueRow]?.index === undefined ? writing.dueRow : column.length;
  };
  const rowCount = Math.max(
    ...[...columns.values()].map(({ length }) => length),
    ...due.map((side) => dueRowOf(side) + 1),
  );
  const rowHeading = sides.length <= MOST_NUMBERED && writing.rowHeading;

  const scroller = useRef<HTMLElement>(null);
  useSize(scroller, showPencil);
  useLayoutEffect(
    () => void (scroller.current && showPencil(scroller.current)),
    [tally.lines.length, rowCount, up?.side.seat, corrected],
  );

  function cellOf(side: NamedSide, row: number) {
    const mark = columns.get(side)?.[row];
    const line = tally.lines[mark?.index ?? -1];
    const name = fullNameOf(side);
    if (mark && line) {
      const said = [mark.lead, mark.spoken ?? mark.figure, mark.tail].filter(Boolean).join(" ");
      return (
        <td key={side.seat} class={line.index === corrected ? "pencilled" : undefined}>
          <button
            type="button"
            class={line.fault ? "paper-cell impossible" : "paper-cell"}
            aria-label={text.pad.cell(name, row + 1, said, line.fault !== undefined)}
            onClick={() => onLine(line)}
          >
            <Figures mark={mark} />
          </button>
        </td>
      );
    }
    const isDue = due.includes(side) && row === dueRowOf(side);
    const isUp = isDue && side === up?.side;
    const content =
      isUp && (up.points > 0 || !mark) ? (
        <b>{`${up.points > 0 ? text.format.number(up.points) : ""}…`}</b>
      ) : (
        mark && <Figures mark={mark} />
      );
    return (
      <td key={side.seat} class={isUp ? "pencilled" : undefined}>
        {isDue && onDue && due.length > 1 ? (
          <button
            type="button"
            class="paper-cell due"
            aria-label={text.pad.writeFor(name)}
            aria-pressed={isUp}
            onClick={() => onDue(side.seat)}
          >
            {content}
          </button>
        ) : (
          <span class="paper-cell unwritten">{content}</span>
        )}
      </td>
    );
  }

  return (
    <Measured class="paper" shapeOf={(size) => shapeOf(size, across, bands.length)}>
      <section
        ref={scroller}
        class="scrolls"
        aria-label={text.pad.sheet}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the focus
        tabIndex={0}
        style={{ "--columns": across, "--bands": bands.length }}
      >
        {bands.map((band, at) => (
          <table key={at}>
            <thead>
              <tr>
                {rowHeading && (
                  <th scope="col" class="row-number">
                    <span class="unseen">{rowHeading}</span>
                  </th>
                )}
                {band.map((side) => (
                  <Heading key={side.seat} open={open} side={side} isUp={side === up?.side} />
                ))}
              </tr>
            </thead>
            <tbody>
              {range(rowCount).map((row) => (
                <tr key={row}>
                  {rowHeading && (
                    <th scope="row" class="row-number">
                      {row + 1}
                    </th>
                  )}
                  {band.map((side) => cellOf(side, row))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </section>
    </Measured>
  );
}
