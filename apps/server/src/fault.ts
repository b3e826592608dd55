/** Something that whoever runs a command can mend, told in one sentence and without a stack trace. */
export class Fault extends Error {}

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error ? String(error.code) : undefined;

/** A failed connection to a name with several addresses has a code but no message. */
export const errorText = (error: unknown): string =>
  (error instanceof Error && error.message) || errorCode(error) || String(error);

export const isUntrustedCertificate = (error: unknown): boolean =>
  /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/.test(errorCode(error) ?? "");
