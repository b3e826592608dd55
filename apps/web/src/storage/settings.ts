import { isPlainObject } from "@dice-night/engine";
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { SITE } from "../site/paths.ts";

// A device's secrets and choices are small and needed at once, so they live in `localStorage`.

/** Raise it when a setting changes its meaning, and upgrade the old one. No page writes over a higher one. */
const VERSION = 1;

/** The browser has refused to store something: its storage is full or blocked. */
export const isStorageRefused = signal(false);

const keyOf = (name: string) => `${SITE}:${name}`;

function envelopeOf(name: string): Record<string, unknown> | undefined {
  try {
    const envelope: unknown = JSON.parse(localStorage.getItem(keyOf(name)) ?? "");
    return isPlainObject(envelope) ? envelope : undefined;
  } catch {
    return undefined;
  }
}

export const readSetting = (name: string): unknown => envelopeOf(name)?.value;

export const removeSetting = (name: string): void => localStorage.removeItem(keyOf(name));

function save(name: string, value: unknown): boolean {
  if (Number(envelopeOf(name)?.version) > VERSION) return false;
  try {
    localStorage.setItem(keyOf(name), JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    isStorageRefused.value = true;
    return false;
  }
}

/** A value that all tabs share, and `initial` where none fits `shape`. What cannot be saved lasts for the visit. */
export function setting<Value>(name: string, shape: v.GenericSchema<unknown, Value>, initial: Value) {
  const stored = signal(readSetting(name));
  const current = computed(() => (v.is(shape, stored.value) ? (stored.value as Value) : initial));
  let isSaved = true;

  function refresh(): void {
    if (isSaved) stored.value = readSetting(name) ?? stored.peek();
  }
  addEventListener("storage", ({ key }) => key === keyOf(name) && refresh());

  function update(change: (old: Value) => Value): void {
    refresh();
    const value = change(current.peek());
    isSaved = save(name, value);
    stored.value = value;
  }
  return { current, update };
}

/** Whoever reads a field checks it. */
export const settingOfFields = (name: string) => setting(name, v.record(v.string(), v.unknown()), {});

/** Asks the browser not to erase this site's storage by itself. Firefox asks its user, so wait until it matters. */
export const askToKeepStorage = (): void => void navigator.storage?.persist?.().catch(() => {});
