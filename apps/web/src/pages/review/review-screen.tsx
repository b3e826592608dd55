import { deputyOf, type GameRecord, isOver, itemAt, placesOf, type Replay } from "@dice-night/engine";
import { useMemo, useRef, useState } from "preact/hooks";
import { useKeptScroll, usePlace } from "../../app/place.ts";
import { useHeldWhileRead } from "../../app/release/holds.ts";
import { linkTo, tableBehind } from "../../app/router.ts";
import { reviewOf, type Source } from "../../channel/analysis.ts";
import { uiOf } from "../../games/index.ts";
import { DiceCheck } from "../../games/kit/dice-check.tsx";
import { GameView } from "../../games/kit/game-view.tsx";
import { titleOf } from "../../games/kit/house-rules.ts";
import { ScoreSheet } from "../../games/kit/score-sheet.tsx";
import { outcomeOf } from "../../games/kit/scores.ts";
import { type NamedSide, namedSides, playersOf } from "../../games/kit/sides.ts";
import { isSettled } from "../../show/scene.ts";
import { pastGames } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { download } from "../../ui/controls/share.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { LoadingPage, PageHeader } from "../../ui/layout/page.tsx";
import { RaceChart, RollsChart } from "./charts.tsx";
import { alterationOf, wordsOfAlteration } from "./evidence.ts";
import { MistakeCards } from "./mistake-cards.tsx";
import { mistakesOf } from "./mistakes.ts";
import { PlaybackBar, usePlayback } from "./playback.tsx";
import { Puzzles, Solving } from "./puzzles.tsx";
import { Reckoning, WhoseGame } from "./reckoning.tsx";
import { verdictOn } from "./verdict.ts";
import { firstViewpoint } from "./viewpoint.ts";
import "./review.css";

const LINES_CHARTED = 8;
const PUZZLES = 3;

const fileOf = (record: GameRecord) =>
  new File([JSON.stringify(record)], `${record.game}-${record.startedAt?.slice(0, 10) ?? "game"}.json`, {
    type: "application/json",
  });

const AlterationWarning = ({ evidence }: { evidence: string }) => (
  <div class="card stack tight altered" role="alert">
    <h2 class="row fault">
      <Icon name="warning" />
      {text.review.altered}
    </h2>
    <p>{evidence}</p>
  </div>
);

const SeedCheck = () => (
  <section class="card stack tight" aria-label={text.diceCheck.title}>
    <h2 class="row">
      <Icon name="check" />
      {text.diceCheck.title}
    </h2>
    <p>{text.review.seedFits}</p>
  </section>
);

