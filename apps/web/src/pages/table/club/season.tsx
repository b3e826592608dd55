import { range } from "@dice-night/engine";
import type { Season } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { fetchSeason } from "../../../channel/members.ts";
import { text } from "../../../text/index.ts";
import { OfferedButton, SureButton } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/fields.tsx";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import { Avatar } from "../../../ui/players/mascot.tsx";
import type { Visit } from "../visit.ts";
import { NotFetched } from "./not-fetched.tsx";
import { type Cast, GameCard, HeadToHeads, Overall } from "./season-cards.tsx";

const ASK_AGAIN_MS = 2000;

/** Holds the number of an earlier season while that is shown. */
export const seasonField = (code: string | undefined): string => `season ${code}`;

/** It stays on screen while it is fetched anew: after a game or a merge, and for as long as its luck is worked out. */
function useSeason({ table, view }: Visit, code: string, number: number) {
  const [loaded, setLoaded] = useState<{ season?: Season; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const people = view.seats.map(({ player, name }) => player + name).join();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function load() {
      try {
        const season = await fetchSeason(code, number);
        if (!isWanted) return;
        setLoaded({ season });
        if (season.unreckoned > 0) timer = setTimeout(load, ASK_AGAIN_MS);
      } catch (error) {
        if (isWanted) setLoaded(({ season }) => ({ season, error }));
      }
    }
    void load();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [number, view.gamesFinished, people, table.tonight.value.length, attempt]);
  const season = loaded.season?.season === number ? loaded.season : undefined;
  return { season, error: loaded.error, retry: () => setAttempt(attempt + 1) };
}

function Crown({ cast, season }: { cast: Cast; season: Season }) {
  const winners = cast.named(season.leaders);
  if (winners.length === 0) return null;
  return (
    <section class="card stack tight crowning">
      <div class="row centred wrap" aria-hidden="true">
        <span class="crown" />
        {winners.map((who) => (
          <Avatar key={who.player} mascot={who} />
        ))}
      </div>
      <h2>
        {text.club.crowned(
          winners.map(({ name }) => name),
          season.season,
        )}
      </h2>
    </section>
  );
}

function NewSeason({ visit, cast, season }: { visit: Visit; cast: Cast; season: Season }) {
  const begin = visit.offer("newSeason", {});
  const words = text.club;
  const leaders = cast.named(season.leaders).map(({ name }) => name);
  return (
    begin && (
      <SureButton
        label={words.newSeason}
        sure={words.endSeason(season.season)}
        detail={leaders.length > 0 && words.crowns(leaders)}
        onPress={begin}
      />
    )
  );
}

export function SeasonPage({ visit, code }: { visit: Visit; code: string }) {
  const { table, view, may, open } = visit;
  const number = Math.min(view.season, Number(draftOf(seasonField(code)) ?? view.season));
  const { season, error, retry } = useSeason(visit, code, number);
  const words = text.club;
  const picker = view.season > 1 && (
    <Select
      label={words.show}
      value={number}
      values={range(view.season).map((age) => view.season - age)}
      nameOf={words.season}
      onChange={(picked) => setDraft(seasonField(code), String(picked))}
    />
  );
  if (!season) {
    return (
      <>
        {picker}
        <NotFetched error={error} onRetry={retry} />
      </>
    );
  }

  const { overall, byGame, headToHead, hasOpeningBalance, own } = season;
  const people = new Map(season.people.map((who) => [who.player, { ...who, name: table.shown(who.name) }]));
  const cast: Cast = { own, named: (ids) => ids.flatMap((id) => people.get(id) ?? []) };
  const isOver = number < view.season;
  return (
    <>
      {picker}
      {isOver && <Crown cast={cast} season={season} />}
      {overall.length === 0 && <p class="card soft">{words.noGames}</p>}
      <div class="columns">
        <HeadToHeads cast={cast} meetings={headToHead} />
        {(byGame.length > 1 || hasOpeningBalance) && (
          <Overall cast={cast} rows={overall} note={hasOpeningBalance && words.openingBalance} />
        )}
        {byGame.map((each) => (
          <GameCard key={each.game} cast={cast} season={each} isReckoning={season.unreckoned > 0} />
        ))}
      </div>
      <div class="stack club-tools">
        {!isOver && overall.length > 0 && <NewSeason visit={visit} cast={cast} season={season} />}
        <OfferedButton look="quiet" onPress={may("keep") && (() => open("keep"))}>
          {words.rename}
        </OfferedButton>
      </div>
    </>
  );
}
