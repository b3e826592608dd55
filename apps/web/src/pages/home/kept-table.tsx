import { withoutCode } from "@dice-night/protocol";
import { linkTo } from "../../app/router.ts";
import { pathOf } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { Listed } from "./open-tables.tsx";
import "./kept-table.css";

const FACES_SHOWN = 4;

export function KeptTable({ code, codeHidden, name = "", summary, isDue }: Listed) {
  const { here = [], leaders = [], wins = 0 } = summary?.kept ?? {};
  const shown = (typed: string) => (codeHidden ? withoutCode(typed, code) : typed);
  const words = text.keptTable;
  const standing =
    leaders.length > 0 &&
    words.lead(
      leaders.map((each) => ({ name: shown(each.name), mine: each.own })),
      wins,
    );
  const company = here.length > 0 ? words.areHere(here.map((each) => shown(each.name))) : words.empty;
  return (
    <section class="card kept-table stack tight" aria-label={shown(name)}>
      <div class="row">
        <h2 class="grow">{shown(name)}</h2>
        {here.slice(0, FACES_SHOWN).map((person) => (
          <Avatar key={person.player} mascot={person} />
        ))}
      </div>
      <p class="soft">{summary?.kept && [standing, company].filter(Boolean).join(" ")}</p>
      <a class="button large primary" {...linkTo(pathOf({ page: "table", code }))}>
        {isDue ? text.home.yourTurn([]) : words.go}
      </a>
    </section>
  );
}
