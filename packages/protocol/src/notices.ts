import * as v from "valibot";

/** A browser's `PushSubscription` as JSON. */
export const subscriptionShape = v.object({
  endpoint: v.string(),
  keys: v.object({ p256dh: v.string(), auth: v.string() }),
});

export type Subscription = v.InferOutput<typeof subscriptionShape>;

/** `asked`: a claim waits for the reader's answer. `moved`: one has taken a player from the reader's device. */
export type NoticeKind = "turn" | "ended" | "gathering" | "asked" | "moved";

/** What a push carries. The service worker puts it into the reader's words. */
export interface Notice {
  readonly kind: NoticeKind;
  readonly code: string;
  /** Empty unless the table is kept. */
  readonly tableName: string;
  /** The reader's rivals in a game; otherwise who calls, is claimed or has moved. */
  readonly names: readonly string[];
}

/** The answer of `GET /api/push`. */
export interface PushKey {
  /** A subscription's `applicationServerKey`, in base64url. */
  key: string;
}
