import { openTable } from "./open-tables.ts";
import { settingOfFields } from "./settings.ts";

/** A setting with a value for each of the device's tables. Those of tables that it has forgotten go with the next change. */
export function settingByTable(name: string) {
  const { current, update } = settingOfFields(name);
  return {
    current,
    set: (code: string, value: unknown): void =>
      update((old) => ({
        ...Object.fromEntries(Object.entries(old).filter(([each]) => openTable(each))),
        [code]: value,
      })),
  };
}
