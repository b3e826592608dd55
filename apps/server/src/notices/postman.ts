import { type Notice, type NoticeKind, reachOf, type Subscription } from "@dice-night/protocol";
import { type DueNotice, hashOf, noticeFor } from "@dice-night/table";
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import { errorText } from "../fault.ts";
import type { Addresses } from "../http/addresses.ts";
import { Share, turns } from "../limits/turns.ts";
import { log } from "../ops/log.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { LATE_MS, type Letter } from "../store/subscriptions.ts";
import { isDeliverable } from "./push-services.ts";

const TIMEOUT_MS = 5000;

/** Outlasts a sending, so that no other process begins the same. */
const TAKEN_MS = TIMEOUT_MS + 3000;

/** This finds the retries, and what a process that has died was to send. */
const LOOK_EVERY_MS = 1000;

const AT_ONCE = 64;

/** The waits double, so the last attempt comes after some four hours. */
const FIRST_RETRY_MS = 2000;
const MAX_ATTEMPTS = 14;
const LONGEST_REST_MS = 6 * 3_600_000;

const DAY_SECONDS = 86_400;

/** For how long a push service should try to reach a phone that is off. */
const LASTS_SECONDS: Readonly<Record<NoticeKind, number>> = {
  turn: 3 * DAY_SECONDS,
  ended: 3 * DAY_SECONDS,
  asked: 3 * DAY_SECONDS,
  moved: 7 * DAY_SECONDS,
  gathering: DAY_SECONDS / 12,
};

const NO_CONTACT = "mailto:dice-night@example.com";

/** Sends the notices that the store holds as due, apart from every table's work. */
export class Postman {
  private readonly store: Store;
  private readonly settings: Pick<Settings, "pushOrigins" | "pushContact">;
  private readonly addresses: Addresses;
  private readonly whoIsAt: (code: string) => Promise<readonly string[]>;
  private readonly share = new Share();
  private readonly underWay = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;

  constructor(store: Store, settings: Postman["settings"], addresses: Addresses, whoIsAt: Postman["whoIsAt"]) {
    this.store = store;
    this.settings = settings;
    this.addresses = addresses;
    this.whoIsAt = whoIsAt;
  }

  readonly accepts = (subscription: Subscription): boolean =>
    isDeliverable(subscription, this.settings.pushOrigins ?? []);

  /** Read each time, since a restore can replace them. */
  async keys(): Promise<VapidKeys> {
    return JSON.parse(await this.store.subscriptions.key("vapid", () => JSON.stringify(generateVAPIDKeys())));
  }

  start(): void {
    this.store.onMailing = this.look;
    this.timer = setInterval(this.look, LOOK_EVERY_MS);
  }

  /** Waits for those on their way, which would else be sent a second time. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await Promise.all(this.underWay.values());
  }

  private readonly look = async (): Promise<void> => {
    // While the store is down, the moves say so.
    const letters = await this.store.subscriptions.due(AT_ONCE).catch(() => []);
    for (const letter of letters) {
      const key = `${letter.device} ${letter.notice}`;
      if (!this.timer || this.underWay.size >= AT_ONCE || this.underWay.has(key)) continue;
      const delivery = this.deliver(letter)
        .catch((error) => log.warn({ cause: errorText(error) }, "A notice could not be sent"))
        .finally(() => this.underWay.delete(key));
      this.underWay.set(key, delivery);
    }
  };

  private async deliver(letter: Letter): Promise<void> {
    const { subscriptions } = this.store;
    const due: DueNotice = JSON.parse(letter.notice);
    if (due.isLate && (await this.whoIsAt(letter.code)).includes(letter.device))
      return subscriptions.putOff(letter, LATE_MS);
    if (!(await subscriptions.take(letter, TAKEN_MS))) return;
    if (letter.attempts >= MAX_ATTEMPTS) return subscriptions.settle(letter);
    const table = await this.store.readTable(letter.code);
    const notice = table && noticeFor(table, letter.code, letter.device, due);
    const subscription: Subscription = JSON.parse(letter.data);
    if (!notice || !this.accepts(subscription)) return subscriptions.settle(letter);

    const response = await this.post(subscription, notice, letter.device).catch(() => undefined);
    const status = response?.status ?? 504;
    if (status === 404 || status === 410) return subscriptions.end(letter);
    if (status >= 300)
      log.warn({ service: new URL(subscription.endpoint).host, status }, "A push service took no notice");
    if (status !== 429 && status < 500) return subscriptions.settle(letter);
    const askedMs = 1000 * Number(response?.headers.get("retry-after")) || 0;
    await subscriptions.putOff(
      letter,
      Math.min(LONGEST_REST_MS, Math.max(askedMs, FIRST_RETRY_MS * 2 ** letter.attempts)),
    );
  }

  /** The library's own sending has no limit on the whole of its wait. */
  private async post(subscription: Subscription, notice: Notice, device: string): Promise<Response> {
    const vapidDetails = { subject: this.contact, ...(await this.keys()) };
    await turns.wait(this.share);
    const { endpoint, headers, body } = generateRequestDetails(subscription, JSON.stringify(notice), {
      vapidDetails,
      TTL: LASTS_SECONDS[notice.kind],
      // A device's id is another at each table, whose later notice so replaces one that has not arrived.
      topic: hashOf(device).slice(0, 32),
    });
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(endpoint, { method: "POST", headers, body, redirect: "manual", signal });
    await response.body?.cancel();
    return response;
  }

  private get contact(): string {
    const { publicUrl } = this.addresses;
    const isPublic = publicUrl?.startsWith("https:") && reachOf(new URL(publicUrl).hostname) !== "thisMachine";
    return this.settings.pushContact ?? ((isPublic && publicUrl) || NO_CONTACT);
  }
}
