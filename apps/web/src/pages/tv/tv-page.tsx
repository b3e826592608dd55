import type { TableView } from "@dice-night/protocol";
import type { TableClient } from "../../channel/table-client.ts";
import { GameView } from "../../games/kit/game-view.tsx";
import { titleOf } from "../../games/kit/house-rules.ts";
import { fetchedUi } from "../../games/on-demand.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useRootClass, useTitle } from "../../ui/hooks.ts";
import { useArrowKeys } from "../../ui/input/arrow-keys.ts";
import { NotLoadedPage } from "../../ui/layout/page.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { LanguageChoice } from "../language-choice.tsx";
import { type Entry, NotAtTable, useOnlineTable } from "../table/arrival/joining.tsx";
import { type LiveGame, useLiveGame } from "../table/live-game.ts";
import { ConnectionNotice, Reactions } from "../table/overlays.tsx";
import { useCoach } from "../table/play/coach.tsx";
import { currentMarks } from "../table/play/controls.ts";
import { hidesBoards, PauseCover } from "../table/play/cover.tsx";
import { Outlook } from "../table/play/outlook.tsx";
import { Tally } from "../table/play/votes.tsx";
import { tableGame } from "../table/visit.ts";
import { JoinSign, TvLobby } from "./tv-lobby.tsx";
import "./tv.css";

const TvResult = onDemand(async () => (await import("./tv-result.tsx")).TvResult);

const AS_SCREEN: Entry = { watch: true, screen: true };

interface TvProps {
  table: TableClient;
  view: TableView;
}

function TvGame({ table, view, game }: TvProps & { game: LiveGame }) {
  const coach = useCoach({ table, view }, game);
  if (game.hasEnded) return <TvResult table={table} game={game} isPart />;
  if (hidesBoards(view, game)) return <PauseCover />;
  return (
    <GameView
      ui={game.ui}
      scene={game.scene}
      players={game.players}
      picks={currentMarks(table.picks.value, game)}
      advised={coach?.advised}
      tally={<Tally table={table} game={game} />}
      remarks={coach?.strip}
      playMs={table.playMs}
    >
      <Outlook game={game} />
    </GameView>
  );
}

function TvScreen({ code, table, view }: TvProps & { code: string | undefined }) {
  const game = useLiveGame(table);
  const shown = view.phase === "lobby" ? null : game;
  const { info, rules } = tableGame(view);
  const { codeOnTv, sound } = preferences.value;
  const Title = shown?.hasEnded ? "h2" : "h1";
  const underWay = shown && (view.paused ? text.play.paused : shown.ui.progress(shown.scene));
  useTitle(text.tv.title);
  useRootClass("on-tv");
  if (fetchedUi(view.game) === "failed") return <NotLoadedPage />;
  return (
    <main class="tv stack">
      <header class="row">
        <Title class="clip">{titleOf(info, rules)}</Title>
        <p class="tv-progress">{shown?.hasEnded ? text.tv.gameOfEvening(view.gamesFinished) : underWay}</p>
        <div class="tv-tools row">
          {!view.codeHidden && (
            <Button look="quiet" onPress={() => prefer({ codeOnTv: !codeOnTv })}>
              {codeOnTv ? text.tv.hideCode : text.tv.showCode}
            </Button>
          )}
          <Button look="quiet" onPress={() => prefer({ sound: !sound })}>
            {sound ? text.tv.mute : text.tv.unmute}
          </Button>
          <LanguageChoice />
        </div>
        {shown && code && <JoinSign table={table} code={code} />}
      </header>
      {shown ? (
        <TvGame key={shown.known.id} table={table} view={view} game={shown} />
      ) : (
        view.phase === "lobby" && <TvLobby code={code} table={table} view={view} />
      )}
      <Reactions table={table} showsChat isPlayersOnly={!code} />
      <ConnectionNotice table={table} />
    </main>
  );
}

export function TvPage({ code }: { code: string }) {
  const table = useOnlineTable(code, AS_SCREEN);
  const view = table.view.value;
  useArrowKeys();
  return view && !table.channel.refusal.value ? (
    <TvScreen code={table.isCodeHidden.value ? undefined : code} table={table} view={view} />
  ) : (
    <NotAtTable code={code} channel={table.channel} />
  );
}
