import { text } from "../../../text/index.ts";
import { SureButton } from "../../../ui/controls/button.tsx";
import type { Visit } from "../visit.ts";

interface BanProps {
  visit: Visit;
  person: string;
  name: string;
  onDone?(): void;
}

/** A ban hits a device, and so everyone who plays on it. */
export function Ban({ visit: { view, offer }, person, name, onDone }: BanProps) {
  const ban = offer("remove", { person }, onDone);
  const others = view.seats.flatMap((seat) => (seat.person === person && seat.name !== name ? seat.name : []));
  return (
    ban && (
      <SureButton
        label={text.lobby.ban}
        sure={text.lobby.banSure(name)}
        detail={text.lobby.banHits(others)}
        onPress={ban}
      />
    )
  );
}
