import type { TableView } from "@dice-night/protocol";
import type { TableClient } from "../../../channel/table-client.ts";
import { prefer, preferences } from "../../../device/preferences.ts";
import { GameView } from "../../../games/game-view.tsx";
import { titleOf } from "../../../games/house-rules.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/button.tsx";
import { useRootClass, useTitle } from "../../../ui/hooks.ts";
import { joinTable, NotAtTable } from "../joining.tsx";
import { useLiveGame } from "../live-game.ts";
import { LinkNotice, Reactions } from "../overlays.tsx";
import { Coach } from "../play/coach.tsx";
import { currentMarks } from "../play/controls.ts";
import { hidesBoards, PauseCover } from "../play/cover.tsx";
import { Podium } from "../result/podium.tsx";
import { Standings } from "../result/standings.tsx";
import { useTable } from "../use-table.ts";
import { tableGame } from "../visit.ts";
import { JoinSign, TvLobby } from "./tv-lobby.tsx";
import "./tv.css";

/** What a TV has room for in one list. */
const ROWS = 8;

function TvScreen({ code, table, view }: { code: string; table: TableClient; view: TableView }) {
  const game = useLiveGame(table);
  const shown = view.phase === "lobby" ? null : game;
  const { ui, rules } = tableGame(view);
  const { codeOnTv, sound } = preferences.value;
  const Title = shown?.hasEnded ? "h2" : "h1";
  useTitle(text.tv.title);
  useRootClass("on-tv");
  return (
    <main class="tv">
      <header class="row spread">
        <div>
          <Title>{titleOf(ui, rules)}</Title>
          <div class="tv-tools row">
            {shown && !shown.hasEnded && <p>{view.paused ? text.play.paused : ui.progress(shown.scene)}</p>}
            <Button look="quiet" onPress={() => prefer({ codeOnTv: !codeOnTv })}>
              {codeOnTv ? text.tv.hideCode : text.tv.showCode}
            </Button>
            <Button look="quiet" onPress={() => prefer({ sound: !sound })}>
              {sound ? text.tv.mute : text.tv.unmute}
            </Button>
          </div>
        </div>
        {shown && <JoinSign code={code} />}
      </header>
      {!shown && <TvLobby code={code} view={view} />}
      {shown?.hasEnded && (
        <div class="tv-columns">
          <Podium game={shown} length={ROWS} />
          <Standings ranking={table.ranking.value.slice(0, ROWS)} />
        </div>
      )}
      {shown && hidesBoards(view, shown) && <PauseCover />}
      {shown && !shown.hasEnded && !hidesBoards(view, shown) && (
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
  const table = useTable(() => joinTable(code, { watch: true }), code);
  const view = table.view.value;
  return view && !table.channel.refusal.value ? (
    <TvScreen code={code} table={table} view={view} />
  ) : (
    <NotAtTable code={code} link={table.channel} />
  );
}
