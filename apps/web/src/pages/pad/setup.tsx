import { type Game, itemAt, type Rules, seatsIn } from "@dice-night/engine";
import { distinctName, mascotOfSeat } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { GAME_INFOS, infoOf } from "../../games/infos.ts";
import { knownRules } from "../../storage/known-rules.ts";
import { lastSheetOf, sheets, tallyOf } from "../../storage/sheets.ts";
import { text } from "../../text/index.ts";
import { Button, OfferedButton } from "../../ui/controls/button.tsx";
import { Fault } from "../../ui/controls/fields.tsx";
import { draftOf, setDraft } from "../../ui/input/drafts.ts";
import { PageHeader } from "../../ui/layout/page.tsx";
import { RulePicker } from "../table/lobby/game-choice.tsx";
import { startSheet } from "./kept-sheets.ts";
import { faultOfName, NameFields } from "./name-fields.tsx";
import { OtherSheets } from "./other-sheets.tsx";

const FIELD = "newSheet";

const planShape = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ game: v.string(), rules: v.unknown(), names: v.array(v.string()) }),
);

type Plan = v.InferOutput<typeof planShape>;

/** What is being set up, or else last time's players and rules. */
function currentPlan(): Plan {
  const typed = v.safeParse(planShape, draftOf(FIELD));
  if (typed.success && knownRules(typed.output.game, typed.output.rules)) return typed.output;
  const [last] = sheets.value;
  const tally = last && tallyOf(last);
  if (!last || !tally) return { game: itemAt(GAME_INFOS, 0).game.id, rules: {}, names: [] };
  return {
    game: last.game,
    rules: last.rules,
    names: seatsIn(tally.present).map((seat) => itemAt(last.players, seat)),
  };
}

function factsOf(game: Game, rules: Rules): string {
  const { minSeats, maxSeats } = game.setup(rules);
  return text.rules.facts(minSeats, maxSeats, undefined);
}

export function Setup() {
  const plan = currentPlan();
  const info = infoOf(plan.game);
  const { game } = info;
  const rules = game.readRules(plan.rules);
  const setup = game.setup(rules);
  const [isTried, setTried] = useState(false);
  const names = plan.names.map((name) => name.trim()).filter(Boolean);
  const change = (changed: Partial<Plan>) => setDraft(FIELD, JSON.stringify({ ...plan, ...changed }));

  const fits = (under: Rules) =>
    names.length >= game.setup(under).minSeats && names.length <= game.setup(under).maxSeats;
  const fault =
    names.map(faultOfName).find(Boolean) ?? (!fits(rules) && text.pad.seats(setup.minSeats, setup.maxSeats));
  const roomier = info.allAtOnce?.(rules);

  function start() {
    setTried(true);
    if (fault) return;
    const players: string[] = [];
    for (const name of names) players.push(distinctName(name, players));
    startSheet({ game: game.id, rules, players, mascots: players.map((_, seat) => mascotOfSeat(seat)) });
    setDraft(FIELD, undefined);
  }

  return (
    <main class="page wide">
      <PageHeader title={text.pad.title} />
      <div class="columns">
        <div class="stack">
          <NameFields names={plan.names} setup={setup} onChange={(typed) => change({ names: typed })} />
          <Fault words={isTried && fault}>
            <OfferedButton onPress={roomier && !fits(rules) && fits(roomier) && (() => change({ rules: roomier }))}>
              {text.pad.allAtOnce}
            </OfferedButton>
          </Fault>
        </div>
        <div class="stack">
          <RulePicker
            info={info}
            rules={rules}
            factsOf={(each) => factsOf(game, each)}
            onPick={(picked) => change({ rules: picked })}
            onGame={(other) =>
              change({ game: other.id, rules: knownRules(other.id, lastSheetOf(other)?.rules)?.rules ?? {} })
            }
          />
          <OtherSheets />
        </div>
      </div>
      <div class="dock actions">
        <Button look="primary large" onPress={start}>
          {text.lobby.start(Math.max(1, names.length))}
        </Button>
      </div>
    </main>
  );
}
