import { useLayoutEffect, useState } from "preact/hooks";
import { notedGame } from "../../storage/past-games.ts";
import { sheets, tallyOf } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { MessagePage } from "../../ui/layout/page.tsx";
import { chosenSheet } from "../chosen-sheet.ts";
import { goToSheet, isUnfinished, NEW_SHEET } from "./kept-sheets.ts";
import { PadScreen } from "./pad-screen.tsx";
import { Setup } from "./setup.tsx";
import "./pad.css";

/** Whoever comes back within this time, as after a flat battery, is still in that game. */
const SAME_EVENING_MS = 12 * 60 * 60 * 1000;

function sheetUnderWay(): string | undefined {
  const [last] = sheets.peek();
  const goesOn = last && !chosenSheet.peek() && Date.now() - last.changedAt < SAME_EVENING_MS && isUnfinished(last);
  return goesOn ? last.id : undefined;
}

function Arrival() {
  const [id] = useState(sheetUnderWay);
  useLayoutEffect(() => void (id && goToSheet(id)), []);
  return id ? null : <Setup />;
}

/** A browser that has been wiped gets its history back, but not the sheets. */
const wordsOfAbsence = (id: string): string => (notedGame(id) ? text.pad.onlyResultLeft : text.pad.notHere);

export function PadPage({ id }: { id: string | undefined }) {
  useTitle(text.pad.title);
  if (id === undefined) return <Arrival />;
  if (id === NEW_SHEET.id) return <Setup />;
  const sheet = sheets.value.find((each) => each.id === id);
  const tally = sheet && tallyOf(sheet);
  if (sheet && tally) return <PadScreen sheet={sheet} tally={tally} />;
  return (
    <MessagePage title={text.pad.title} message={sheet ? text.files.newerFormat : wordsOfAbsence(id)}>
      {notedGame(id) && <ButtonLink to={{ page: "yourGames" }}>{text.home.yourGames}</ButtonLink>}
      <ButtonLink look="primary" to={NEW_SHEET}>
        {text.pad.newGame}
      </ButtonLink>
    </MessagePage>
  );
}
