import { itemAt, sum } from "@dice-night/engine";
import { useEffect, useMemo } from "preact/hooks";
import { ChanceFeed } from "../../../channel/local/chance-feed.ts";
import { SideTag } from "../../../games/kit/side-tag.tsx";
import { type NamedSide, namedSides } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { PAINT } from "../../../ui/players/mascot.tsx";
import { TEAM_LOOKS } from "../../../ui/players/team.tsx";
import type { LiveGame } from "../live-game.ts";
import { shownChance } from "./shown-chance.ts";
import "./chances.css";

/** So many sides keep their places. Of more, only the leaders are shown. */
const MOST_SIDES = 4;
const LEADERS = 3;

const LOOKS: Readonly<Record<number, string>> = { 2: "duel", [MOST_SIDES]: "four" };

const colourOf = ({ team, members }: NamedSide): string =>
  team === undefined ? PAINT[itemAt(members, 0).mascot.colour] : itemAt(TEAM_LOOKS, team).colour;

/** Each side's chance to win, as the game stands on this screen. */
export function Chances({ game: { ui, known, setup, scene, players } }: { game: LiveGame }) {
  const feed = useMemo(() => new ChanceFeed(ui.chancesWorker), [known.id]);
  useEffect(() => () => feed.stop(), [feed]);
  // A scene's position does not know the dice that are in the air.
  useEffect(() => feed.follow(scene.position), [feed, scene.position]);
  const chances = feed.chances.value;
  if (chances === "unavailable") return null;

  const all = namedSides(setup, players).map((side, index) => ({ side, chance: chances?.[index] ?? 0 }));
  const ranked = [...all].sort((a, b) => b.chance - a.chance);
  const shown = all.length > MOST_SIDES ? ranked.slice(0, LEADERS) : all;
  return (
    <section class={`chances ${LOOKS[shown.length] ?? ""}`} aria-label={text.chances.title}>
      <div class="chance-labels">
        <p class="chance-title" aria-hidden="true">
          {text.chances.title}
        </p>
        {shown.map((each) => (
          <p
            key={each.side.seat}
            class={each === ranked[0] ? "chance favourite" : "chance"}
            style={{ color: colourOf(each.side) }}
          >
            <SideTag side={each.side} />{" "}
            <span class="figure">{chances ? text.format.percent(shownChance(each.chance)) : "…"}</span>
          </p>
        ))}
      </div>
      <div class="chance-bar" aria-hidden="true">
        {shown.map(({ side }, place) => (
          <i
            key={place}
            style={{
              background: colourOf(side),
              zIndex: shown.length - place,
              "--reach": sum(shown.slice(0, place + 1).map(({ chance }) => chance)),
            }}
          />
        ))}
      </div>
    </section>
  );
}
