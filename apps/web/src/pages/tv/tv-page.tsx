import { MAX_SEATS } from "@dice-night/engine";
import type { TableView } from "@dice-night/protocol";
import type { Table } from "../../connection/table.ts";
import { prefer, preferences } from "../../device/preferences.ts";
import { titleOf } from "../../games/index.ts";
import { useLiveGame } from "../../show/live-game.ts";
import { play, tv } from "../../text/table.ts";
import { Button } from "../../ui/button.tsx";
import { GameView } from "../../ui/game-view.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { Podium } from "../result/podium.tsx";
import { Standings } from "../result/standings.tsx";
import { Coach } from "../table/coach.tsx";
import { currentMarks } from "../table/controls.ts";
import { LinkNotice, Reactions } from "../table/overlays.tsx";
import { tableGame } from "../table/room.ts";
import { NotAtTable } from "../table/table-page.tsx";
import { useTable } from "../table/use-table.ts";
import { JoinSign, TvLobby } from "./tv-lobby.tsx";
import "./tv.css";

const WATCHING = { watch: true };

function TvScreen({ table, view }: { table: Table; view: TableView }) {
  const game = useLiveGame(table);
  const shown = view.phase === "lobby" ? null : game;
  const { ui, rules } = tableGame(view);
  const { codeOnTv, sound } = preferences.value;
  const Title = shown?.hasEnded ? "h2" : "h1";
  useTitle(tv.title);
  return (
    <main class="tv">
      <header class="row spread">
        <div>
          <Title>{titleOf(ui, rules)}</Title>
          <div class="tv-tools row">
            {shown && !shown.hasEnded && <p>{view.paused ? play.paused : ui.progress(shown.scene)}</p>}
            <Button look="quiet" onPress={() => prefer({ codeOnTv: !codeOnTv })}>
              {codeOnTv ? tv.hideCode : tv.showCode}
            </Button>
            <Button look="quiet" onPress={() => prefer({ sound: !sound })}>
              {sound ? tv.mute : tv.unmute}
            </Button>
          </div>
        </div>
        {shown && <JoinSign code={table.code} />}
      </header>
      {!shown && <TvLobby table={table} view={view} />}
      {shown?.hasEnded && (
        <div class="tv-columns">
          <Podium game={shown} />
          <Standings standings={table.standings.value.slice(0, MAX_SEATS)} />
        </div>
      )}
      {shown && !shown.hasEnded && (
        <GameView
          key={shown.known.id}
          ui={shown.ui}
          scene={shown.scene}
          players={shown.players}
          picks={currentMarks(table.picks.value, shown)}
          coach={view.coach && <Coach table={table} game={shown} />}
          playMs={table.clock.now}
        />
      )}
      <Reactions table={table} showsChat />
      <LinkNotice table={table} />
    </main>
  );
}

export function TvPage({ code }: { code: string }) {
  const table = useTable(code, WATCHING);
  const view = table.view.value;
  return view && !table.link.refusal.value ? <TvScreen table={table} view={view} /> : <NotAtTable table={table} />;
}