export function ReviewScreen({ source, record, ...game }: Replay & { record: GameRecord; source: Source }) {
  const ui = uiOf(record.game);
  const heldSeats = pastGames.value.find((past) => past.id === record.id)?.seats ?? [];
  const ownSeats = heldSeats.filter((seat) => seat < record.players.length);
  const players = playersOf(record, ownSeats);
  useHeldWhileRead();
  useKeptScroll();
  const playback = usePlayback(ui, game, players);
  const { scene, at, length } = playback;
  const [seat, setSeat] = usePlace("seat", firstViewpoint(players, ownSeats, game.position.winners));
  const player = itemAt(players, seat);
  const [puzzle, setPuzzle] = usePlace<number | undefined>("puzzle", undefined);
  const table = useRef<HTMLDivElement>(null);

  const alteration = useMemo(() => alterationOf(record), [record]);
  const [attempt, setAttempt] = useState(0);
  const [share, setShare] = useState<number>();
  const { value: answer, error } = useLoaded((signal) => reviewOf(record, source, signal, setShare), attempt);
  const allMistakes = useMemo(() => (answer ? mistakesOf(ui.game, game.steps, answer) : []), [answer]);
  const mistakes = allMistakes.filter(({ step }) => step.move.seat === seat);
  const puzzles = mistakes.slice(0, PUZZLES);
  if (puzzle !== undefined && !answer && !error) return <LoadingPage />;
  if (puzzle !== undefined && puzzle < puzzles.length) {
    return <Puzzles ui={ui} game={game} players={players} mistakes={puzzles} place={puzzle} onPlace={setPuzzle} />;
  }

  const { position } = game;
  const setup = ui.game.setup(record.rules);
  const verdict = answer && verdictOn({ setup, position, players, answer, mistakes: allMistakes }, seat);
  const mistake = isSettled(scene) ? mistakes.find(({ index }) => index === at) : undefined;
  const places = placesOf(setup, position);
  const rankOf = (side: NamedSide) =>
    side.seat === seat || ownSeats.includes(side.seat) ? 0 : itemAt(places, side.seat);
  const charted = namedSides(setup, players)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, LINES_CHARTED);

  function showMistake(index: number) {
    playback.seek(index);
    table.current?.scrollIntoView({ block: "nearest" });
  }

  function note(): string {
    if (mistake) {
      const { move, before } = mistake.step;
      return text.review.mistake(ui.describe(move, before), ui.describe(mistake.better, before), mistake.cost);
    }
    const last = scene.steps.at(-1);
    const deputy = last && deputyOf(last.move);
    return `${deputy ? text.review.madeBy[deputy] : ui.progress(scene)} · ${text.review.moveOf(at, length)}`;
  }

  return (
    <main class="replay">
      <PageHeader title={titleOf(ui, record.rules)} />
      <section class="card stack luck" aria-label={text.review.luck}>
        {alteration ? (
          <AlterationWarning evidence={wordsOfAlteration(alteration)} />
        ) : (
          <>
            <p class="outcome">{isOver(position) ? outcomeOf(ui, position, players) : text.review.unfinished}</p>
            <div class="stack tight" aria-live="polite">
              <h2>{text.review.luck}</h2>
              {verdict && <p class="verdict">{text.review.verdicts[verdict.kind](verdict)}</p>}
            </div>
          </>
        )}
        {!answer && (error ? <p class="soft">{text.review.failed}</p> : <Solving share={share} />)}
        {error !== undefined && <Button onPress={() => setAttempt(attempt + 1)}>{text.common.retry}</Button>}
        {answer && <Reckoning answer={answer} player={player} steps={game.steps} mistakes={mistakes} />}
        {answer && <WhoseGame players={players} seat={seat} onPick={setSeat} />}
        {puzzles.length > 0 && (
          <Button
            look="large primary"
            detail={text.review.puzzles.count(puzzles.length)}
            onPress={() => {
              playback.seek(at);
              setPuzzle(0);
            }}
          >
            {text.review.puzzles.start}
          </Button>
        )}
        {tableBehind.value && (
          <a class="button" {...linkTo(tableBehind.value)}>
            {text.review.backToTable}
          </a>
        )}
      </section>
      <div ref={table} class="replay-table">
        <GameView
          ui={ui}
          scene={scene}
          players={players}
          picks={new Map(mistake && [[seat, ui.marksOf(mistake.step.move, scene.position)]])}
          advised={mistake?.better}
          playMs={() => scene.steps.at(-1)?.move.at ?? 0}
        />
        <p class={mistake ? "replay-note costly" : "replay-note soft"} role="status">
          {note()}
        </p>
        <PlaybackBar playback={playback} marked={mistakes.map(({ index }) => index)} />
      </div>
      <div class="review stack">
        {answer && (
          <MistakeCards
            key={seat}
            ui={ui}
            player={player}
            mistakes={mistakes}
            hadChoices={itemAt(answer.seats, seat).own.choices > 0}
            onShow={showMistake}
          />
        )}
        {answer && <RaceChart race={answer.race} sides={charted} at={at} />}
        {!alteration && (
          <div class="card">
            <ScoreSheet ui={ui} players={players} scene={{ ...game, airborne: null, lingering: false }} />
          </div>
        )}
        <RollsChart moves={record.moves} />
        {!alteration && record.seed !== undefined && <SeedCheck />}
        {!alteration && record.seed === undefined && source !== "device" && (
          <DiceCheck record={record} played={ownSeats.length > 0} />
        )}
        <Button onPress={() => download(fileOf(record))}>{text.review.download}</Button>
      </div>
    </main>
  );
}
