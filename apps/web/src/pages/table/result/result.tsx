import { itemAt, type Seat } from "@dice-night/engine";
import { useEffect } from "preact/hooks";
import { DiceCheck } from "../../../games/kit/dice-check.tsx";
import { ScoreSheet } from "../../../games/kit/score-sheet.tsx";
import { decidingDigits } from "../../../games/kit/scores.ts";
import { flawOfRun, keepsBests, personalBest } from "../../../storage/bests.ts";
import { rememberAccuracy } from "../../../storage/past-games.ts";
import { text } from "../../../text/index.ts";
import { Button, ButtonLink, OfferedButton } from "../../../ui/controls/button.tsx";
import { STRAY_TAP_MS, useArmed } from "../../../ui/input/double-tap.ts";
import { KeepOffer } from "../club/keep.tsx";
import type { LiveGame } from "../live-game.ts";
import { Offers } from "../lobby/offers.tsx";
import { StartButton } from "../lobby/start-button.tsx";
import { Waiting } from "../lobby/unseated.tsx";
import { PickWinner } from "../pick-winner.tsx";
import { BeatMyDice } from "../seeded/beat-my-dice.tsx";
import type { Visit } from "../visit.ts";
import { Awards, Predictions, prizesOf, useHighlights } from "./awards.tsx";
import { pictureOf, sharePicture } from "./picture.ts";
import { AlsoPlayed, afterReveal, Podium } from "./podium.tsx";
import { Standings } from "./standings.tsx";
import { TurningRollCard, useTurningRoll } from "./turning-roll.tsx";
import "./result.css";

function PersonalBest({ game: { known, record, setup }, seat }: { game: LiveGame; seat: Seat }) {
  const { game, id } = known;
  const { unit } = setup;
  const name = itemAt(record.players, seat);
  const kept = personalBest(game, record.rules, name);
  const flaw = !kept?.recent.some((attempt) => attempt.id === id) && flawOfRun(game, record, seat);
  if (!kept) return flaw && <p class="card soft">{text.bests[flaw]}</p>;

  const recent = kept.recent.map(({ score }) => score);
  const digits = decidingDigits([kept.best.score, ...recent], unit);
  const scoreOf = (value: number) => ({ value, unit, digits });
  const news = kept.best.id !== id ? "stands" : recent.length > 1 ? "beaten" : "first";
  return (
    <div class={news === "beaten" ? "card stack tight new-best" : "card stack tight"}>
      <p>{text.bests[news](name, scoreOf(kept.best.score))}</p>
      {recent.length > 1 && <p>{text.bests.recent(recent.map(scoreOf))}</p>}
      {flaw && <p class="soft">{text.bests[flaw]}</p>}
    </div>
  );
}

function PersonalBests({ game }: { game: LiveGame }) {
  if (!keepsBests(game.known.game, game.record.rules)) return null;
  return game.ownSeats.map((seat) => <PersonalBest key={seat} game={game} seat={seat} />);
}

export function Result({ visit, game }: { visit: Visit; game: LiveGame }) {
  const { table, online, offer } = visit;
  const { id, record } = game.known;
  // The rematch button lies where the game's main button was.
  const isArmed = useArmed(id, STRAY_TAP_MS);
  const highlights = useHighlights(game, online !== undefined);
  const turning = useTurningRoll(game);
  useEffect(() => highlights && rememberAccuracy(id, highlights.accuracy), [highlights]);
  return (
    <main class="page wide result" style={afterReveal(game)}>
      <div class="columns">
        <div class="stack">
          <Offers visit={visit} />
          <Podium game={game} />
          <TurningRollCard game={game} turning={turning} />
          <AlsoPlayed game={game} />
          <Predictions table={table} game={game} />
          <PersonalBests game={game} />
          {game.record.seed && game.ownSeats.length > 0 && <BeatMyDice record={game.record} />}
          <div class="result-actions">
            <ButtonLink to={{ page: "review", id }}>{text.result.review}</ButtonLink>
            <Button onPress={() => sharePicture(pictureOf(game, highlights, turning))}>
              {text.result.sharePicture}
            </Button>
            <OfferedButton onPress={offer("toLobby", {})}>{text.result.changeGame}</OfferedButton>
          </div>
          <KeepOffer visit={visit} />
          {/* They come late, and would push the buttons from under a finger. */}
          <Awards prizes={prizesOf(game, highlights, turning)} />
        </div>
        <div class="stack revealed">
          <PickWinner visit={visit} />
          <Standings visit={visit} />
          <Waiting visit={visit} />
          <div class="card">
            <ScoreSheet {...game} />
          </div>
          {online && <DiceCheck record={record} played={game.ownSeats.length > 0} />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton visit={visit} isRematch isArmed={isArmed} />
      </div>
    </main>
  );
}
