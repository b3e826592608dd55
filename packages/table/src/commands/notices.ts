import { Objected } from "@dice-night/protocol";
import { RINGING_GAP_MS, toEveryone } from "../audience/notices.ts";
import { speakerOn } from "../data/players.ts";
import { leftOf } from "../time/dates.ts";
import { causing } from "./change.ts";
import type { Commands } from "./command.ts";

/** Messages about those who are not looking. */
export const noticeCommands = {
  notify({ services }, { device }, { subscription }) {
    if (subscription && !services.mayNotify?.(subscription)) throw new Objected({ cause: "badSubscription" });
    return {
      edit(draft) {
        draft.subscription = { device, subscription };
      },
    };
  },

  look: (_table, connection, { on }) => causing({ kind: "look", connection, on }),

  call({ data, services }, { device, name }) {
    const date = services.time.date();
    const waitMs = leftOf(RINGING_GAP_MS, data.calledAt, date);
    if (waitMs > 0) throw new Objected({ cause: "justCalled" }, waitMs);
    return {
      edit(draft) {
        draft.data.calledAt = date;
        draft.mailings = [toEveryone(data, speakerOn(data, device, name)?.id)];
      },
    };
  },
} satisfies Partial<Commands>;
