import { BOT_LEVELS } from "@dice-night/protocol";
import { text } from "../../text/index.ts";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { Rival } from "./figures.ts";
import { useFirst } from "./use-first.tsx";

const RIVALS_AT_FIRST = 5;
const OUTCOMES = ["won", "drawn", "lost"] as const;

function RivalRow({ rival }: { rival: Rival }) {
  const level = BOT_LEVELS.find((each) => each === rival.level);
  return (
    <tr>
      <th scope="row">
        <div class="row">
          <Avatar mascot={rival.mascot} />
          <div class="grow">
            <bdi class="line clip">{rival.name || text.challenge.friend}</bdi>{" "}
            {level && <small class="soft line">{text.common.botLevels[level]}</small>}
            <div class="balance">
              {OUTCOMES.map((outcome) => (
                <span key={outcome} class={outcome} style={{ flexGrow: rival[outcome] }} />
              ))}
            </div>
          </div>
        </div>
      </th>
      {OUTCOMES.map((outcome) => (
        <td key={outcome}>{text.format.number(rival[outcome])}</td>
      ))}
    </tr>
  );
}

export function Rivals({ title, rivals }: { title: string; rivals: readonly Rival[] }) {
  const [shown, more] = useFirst(rivals, RIVALS_AT_FIRST);
  if (rivals.length === 0) return null;
  return (
    <section class="stack tight" aria-label={title}>
      <h2 class="soft">{title}</h2>
      <div class="card">
        <table class="rivals">
          <thead class="soft">
            <tr>
              <th scope="col">{text.lobby.name}</th>
              {OUTCOMES.map((outcome) => (
                <th key={outcome} scope="col">
                  {text.yourGames[outcome]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((rival) => (
              <RivalRow key={`${rival.level} ${rival.name}`} rival={rival} />
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </section>
  );
}
