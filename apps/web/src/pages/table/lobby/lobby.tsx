import { Bests } from "../../../games/kit/bests.tsx";
import { Differences } from "../../../games/kit/differences.tsx";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { bestsUnder } from "../../../storage/bests.ts";
import { text } from "../../../text/index.ts";
import { ButtonLink } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { PickWinner } from "../pick-winner.tsx";
import { Standings } from "../result/standings.tsx";
import type { Visit } from "../visit.ts";
import { settingsInForce } from "./in-force.ts";
import { InviteBar } from "./invite.tsx";
import { Offers } from "./offers.tsx";
import { Seating } from "./seating.tsx";
import { StartButton } from "./start-button.tsx";
import "./lobby.css";

// A guest, who is most people, needs none of these at first.
const GameChoice = onDemand(async () => (await import("./game-choice.tsx")).GameChoice);
const Figures = onDemand(async () => (await import("./figures.tsx")).Figures);
const DiceCheck = onDemand(async () => (await import("../../../games/kit/dice-check.tsx")).DiceCheck);

/** The rules and settings in force, for those who do not choose them. */
function AtAGlance({ visit }: { visit: Visit }) {
  const { view, info, rules } = visit;
  const inForce = settingsInForce(view);
  return (
    <>
      <section class="card stack tight" aria-label={text.lobby.game}>
        <h2>{titleOf(info, rules)}</h2>
        <Differences info={info} rules={rules} />
        {inForce && <p class="soft">{inForce}</p>}
      </section>
      <Fold title={text.lobby.aboutRules} summary={text.lobby.aboutRulesHow}>
        <Figures visit={visit} isPart />
      </Fold>
    </>
  );
}

export function Lobby({ visit }: { visit: Visit }) {
  const { info, rules, game, online } = visit;
  const abandoned = game?.known.record.abandoned && (online || game.known.steps.length > 0);
  return (
    <main class="page wide lobby">
      <h1 class="unseen">{text.lobby.title}</h1>
      <div class="columns">
        <div class="stack">
          {abandoned && (
            <p class="card row spread">
              {text.lobby.abandoned}
              <ButtonLink look="quiet" to={{ page: "review", id: game.known.id }}>
                {text.home.review}
              </ButtonLink>
            </p>
          )}
          {online && <InviteBar visit={visit} code={online.code} />}
          <Offers visit={visit} />
          <Seating visit={visit} />
          <PickWinner visit={visit} />
        </div>
        <div class="stack">
          {visit.may("configure") ? <GameChoice visit={visit} isPart /> : <AtAGlance visit={visit} />}
          <Bests bests={bestsUnder(info.game, rules)} />
          <Standings visit={visit} />
          {abandoned && online && <DiceCheck record={game.known.record} played={game.ownSeats.length > 0} isPart />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton visit={visit} />
      </div>
    </main>
  );
}
