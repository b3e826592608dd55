import { hasSeat } from "@dice-night/engine";
import { useEffect, useRef } from "preact/hooks";
import { noteTurnDue } from "../../../storage/turns-due.ts";
import { text } from "../../../text/index.ts";
import { Button, Chip } from "../../../ui/controls/button.tsx";
import { setDraft } from "../../../ui/input/drafts.ts";
import { useBack } from "../../../ui/platform/back.ts";
import { openTab, tabAt, type Visit } from "../visit.ts";
import { CatchingUp } from "./catching-up.tsx";
import { Games } from "./games.tsx";
import { MissedEnd } from "./missed-end.tsx";
import { useNotices } from "./notices.tsx";
import { SeasonPage, seasonField } from "./season.tsx";
import "./club.css";

/** Everyone who is between games sees the winner crowned. */
function useCrowning(visit: Visit, code: string): void {
  const { season } = visit.view;
  const last = useRef(season);
  useEffect(() => {
    if (season > last.current) {
      setDraft(seasonField(code), String(last.current));
      openTab(visit, "season");
    }
    last.current = season;
  }, [season]);
}

function Tabs({ visit }: { visit: Visit }) {
  const names = { season: text.club.season(visit.view.season), games: text.club.games };
  const show = (tab?: keyof typeof names) => {
    setDraft(seasonField(visit.online?.code), undefined);
    openTab(visit, tab);
  };
  return (
    <nav class="club-tabs chips" aria-label={visit.view.tableName}>
      {([undefined, "season", "games"] as const).map((tab) => (
        <Chip key={tab} on={tabAt(visit) === tab} onPress={() => show(tab)}>
          {tab ? names[tab] : text.club.tonight}
        </Chip>
      ))}
    </nav>
  );
}

function WayBack({ visit }: { visit: Visit }) {
  const people = visit.view.seats.filter(({ person }) => person);
  const here = people.filter(({ connected }) => connected);
  return (
    <div class="dock actions">
      <Button look="large primary" onPress={() => openTab(visit)}>
        {visit.view.phase === "playing" ? text.slow.toTheGame : text.club.play(here.length, people.length)}
      </Button>
    </div>
  );
}

/** All that a member has at a table that is kept, or plays over days. */
export function Lasting({ visit }: { visit: Visit }) {
  const { view, seats, game, online } = visit;
  const code = online?.code ?? "";
  const tab = tabAt(visit);
  const isDue = view.slow && seats.some((seat) => hasSeat(view.toMove, seat) && !view.seats[seat]?.standIn);
  const isInPlay = view.phase !== "lobby" && !game?.hasEnded;
  useNotices(visit, code);
  useCrowning(visit, code);
  useBack(() => openTab(visit), tab !== undefined);
  useEffect(() => noteTurnDue(code, isDue), [isDue]);
  return (
    <>
      {view.tableName && (tab || !isInPlay) && <Tabs visit={visit} />}
      {tab && (
        <main class="page wide club">
          <h1 class="unseen">{view.tableName}</h1>
          {tab === "games" ? <Games visit={visit} code={code} /> : <SeasonPage visit={visit} code={code} />}
          <WayBack visit={visit} />
        </main>
      )}
      <MissedEnd visit={visit} code={code} />
      {view.slow && view.phase === "playing" && game && !tab && seats.length > 0 && (
        <CatchingUp key={game.known.id} visit={visit} game={game} code={code} />
      )}
    </>
  );
}
