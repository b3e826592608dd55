import type { JoinOptions, ServerMessage, TableView } from "@dice-night/protocol";
import { Room } from "colyseus.js";
import { BASE } from "../../site/paths.ts";
import { request } from "../api.ts";
import type { ChannelListener } from "../channel.ts";
import { type SyncedView, viewOf } from "./synced-view.ts";

export interface Reservation {
  readonly room: { name: string; roomId: string; processId: string; publicAddress?: string };
  readonly sessionId: string;
}

interface SocketListener extends ChannelListener {
  closed(): void;
}

export interface Socket {
  send(type: string, payload: object): void;
  /** The listener hears nothing more. */
  close(): void;
}

/** Joins without the stock `Client`, which brings logins and HTTP along, and hides a socket that hangs while opening. */
class ReservedRoom extends Room<SyncedView> {
  join({ room: { roomId, processId, publicAddress }, sessionId }: Reservation): Promise<void> {
    const origin = `${location.protocol === "https:" ? "wss" : "ws"}://${publicAddress || location.host + BASE}`;
    return new Promise((resolve, reject) => {
      this.onJoin(resolve);
      this.onError(reject);
      this.connect(`${origin}/${processId}/${roomId}?sessionId=${sessionId}`, undefined, this, {});
    });
  }
}

/** The first half of `joinById`, with a time limit, which the stock client lacks. */
export const reserve = (code: string, options: JoinOptions, patienceMs: number) =>
  request<Reservation>(`/matchmake/joinById/${code}`, { body: options, patienceMs });

export function openSocket(reservation: Reservation, listener: SocketListener): Socket {
  const room = new ReservedRoom(reservation.room.name);
  let heard: SocketListener | null = listener;
  room.join(reservation).then(
    () => {
      let view: TableView | undefined;
      room.onStateChange((state) => {
        view = viewOf(state, view);
        heard?.state(view);
      });
      room.onMessage("*", (type, payload) => heard?.message({ type, payload } as ServerMessage));
      room.onLeave(() => heard?.closed());
      heard?.joined();
    },
    () => heard?.closed(),
  );
  return {
    send: (type, payload) => room.send(type, payload),
    close() {
      heard = null;
      room.connection.close();
    },
  };
}
