import { refuse } from "@dice-night/protocol";

/** Answers with a refusal rather than not at all, where a database or Redis hangs. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(refuse("unavailable", "The server is not answering. Try again in a moment.")),
      ms,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
