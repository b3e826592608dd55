import { signal } from "@preact/signals";

/** A score sheet's file, chosen on any page, for the pad to open. */
export const chosenSheet = signal<File | undefined>(undefined);
