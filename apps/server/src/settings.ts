import { resolve } from "node:path";
import { quote } from "@dice-night/engine";
import { USUAL_TIMING } from "@dice-night/table";
import { Fault } from "./fault.ts";

type Environment = Readonly<Record<string, string | undefined>>;

interface Format<Value> {
  readonly expected: string;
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

const proxyCount: Format<number> = {
  expected: `"on", "off" or the number of proxies in front of the server`,
  read: (text) => (onOff.read(text) === undefined ? wholeNumber(9).read(text) : Number(onOff.read(text))),
};

const oneOf = (...values: string[]): Format<string> => ({
  expected: `one of ${values.join(", ")}`,
  read: (text) => values.find((value) => value === text),
});

const url = (example: string, ...protocols: string[]): Format<string> => ({
  expected: `an address like ${example}, with any / ? or # in its password written as %2F, %3F or %23`,
  read: (text) => (URL.canParse(text) && protocols.includes(new URL(text).protocol) ? text : undefined),
});

const origin: Format<string> = {
  expected: "an address without a path, like https://dice.example",
  read: (text) => (/^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined),
};

const hostAndPath: Format<string> = {
  expected: "a host with an optional port and path but no scheme, like dice.example/s1",
  read: (text) => (/^[\w.:[\]-]+(\/[\w-]+)*\/?$/.test(text) ? text.replace(/\/$/, "") : undefined),
};

const anyText: Format<string> = { expected: "text", read: (text) => text };

export type Settings = ReturnType<typeof readSettings>;

export function readSettings(environment: Environment) {
  function setting<Value>(name: string, format: Format<Value>): Value | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const value = format.read(text);
    if (value !== undefined) return value;
    // An address may hold a password.
    const shown = name.endsWith("_URL") ? "" : `, not ${quote(text)}`;
    throw new Fault(`Set ${name} to ${format.expected}${shown}.`);
  }

  const milliseconds = wholeNumber(3_600_000);
  const settings = {
    port: setting("PORT", wholeNumber(65_535)) ?? 2567,
    host: setting("HOST", anyText),
    dataDir: resolve(setting("DATA_DIR", anyText) ?? "data"),
    databaseUrl: setting("DATABASE_URL", url("postgres://user:password@host/database", "postgres:", "postgresql:")),
    redisUrl: setting("REDIS_URL", url("redis://:password@host:6379", "redis:", "rediss:")),
    publicAddress: setting("PUBLIC_ADDRESS", hostAndPath),
    publicUrl: setting("PUBLIC_URL", origin),
    trustedProxies: setting("TRUST_PROXY", proxyCount) ?? 0,
    rateLimits: setting("RATE_LIMITS", onOff) ?? true,
    idleTableDays: setting("IDLE_TABLE_DAYS", days) ?? 30,
    logLevel: setting("LOG_LEVEL", oneOf("debug", "info", "warn", "error", "silent")) ?? "info",
    timing: {
      ...USUAL_TIMING,
      botDelayMs: setting("BOT_DELAY_MS", milliseconds) ?? USUAL_TIMING.botDelayMs,
      stallMs: setting("STALL_MS", milliseconds) ?? USUAL_TIMING.stallMs,
      hostAwayMs: setting("HOST_AWAY_MS", milliseconds) ?? USUAL_TIMING.hostAwayMs,
    },
  };
  if (settings.redisUrl && !settings.databaseUrl) {
    throw new Fault(
      "Set DATABASE_URL as well as REDIS_URL, because the processes of a cluster must share one database.",
    );
  }
  return settings;
}
