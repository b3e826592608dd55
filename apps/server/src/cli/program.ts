import { GAMES } from "@dice-night/engine";
import { Command, Option } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { readSettings, SETTINGS, type Setting, type Settings } from "../settings.ts";
import { replay } from "./replay.ts";
import { printReport, reportOnFiles } from "./report.ts";

interface Flags {
  json?: boolean;
  replace?: boolean;
  online?: boolean;
  yes?: boolean;
}

const JSON_FLAG = ["--json", "print one line of JSON for each answer"] as const;

const DATABASE = [SETTINGS.dataDir, SETTINGS.databaseUrl];

const optionOf = ({ flag, help }: Setting) => new Option(`${flag} <value>`, help);

function withFlags(command: Command, settings: readonly Setting[]): Command {
  for (const setting of settings) command.addOption(optionOf(setting));
  return command;
}

function settingsOf(command: Command): Settings {
  const flags = Object.values(SETTINGS).map((each) => [
    each.name,
    command.getOptionValue(optionOf(each).attributeName()),
  ]);
  return readSettings(process.env, Object.fromEntries(flags));
}

/** Each command loads its own code, so that checking a file does not start on a server. */
export function createProgram(pageFolder: string): Command {
  const program = new Command("dice-night").description(manifest.description).version(manifest.version);

  const serve = withFlags(program.command("serve", { isDefault: true }), Object.values(SETTINGS))
    .description("serve the page, the API and the rooms on one port (the default)")
    .option("--online", "open a Cloudflare quick tunnel, for friends in other places")
    .option("--yes", "with --online, agree to the download of cloudflared")
    .allowExcessArguments()
    .action(async ({ online = false, yes = false }: Flags, command: Command) => {
      const [stray] = command.args;
      if (stray !== undefined) program.error(`Unknown command "${stray}": see dice-night --help.`);
      const settings = settingsOf(command);
      await (await import("./serve.ts")).serve(settings, pageFolder, { online, yes });
    });

  program
    .command("replay <files...>")
    .description("check saved games and score sheets, and show each result")
    .option(...JSON_FLAG)
    .action((files: string[], { json = false }: Flags) => reportOnFiles(files, replay, json));

  program
    .command("odds <game> [rules...]")
    .description(
      `exact odds of a rule set under best play, as JSON or as option=value; the games are ${GAMES.map(({ id }) => id).join(", ")}`,
    )
    .option(...JSON_FLAG)
    .action(async (game: string, rules: string[], { json = false }: Flags) => {
      const { odds } = await import("./odds.ts");
      printReport(() => odds(game, rules), json);
    });

  program
    .command("review <files...>")
    .description("luck and mistakes of each seat")
    .option(...JSON_FLAG)
    .action(async (files: string[], { json = false }: Flags) => {
      reportOnFiles(files, (await import("./review.ts")).review, json);
    });

  withFlags(program.command("backup <file>"), DATABASE)
    .description("copy all tables and games to a new file, also while the server runs")
    .action(async (file: string, _flags: Flags, command: Command) =>
      (await import("./backup.ts")).backUpTo(file, settingsOf(command)),
    );

  withFlags(program.command("restore <file>"), DATABASE)
    .description("load a backup into the database")
    .option("--replace", "overwrite what the database holds")
    .action(async (file: string, { replace = false }: Flags, command: Command) =>
      (await import("./backup.ts")).restoreFrom(file, settingsOf(command), replace),
    );

  withFlags(program.command("erase <codes-or-game-ids...>"), DATABASE)
    .description("remove tables with their games, or single games, also while the server runs")
    .option("--yes", "do not ask first")
    // A game's id can begin with a hyphen.
    .allowUnknownOption()
    .action(async (names: string[], { yes = false }: Flags, command: Command) =>
      (await import("./tables.ts")).erase(names, settingsOf(command), yes),
    );

  withFlags(program.command("host <code>"), [...DATABASE, SETTINGS.publicUrl])
    .description("print a link that makes a new device the table's creator")
    .action(async (code: string, _flags: Flags, command: Command) =>
      (await import("./tables.ts")).printHostLink(code, settingsOf(command)),
    );

  withFlags(program.command("health"), [SETTINGS.port, SETTINGS.host])
    .description("ask the running server whether it is ready, and exit with 1 if not")
    .action(async (_flags: Flags, command: Command) => (await import("./health.ts")).checkHealth(settingsOf(command)));

  return program.addHelpText("after", () => `\n${serve.helpInformation()}`);
}
