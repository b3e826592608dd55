import { itemAt, seatsIn } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { scoreToTell } from "../../games/kit/scores.ts";
import { type PersonalBest, ruleSetOf } from "../../storage/bests.ts";
import { realBests } from "../../storage/real-bests.ts";
import { text } from "../../text/index.ts";
import { Button, ButtonLink } from "../../ui/controls/button.tsx";
import { STRAY_TAP_MS, useArmed } from "../../ui/input/double-tap.ts";
import { Celebration } from "../table/result/celebration.tsx";
import { drawEnding, sharePicture } from "../table/result/picture.ts";
import type { Ending } from "../table/result/placings.ts";
import { AlsoPlayed, afterReveal, PodiumOf } from "../table/result/podium.tsx";
import { NEW_SHEET, saveSheet, startSheet } from "./kept-sheets.ts";
import type { OpenSheet } from "./open-sheet.ts";
import "../table/result/result.css";

function bestsOf({ sheet, tally }: OpenSheet): PersonalBest[] {
  const ruleSet = ruleSetOf(tally.game, tally.position.rules);
  return sheet.players.flatMap((name) =>
    realBests.value.filter((best) => best.ruleSet === ruleSet && best.player === name),
  );
}

function Bests({ open, bests }: { open: OpenSheet; bests: readonly PersonalBest[] }) {
  if (bests.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2 class="soft">{text.yourGames.realBests}</h2>
      {bests.map(({ player, best, recent }) => {
        const news = best.id !== open.sheet.id ? "stands" : recent.length > 1 ? "beaten" : "first";
        return <p key={player}>{text.bests[news](player, scoreToTell(best.score, open.setup.unit))}</p>;
      })}
    </section>
  );
}

function rematch({ sheet, tally, players }: OpenSheet): void {
  const staying = seatsIn(tally.present).map((seat) => itemAt(players, seat));
  const { game, rules } = sheet;
  startSheet({ game, rules, players: staying.map(({ name }) => name), mascots: staying.map(({ mascot }) => mascot) });
}

/** `children` is the paper, on which any entry can still be corrected. */
export function Result({ open, children }: { open: OpenSheet; children: ComponentChildren }) {
  const { sheet, tally, ui, setup, players } = open;
  const ending: Ending = { ui, setup, players, scene: tally };
  // The rematch button lies where the last entry's button was.
  const isArmed = useArmed(sheet.id, STRAY_TAP_MS);
  const bests = bestsOf(open);
  const stamp = { emblem: "📝", title: ["", text.pad.withRealDice], detail: text.format.day(sheet.changedAt) } as const;
  return (
    <>
      <div class="columns" style={afterReveal(ending)}>
        <div class="stack">
          <PodiumOf game={ending} alone={bests[0]?.best.id === sheet.id && <Celebration cheer="loud" />} />
          <AlsoPlayed game={ending} />
          <Bests open={open} bests={bests} />
          <div class="result-actions">
            <Button onPress={() => sharePicture(drawEnding(ending, [stamp]))}>{text.result.sharePicture}</Button>
            <Button onPress={() => saveSheet(sheet)}>{text.pad.files.save}</Button>
            <ButtonLink to={NEW_SHEET}>{text.pad.newGame}</ButtonLink>
            <ButtonLink to={{ page: "yourGames" }}>{text.home.yourGames}</ButtonLink>
          </div>
        </div>
        <div class="final-paper revealed">{children}</div>
      </div>
      <div class="dock actions">
        <Button look="primary large" onPress={isArmed && (() => rematch(open))}>
          {text.lobby.rematch}
        </Button>
      </div>
    </>
  );
}
