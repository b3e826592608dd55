import { execFileSync, spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { SETTINGS } from "../../src/settings.ts";
import { findProgram } from "../support/programs.ts";
import { describeIf } from "../support/suite.ts";

const compose = [[findProgram("docker"), "compose"], [findProgram("docker-compose")]].find(
  ([program, ...args]) => program && spawnSync(program, [...args, "version"]).status === 0,
);

function servicesWith(env, ...flags) {
  const [program, ...args] = [...compose, "--env-file", "/dev/null", ...flags, "config", "--format", "json"];
  const cwd = new URL("../../../..", import.meta.url);
  return JSON.parse(execFileSync(program, args, { cwd, env: { PATH: process.env.PATH, ...env } })).services;
}

const openPorts = ({ ports }) =>
  ports.filter(({ host_ip }) => host_ip !== "127.0.0.1").map(({ published }) => published);

/** These say where things are inside the container. */
const OF_THE_IMAGE = ["PORT", "HOST", "DATA_DIR"];

describeIf(compose, "needs Docker Compose 2: see https://docs.docker.com/compose/install.", "Compose", () => {
  it("runs the game alone, open to the network and trusting nobody", () => {
    const { "dice-night": game, ...others } = servicesWith({});
    expect([others, openPorts(game), game.environment.TRUST_PROXY]).toEqual([{}, ["2567"], "off"]);
    expect(game.volumes).toMatchObject([{ type: "volume", source: "data", target: "/data" }]);
  });

  it("passes every setting on, and closes the port where a proxy is trusted", () => {
    const names = Object.values(SETTINGS).flatMap(({ name }) => (OF_THE_IMAGE.includes(name) ? [] : name));
    const env = Object.fromEntries(names.map((name) => [name, name.toLowerCase()]));
    const game = servicesWith(env)["dice-night"];
    expect([game.environment, openPorts(game)]).toEqual([env, []]);
  });

  it.each([{}, { TRUST_PROXY: "on", PORT: "8080" }])("with DOMAIN and %j is open through Caddy alone", (env) => {
    const { "dice-night": game, caddy } = servicesWith({ DOMAIN: "dice.example", ...env }, "--profile", "https");
    expect(game.environment).toMatchObject({ PUBLIC_URL: "https://dice.example", TRUST_PROXY: "on" });
    expect([openPorts(game), openPorts(caddy), caddy.environment]).toEqual([
      [],
      ["80", "443", "443"],
      { DOMAIN: "dice.example" },
    ]);
  });
});
