import { Objected } from "@dice-night/protocol";

/** Answers with a refusal rather than not at all, where a database or Redis hangs. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Objected({ cause: "notAnswering" })), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
