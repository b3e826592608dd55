import { resolve } from "node:path";
import { quote } from "@dice-night/engine";
import { USUAL_TIMING } from "@dice-night/table";
import { Fault } from "./fault.ts";

/** By the names of the settings. */
type Texts = Readonly<Record<string, string | undefined>>;

interface Format<Value> {
  readonly expected: string;
  /** It may hold a password, so no message repeats it. */
  readonly isSecret?: true;
  /** Undefined where the text does not fit. */
  read(text: string): Value | undefined;
}

const wholeNumber = (max: number): Format<number> => ({
  expected: `a whole number from 0 to ${max}`,
  read: (text) => (/^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined),
});

const days: Format<number> = {
  expected: "a number of days above 0",
  read: (text) => (Number(text) > 0 && Number(text) <= 36_500 ? Number(text) : undefined),
};

const onOff: Format<boolean> = {
  expected: `"on" or "off"`,
  read: (text) => (/^(on|true|yes|1)$/i.test(text) ? true : /^(off|false|no|0)$/i.test(text) ? false : undefined),
};

/** How many proxies stand in front of the server, or one only where a request comes from this machine. */
export type TrustedProxies = number | "loopback";

const proxies: Format<TrustedProxies> = {
  expected: `"loopback", "on", "off" or the number of proxies in front of the server`,
  read(text) {
    if (/^loopback$/i.test(text)) return "loopback";
    return onOff.read(text) === undefined ? wholeNumber(9).read(text) : Number(onOff.read(text));
  },
};

const oneOf = (...values: string[]): Format<string> => ({
  expected: `one of ${values.join(", ")}`,
  read: (text) => values.find((value) => value === text),
});

const url = (example: string, ...protocols: string[]): Format<string> => ({
  expected: `an address like ${example}, with any / ? or # in its password written as %2F, %3F or %23`,
  isSecret: true,
  read: (text) => (URL.canParse(text) && protocols.includes(new URL(text).protocol) ? text : undefined),
});

