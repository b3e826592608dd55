import { chosenOptions } from "@dice-night/engine";
import { hasFreeSeat, type TableView } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/button.tsx";
import { tableGame, type Visit } from "../visit.ts";

/** Up to this many, everyone can see whom the table is waiting for. */
const PEOPLE_WITHOUT_COUNTDOWN = 4;

const peopleAt = ({ seats }: TableView): number => seats.filter(({ person }) => person).length;

const Offer = ({ words, children }: { words: string; children: ComponentChildren }) => (
  <section class="card suggestion row wrap" aria-label={text.offers.title}>
    <p>{words}</p>
    {children}
  </section>
);

/** One tap for the host, where people are left out or would sit waiting for bots. */
export function Offers({ visit: { table, view, may, offer } }: { visit: Visit }) {
  if (!may("configure")) return null;
  const { ui, rules, setup } = tableGame(view);
  const waiting = table.waiting.value;
  const leftOut = hasFreeSeat(view) ? 0 : Math.max(waiting.length, table.audience.value.length);
  const atOnce = ui.allAtOnce?.(rules);
  const helps =
    leftOut > 0
      ? atOnce && ui.game.setup(atOnce).maxSeats > setup.maxSeats
      : !setup.atOnce && view.seats.some(({ bot }) => bot);
  const allAtOnce =
    atOnce && helps && offer("configure", { game: view.game, rules: chosenOptions(ui.game, atOnce), seatAll: true });
  const rotate = waiting.length > 0 && !view.rotate && offer("settings", { rotate: true });
  if (!allAtOnce && !rotate) return null;
  return (
    <Offer words={leftOut > 0 ? text.offers.leftOut(leftOut) : text.offers.botsAreSlow}>
      {allAtOnce && (
        <Button look="grow" detail={text.offers.allAtOnceDetail} onPress={allAtOnce}>
          {text.offers.allAtOnce}
        </Button>
      )}
      {rotate && (
        <Button look="grow" detail={text.offers.rotateDetail} onPress={rotate}>
          {text.settings.rotate}
        </Button>
      )}
    </Offer>
  );
}

/** The host's page turns the countdown on for a crowd that plays at once, unless a host has decided already. */
export function useCountdownForCrowds({ table, view, isHost }: Visit): void {
  const isDue =
    isHost &&
    !view.countdownChosen &&
    peopleAt(view) > PEOPLE_WITHOUT_COUNTDOWN &&
    tableGame(view).rules.turns === "together";
  useEffect(() => void (isDue && table.channel.send("settings", { countdown: true })), [isDue]);
}
