import { reachOf } from "@dice-night/protocol";
import { renderUnicodeCompact } from "uqr";
import type { Addresses } from "../http/addresses.ts";
import type { Settings } from "../settings.ts";

const qr = (link: string) => `\n${renderUnicodeCompact(link, { border: 2 })}\n`;

export const opening = (addresses: Addresses, { databaseUrl, dataDir }: Settings): string =>
  [
    "\nDice Night is running.\n",
    `  Data:              ${databaseUrl ? "the PostgreSQL database in DATABASE_URL" : dataDir}`,
    `  On this computer:  ${addresses.local}`,
  ].join("\n");

/** Where phones reach the server without a tunnel. */
export function wifiBanner(addresses: Addresses): string {
  const forPhones = addresses.forPhones();
  if (!forPhones) return "  On phones:         not reachable; join a network and leave HOST unset\n";
  const { alternatives } = addresses;
  return [
    `  On phones:         ${forPhones}`,
    ...alternatives.map(({ url, adapter }) => `  Or else:           ${url} (${adapter})`),
    qr(forPhones),
    ...(alternatives.length > 0 ? ["If phones reach only another of these addresses, set PUBLIC_URL to it."] : []),
  ].join("\n");
}

export function howToGoOnline(addresses: Addresses): string[] {
  const link = addresses.forPhones();
  if (link && reachOf(new URL(link).hostname) === "internet") return [];
  return [
    `${link ? "That link works only on this Wi-Fi. " : ""}For friends elsewhere, start with --online: npm run online\n`,
  ];
}

export const onlineBanner = ({ publicUrl = "", local }: Addresses, isAnother: boolean): string =>
  [
    `  For everyone:      ${publicUrl}`,
    qr(publicUrl),
    isAnother
      ? "This address is new, and the one before no longer works. Share your table's link again.\n"
      : `Play at ${local} yourself, where your seats outlive this address. Links that you share carry it.\n`,
  ].join("\n");