const site: Format<string> = {
  expected: "an address like https://dice.example or https://example.org/dice",
  isSecret: true,
  read: (text) =>
    /^https?:\/\/[^/\\?#@]+(\/[\w.~-]+)*\/?$/i.test(text) && URL.canParse(text)
      ? new URL(text).href.replace(/\/$/, "")
      : undefined,
};

const hostAndPath: Format<string> = {
  expected: "a host with an optional port and path but no scheme, like dice.example/s1",
  read: (text) => (/^[\w.:[\]-]+(\/[\w-]+)*\/?$/.test(text) ? text.replace(/\/$/, "") : undefined),
};

const origins: Format<string[]> = {
  expected: "origins with commas between them, like https://push.example,http://127.0.0.1:8080",
  read(text) {
    const all = text.split(",").flatMap((each) => each.trim() || []);
    const isOrigin = (each: string) => /^https?:\/\/[^/\\?#@*]+\/?$/i.test(each) && URL.canParse(each);
    return all.every(isOrigin) ? all.map((each) => new URL(each).origin) : undefined;
  },
};

const contact: Format<string> = {
  expected: "an address like mailto:you@example.org or https://example.org",
  read: (text) => (/^(mailto:\S+@|https:\/\/)\S+$/.test(text) && URL.canParse(text) ? text : undefined),
};

const anyText: Format<string> = { expected: "text", read: (text) => text };

const token: Format<string> = {
  expected: "letters, digits and punctuation, without spaces",
  isSecret: true,
  read: (text) => (/^[!-~]+$/.test(text) ? text : undefined),
};

const folder: Format<string> = { expected: "a folder", read: (text) => resolve(text) };

const milliseconds = wholeNumber(3_600_000);

export interface Setting<Value = unknown> {
  /** Of its environment variable. */
  readonly name: string;
  readonly flag: string;
  readonly help: string;
  read(variables: Texts, flags: Texts): Value;
}

/** `usual` is the default, as a user would write it. */
function setting<Value>(name: string, format: Format<Value>, meaning: string): Setting<Value | undefined>;
function setting<Value>(name: string, format: Format<Value>, meaning: string, usual: string | number): Setting<Value>;
function setting<Value>(name: string, format: Format<Value>, meaning: string, usual: string | number = "") {
  const flag = `--${name.toLowerCase().replaceAll("_", "-")}`;
  function read(variables: Texts, flags: Texts): Value | undefined {
    const text = (flags[name] ?? variables[name])?.trim() || String(usual);
    if (!text) return undefined;
    const value = format.read(text);
    if (value !== undefined) return value;
    const subject = flags[name] === undefined ? name : `${name} (${flag})`;
    throw new Fault(`Set ${subject} to ${format.expected}${format.isSecret ? "" : `, not ${quote(text)}`}.`);
  }
  return { name, flag, help: `${meaning} (${name}${usual === "" ? "" : `, default ${usual}`})`, read };
}

export const SETTINGS = {
  port: setting("PORT", wholeNumber(65_535), "the server's port", 2567),
  host: setting("HOST", anyText, "the one address to listen on, instead of all"),
  dataDir: setting("DATA_DIR", folder, "the folder of the SQLite database", "./data"),
  databaseUrl: setting(
    "DATABASE_URL",
    url("postgres://user:password@host/database", "postgres:", "postgresql:"),
    "PostgreSQL instead of SQLite",
  ),
  redisUrl: setting("REDIS_URL", url("redis://:password@host:6379", "redis:", "rediss:"), "run as one of a cluster"),
  publicAddress: setting("PUBLIC_ADDRESS", hostAndPath, "in a cluster, where sockets reach this process"),
  publicUrl: setting("PUBLIC_URL", site, "what share links and QR codes start with"),
  trustedProxies: setting("TRUST_PROXY", proxies, "whose forwarded addresses to believe", "loopback"),
  metricsToken: setting("METRICS_TOKEN", token, "the bearer token that opens /metrics"),
  pushOrigins: setting("PUSH_ORIGINS", origins, "where notices may go, beside the browsers' own push services"),
  pushContact: setting("PUSH_CONTACT", contact, "whom push services can ask about this server's notices"),
  copiesMb: setting("COPIES_MB", wholeNumber(1_000_000), "room for all devices' copies of their games", 500),
  rateLimits: setting("RATE_LIMITS", onOff, "off lifts the limits, for load tests", "on"),
  idleTableDays: setting("IDLE_TABLE_DAYS", days, "how long an idle table can be resumed", 30),
  asleepMs: setting(
    "ASLEEP_MS",
    wholeNumber(Number.MAX_SAFE_INTEGER),
    "until a table without players is asleep",
    USUAL_TIMING.asleepMs,
  ),
  botDelayMs: setting("BOT_DELAY_MS", milliseconds, "a bot's pause before each move, instead of a human pace"),
  stallMs: setting("STALL_MS", milliseconds, "until a bot may stand in", USUAL_TIMING.stallMs),
  hostAwayMs: setting("HOST_AWAY_MS", milliseconds, "until hosting passes on", USUAL_TIMING.hostAwayMs),
  logLevel: setting("LOG_LEVEL", oneOf("debug", "info", "warn", "error", "silent"), "how much to log", "info"),
};

type Values = { readonly [Key in keyof typeof SETTINGS]: ReturnType<(typeof SETTINGS)[Key]["read"]> };

export type Settings = ReturnType<typeof readSettings>;

/** A flag overrides its variable. */
export function readSettings(variables: Texts, flags: Texts = {}) {
  const entries = Object.entries(SETTINGS).map(([key, { read }]) => [key, read(variables, flags)]);
  const { asleepMs, botDelayMs = null, stallMs, hostAwayMs, ...settings } = Object.fromEntries(entries) as Values;
  if (settings.redisUrl && !settings.databaseUrl) {
    throw new Fault(
      "Set DATABASE_URL as well as REDIS_URL, because the processes of a cluster must share one database.",
    );
  }
  const base = settings.publicUrl ? new URL(settings.publicUrl).pathname.replace(/\/$/, "") : "";
  return { ...settings, base, timing: { ...USUAL_TIMING, asleepMs, botDelayMs, stallMs, hostAwayMs } };
}
