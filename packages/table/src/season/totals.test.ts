import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Evening, SHORT } from "../../test/kit.ts";
import { enrol } from "../data/players.ts";
import { seasonOf } from "./season.ts";
import { countResult } from "./totals.ts";

const TEAMS = { ...SHORT, format: "twoVsTwo" };

/** Seats 0 and 2 close a tile before both teams go out. */
const FIRST_TEAM_WINS = [
  [5, 5],
  [1, 2],
  [1, 2],
];

const partnersOf = ({ heard: { ranking } }, name) =>
  ranking
    .find((row) => row.name === name)
    .partners?.map(
      ({ player, games, wins }) => `${ranking.find((row) => row.player === player).name} ${wins}/${games}`,
    );

it("counts who played together, through a change of partners, a new device, a ban and a crash", async () => {
  const evening = new Evening(TEAMS);
  const [kim, ana, mo] = await evening.seat("Kim", "Ana", "Mo", "Bo");
  async function play() {
    evening.chance.loaded = [...FIRST_TEAM_WINS];
    await kim.do("start");
    await evening.finish();
    await kim.do("toLobby");
  }
  await play();
  await evening.join("Mo's tablet", { transfer: await mo.link({}) });
  await play();
  await kim.do("swap", { from: 1, to: 2 });
  await play();
  await evening.crash();
  await kim.connect();
  expect([partnersOf(kim, "Kim"), partnersOf(kim, "Bo")]).toEqual([
    ["Ana 1/1", "Mo 2/2"],
    ["Mo 0/1", "Ana 0/2"],
  ]);

  await kim.do("remove", { person: ana.person });
  expect(partnersOf(kim, "Kim")).toEqual(["Mo 2/2"]);
  await kim.do("unban", { person: ana.person });
  expect(partnersOf(kim, "Kim")).toEqual(["Ana 1/1", "Mo 2/2"]);
});

it("keeps the partnerships that played most and the latest, and none whose player has lost their row", () => {
  const { data } = new Evening(TEAMS).disk;
  const newcomers = () => range(4).map(() => enrol(data, { name: "Guest", device: null, bot: null }).id);
  function play(seats) {
    data.seats = seats;
    const teams = [
      [0, 2],
      [1, 3],
    ];
    countResult(data, {
      n: data.gamesFinished + 1,
      endedAt: 1,
      lineup: seats,
      places: [1, 2, 1, 2],
      winners: [0, 2],
      teams,
    });
  }
  const regulars = newcomers();
  for (const _game of range(2)) play(regulars);
  for (const _game of range(60)) play(newcomers());
  expect(data.partnerships).toHaveLength(100);
  expect(data.partnerships[0].players).toContain(data.seats[0]);
  expect(data.partnerships.filter(({ games }) => games === 2).map(({ wins }) => wins)).toEqual([2, 0]);

  data.standings = data.standings.filter(({ player }) => player !== regulars[1]);
  play(newcomers());
  expect(data.partnerships.filter(({ games }) => games === 2).map(({ wins }) => wins)).toEqual([2]);
});

it("counts a game played alone as nobody's win", async () => {
  const evening = new Evening(SHORT);
  const [kim] = await evening.start("Kim");
  await evening.finish();
  const results = evening.disk.results.map((result) => ({ ...result, reckoning: null }));
  const { overall, leaders } = seasonOf(evening.disk.data, 1, results, kim.person);
  expect([kim.heard.ranking, overall, leaders]).toMatchObject([[{ games: 1, wins: 0 }], [{ games: 1, wins: 0 }], []]);
});
