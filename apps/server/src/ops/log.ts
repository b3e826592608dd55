import { destination, pino } from "pino";

/** JSON lines on standard error, which leaves standard output to the commands' own answers. */
export const log = pino(
  destination({ dest: 2, sync: true }).on("error", () => {
    // A full disk or a closed pipe must not end the games.
  }),
);
