import * as v from "valibot";
import { storedList } from "./lists.ts";

export const personShape = v.object({ name: v.string(), isOwner: v.boolean() });

export type Person = v.InferOutput<typeof personShape>;

/** The names that the device's owner has given up, and those of others who were seated on it. Latest first. */
export const people = storedList("people");

/** Someone else's name stays theirs, also when they have borrowed the device under it. */
export const noteFormerName = (name: string): void =>
  people.update((all) => (all.some((each) => each.name === name) ? all : [{ name, isOwner: true }, ...all]));

export const noteOtherPerson = (name: string): void =>
  people.update((all) => [{ name, isOwner: false }, ...all.filter((each) => each.name !== name)]);
