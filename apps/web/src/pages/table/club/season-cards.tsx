import type { GameSeason, HeadToHead, Named, SeasonRecord, SeasonRow } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { infoOf } from "../../../games/infos.ts";
import { pathOf } from "../../../site/paths.ts";
import { text } from "../../../text/index.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { LinkRow } from "../../../ui/controls/link-row.tsx";
import { Avatar, PAINT } from "../../../ui/players/mascot.tsx";
import { TEAM_LOOKS, teamPaint } from "../../../ui/players/team.tsx";
import { RankedTable, RankedTag } from "../result/standings.tsx";
import { Lines } from "./lines.tsx";

/** Who the ids in a season are. */
export interface Cast {
  readonly own: readonly string[];
  named(ids: readonly string[]): Named[];
}

const ROWS_AT_FIRST = 8;

/** One game draws no line worth seeing. */
const GAMES_FOR_A_LINE = 2;

function Rows({
  cast,
  rows,
  headings,
}: {
  cast: Cast;
  rows: readonly (SeasonRow & { luckiest?: number })[];
  headings: string[];
}) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = rows.filter(({ player }, place) => showsAll || place < ROWS_AT_FIRST || cast.own.includes(player));
  const lines = shown.map(({ player, wins, games, luckiest }) => ({
    key: player,
    who: cast.named([player]),
    figures: luckiest === undefined ? [wins, games] : [wins, games, luckiest],
  }));
  return (
    <>
      <RankedTable headings={headings} rows={lines} own={cast.own} />
      <OfferedButton look="quiet" onPress={shown.length < rows.length && (() => setShowsAll(true))}>
        {text.lobby.showAll(rows.length)}
      </OfferedButton>
    </>
  );
}

export const Overall = ({ cast, rows, note }: { cast: Cast; rows: readonly SeasonRow[]; note: string | false }) => (
  <section class="card stack tight standings" aria-label={text.club.overall}>
    <h2>{text.club.overall}</h2>
    <Rows cast={cast} rows={rows} headings={[text.result.player, text.result.won, text.result.played]} />
    {note && <p class="soft">{note}</p>}
  </section>
);

function RecordRow({ cast, record }: { cast: Cast; record: SeasonRecord }) {
  const { kind, players, value, unit = "points", gameId, endedAt } = record;
  const holders = cast.named(players);
  return (
    <LinkRow
      href={pathOf({ page: "review", id: gameId })}
      picture={holders[0] && <Avatar mascot={holders[0]} />}
      title={text.club.records[kind]}
      notes={[text.format.list(holders.map(({ name }) => name)), text.format.day(Date.parse(endedAt))]}
      action={text.format.scored({ value, unit })}
    />
  );
}

export function GameCard({ cast, season, isReckoning }: { cast: Cast; season: GameSeason; isReckoning: boolean }) {
  const { game, games, rows, lines, records } = season;
  const { name } = infoOf(game).words();
  const { player, won, played } = text.result;
  const drawn = cast.named(rows.slice(0, lines.length).map((row) => row.player));
  return (
    <section class="stack tight" aria-label={name}>
      <div class="card stack tight standings">
        <h2>{name}</h2>
        <Rows cast={cast} rows={rows} headings={[player, won, played, text.club.luckiest]} />
        <p class="soft">{isReckoning ? text.club.reckoning : text.club.luckiestHow}</p>
        {games >= GAMES_FOR_A_LINE && (
          <figure>
            <Lines
              label={text.club.winsOverTime}
              lines={drawn.map(({ colour }, at) => ({ values: lines[at] ?? [], colour: PAINT[colour] }))}
            />
            <figcaption class="soft row centred">
              {text.club.winsOverTime}
              {drawn.map((who) => (
                <Avatar key={who.player} mascot={who} />
              ))}
            </figcaption>
          </figure>
        )}
      </div>
      {records.map((record) => (
        <RecordRow key={record.kind} cast={cast} record={record} />
      ))}
    </section>
  );
}

/** The reader's team comes first. */
function fromOwnSide({ own }: Cast, meeting: HeadToHead): HeadToHead {
  const { teams, wins, line } = meeting;
  if (!teams[1].some((id) => own.includes(id))) return meeting;
  return { teams: [teams[1], teams[0]], wins: [wins[1], wins[0]], line: line.map((lead) => -lead) };
}

const scoreOf = ({ wins }: HeadToHead): string => wins.map((count) => text.format.number(count)).join("–");

export function HeadToHeads({ cast, meetings }: { cast: Cast; meetings: readonly HeadToHead[] }) {
  const isOwn = ({ teams }: HeadToHead) => teams.flat().some((id) => cast.own.includes(id));
  const [first, ...others] = [...meetings.filter(isOwn), ...meetings.filter((each) => !isOwn(each))].map((each) =>
    fromOwnSide(cast, each),
  );
  if (!first) return null;
  const [ours, theirs] = first.teams.map((ids, team) => (
    <div key={team} class="pair stack tight" style={teamPaint(team)}>
      <div class="row centred">
        {cast.named(ids).map((who) => (
          <Avatar key={who.player} mascot={who} />
        ))}
      </div>
      <p>
        {cast
          .named(ids)
          .map(({ name }) => name)
          .join(" & ")}
      </p>
    </div>
  ));
  return (
    <section class="card stack tight head-to-head" aria-label={text.club.headToHead}>
      <h2>{text.club.headToHead}</h2>
      <div class="row">
        {ours}
        <p class="figure">{scoreOf(first)}</p>
        {theirs}
      </div>
      {first.line.length > GAMES_FOR_A_LINE && (
        <figure>
          <Lines
            label={text.club.leadOverTime}
            lines={[{ values: first.line, colour: TEAM_LOOKS[0].colour }]}
            isBalanced
          />
          <figcaption class="soft row centred">{text.club.leadOverTime}</figcaption>
        </figure>
      )}
      {others.map((meeting) => (
        <p key={String(meeting.teams)} class="row meeting">
          <RankedTag who={cast.named(meeting.teams[0])} />
          <span class="figure">{scoreOf(meeting)}</span>
          <RankedTag who={cast.named(meeting.teams[1])} />
        </p>
      ))}
    </section>
  );
}
