import { ANIMALS, COLOURS, type Mascot, type SeatView } from "@dice-night/protocol";
import { prefer } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Avatar, paintOf } from "../../../ui/players/mascot.tsx";
import type { Visit } from "../visit.ts";
import "./mascot-choice.css";

/** A player's colour and animal. What the device's owner chooses goes with them to the next table. */
export function MascotChoice({ visit: { view, seats, offer }, holder }: { visit: Visit; holder: SeatView }) {
  const { player } = holder;
  const isOwners = view.seats[seats[0] ?? -1] === holder;
  const choose = (change: Partial<Mascot>) =>
    offer(
      "dress",
      { player, ...change },
      () => isOwners && prefer({ animal: holder.animal, colour: holder.colour, ...change }),
    );
  const isTaken = (animal: string) =>
    view.seats.some((other) => other.name && other !== holder && other.animal === animal);
  return (
    <>
      <fieldset class="swatches" aria-label={text.mascots.colour}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={text.mascots.colours[colour]}
            aria-pressed={colour === holder.colour}
            onClick={choose({ colour })}
          >
            <span class="avatar" style={paintOf(colour)} />
          </button>
        ))}
      </fieldset>
      <fieldset class="swatches animals" aria-label={text.mascots.animal}>
        {ANIMALS.filter((animal) => !isTaken(animal)).map((animal) => (
          <button
            key={animal}
            type="button"
            aria-label={text.mascots.animals[animal]}
            aria-pressed={animal === holder.animal}
            onClick={choose({ animal })}
          >
            <Avatar mascot={{ animal, colour: holder.colour }} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
