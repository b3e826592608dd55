import { chosenOptions } from "@dice-night/engine";
import { hasFreeSeat } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import type { Visit } from "../visit.ts";
import "./offers.css";

/** One tap for the host, where people are left out or would sit waiting for bots. */
export function Offers({ visit: { table, view, info, rules, setup, may, offer } }: { visit: Visit }) {
  if (!may("configure")) return null;
  const waiting = table.waiting.value;
  const leftOut = hasFreeSeat(view)
    ? 0
    : Math.max(waiting.length, view.newcomersWatch ? 0 : table.audience.value.length);
  const atOnce = info.allAtOnce?.(rules);
  const helps =
    leftOut > 0
      ? atOnce && info.game.setup(atOnce).maxSeats > setup.maxSeats
      : !setup.atOnce && view.seats.some(({ bot }) => bot);
  const allAtOnce =
    atOnce &&
    helps &&
    offer("configure", { game: view.game, rules: chosenOptions(info.game, atOnce), seatAll: !view.newcomersWatch });
  const rotate = waiting.length > 0 && !view.rotate && offer("settings", { rotate: true });
  if (!allAtOnce && !rotate) return null;
  return (
    <section class="card suggestion row wrap" aria-label={text.offers.title}>
      <p>{leftOut > 0 ? text.offers.leftOut(leftOut) : text.offers.botsAreSlow}</p>
      {allAtOnce && (
        <Button look="grow" detail={text.offers.allAtOnceDetail} onPress={allAtOnce}>
          {text.offers.allAtOnce}
        </Button>
      )}
      {rotate && (
        <Button look="grow" detail={text.offers.rotateDetail} onPress={rotate}>
          {text.inForce.rotate}
        </Button>
      )}
    </section>
  );
}
