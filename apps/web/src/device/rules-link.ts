import { chosenOptions, gameById, signerOf } from "@dice-night/engine";
import { readName } from "@dice-night/protocol";
import * as v from "valibot";
import type { RuleSet } from "./rule-sets.ts";

const CHECK_LENGTH = 4;

const shape = v.looseObject({ name: v.string(), game: v.string(), rules: v.record(v.string(), v.unknown()) });

const base64url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

/** Against accidents only: a changed letter could otherwise spell other valid rules. */
const checkOf = (body: string): string => base64url(signerOf("")(body)).slice(0, CHECK_LENGTH);

export function rulesLink(origin: string, { name, game, rules }: RuleSet): string {
  const body = base64url(
    new TextEncoder().encode(JSON.stringify({ name, game: game.id, rules: chosenOptions(game, rules) })),
  );
  return `${origin}/new#${checkOf(body)}${body}`;
}

/** Reads what follows the `#`. `unknownRules` is a whole link with rules that this page cannot play. */
export function readRulesLink(fragment: string): RuleSet | "damaged" | "unknownRules" {
  const body = fragment.slice(CHECK_LENGTH);
  if (checkOf(body) !== fragment.slice(0, CHECK_LENGTH)) return "damaged";
  try {
    const bytes = Uint8Array.from(atob(body.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));
    const { name, game: id, rules } = v.parse(shape, JSON.parse(new TextDecoder().decode(bytes)));
    const game = gameById(id);
    return { name: readName(name), game, rules: game.readRules(rules) };
  } catch {
    return "unknownRules";
  }
}
