import { expect, it } from "vitest";
import { DAY, Evening, HOUR, SHORT } from "../../test/kit.ts";
import { seasonOf } from "./season.ts";
import { openResults, uncountResult } from "./totals.ts";

const TEAMS = { ...SHORT, format: "twoVsTwo" };

/** One team closes a tile before both go out. */
const WINS = [
  [
    [5, 5],
    [1, 2],
    [1, 2],
  ],
  [
    [1, 2],
    [5, 5],
    [1, 2],
  ],
];

async function club() {
  const evening = new Evening(TEAMS);
  const devices = await evening.seat("Kim", "Ana", "Mo", "Bo");
  async function play(...winners) {
    for (const team of winners) {
      evening.chance.loaded = [...WINS[team]];
      await devices[0].do("start");
      await evening.finish();
    }
  }
  function season(number = evening.disk.data.season, reckoningOf = () => null) {
    const results = evening.disk.results.filter((result) => result.season === number);
    const answer = seasonOf(
      evening.disk.data,
      number,
      results.map((result) => ({ ...result, reckoning: reckoningOf(result) })),
    );
    const nameOf = (id) => answer.people.find(({ player }) => player === id)?.name ?? id;
    return JSON.parse(JSON.stringify(answer).replace(/"(p\d+)"/g, (_all, id) => JSON.stringify(nameOf(id))));
  }
  return { evening, devices, play, season };
}

const wins = (rows) => rows.map(({ name, player, wins, games }) => `${name ?? player} ${wins}/${games}`);

it("has partnerships head to head, a line of how it went, luck against results, and records", async () => {
  const { evening, play, season } = await club();
  await play(0, 0, 1, 0);
  // The second team always has the better dice, and Bo shuts his box twice in the third game.
  const reckoningOf = ({ n }) => ({
    luck: [5, 1, -5, 1],
    feat: { kind: "boxesShut", figures: [0, 0, 0, n === 3 ? 2 : 0] },
  });
  const { headToHead, byGame, leaders, unreckoned } = season(1, reckoningOf);
  expect([leaders, unreckoned, season().unreckoned]).toEqual([["Kim", "Mo"], 0, 4]);
  expect(headToHead).toEqual([
    {
      teams: [
        ["Kim", "Mo"],
        ["Ana", "Bo"],
      ],
      wins: [3, 1],
      line: [0, 1, 2, 1, 2],
    },
  ]);
  const [{ rows, lines, records }] = byGame;
  expect([wins(rows), rows.map(({ luckiest }) => luckiest), lines[2]]).toEqual([
    ["Kim 3/4", "Mo 3/4", "Ana 1/4", "Bo 1/4"],
    [0, 0, 4, 4],
    [0, 0, 0, 1, 1],
  ]);
  const gameOf = ({ gameId }) => evening.disk.results.find(({ id }) => id === gameId).n;
  expect(records.map((record) => `${record.kind} ${record.players} ${record.value} in ${gameOf(record)}`)).toEqual([
    `bestScore Kim,Mo ${evening.disk.results[0].scores[0]} in 1`,
    "boxesShut Bo 2 in 3",
    "streak Kim,Mo 2 in 2",
    "upsets Kim,Mo 3 in 4",
  ]);
});

it("ends a night by itself, and a season at the host's word, after which the old one and its people are still there", async () => {
  const { evening, devices, play, season } = await club();
  const [kim, ana] = devices;
  await play(1);
  await kim.do("keep", { name: " Thursday dice " });
  await evening.pass(5 * HOUR);
  expect([wins(kim.heard.tonight)[0], evening.view.tableName, evening.view.phase]).toEqual([
    "Ana 1/1",
    "Thursday dice",
    "over",
  ]);
  await evening.pass(HOUR);
  expect([kim.heard.tonight, evening.view.phase]).toEqual([[], "lobby"]);
  await evening.pass(7 * DAY);
  await play(0);
  expect([wins(kim.heard.tonight)[0], wins(kim.heard.ranking)[0]]).toEqual(["Kim 1/1", "Kim 1/2"]);

  await play(1);
  for (const _tap of [1, 2]) await kim.do("newSeason");
  await ana.do("leave");
  await evening.join("Zed");
  await play(0, 0);
  expect([evening.view.season, season(1).leaders, wins(season(2).overall)[0], wins(kim.heard.ranking)[0]]).toEqual([
    2,
    ["Ana", "Bo"],
    "Kim 2/2",
    "Kim 2/2",
  ]);
  expect(await kim.ask("keep", { name: "x".repeat(31) })).toBe("badTableName");
});

it("opens with the totals that no stored game explains, and counts an erased game no more", async () => {
  const { evening, play, season } = await club();
  await play(0, 0, 1);
  const { disk } = evening;
  disk.results.shift();
  openResults(disk.data, disk.results);
  expect([season().hasOpeningBalance, wins(season().overall)[0], season().byGame[0].games]).toEqual([
    true,
    "Kim 2/3",
    2,
  ]);
  uncountResult(disk.data, disk.results.pop());
  expect([wins(season().overall)[0], disk.data.standings[0], disk.data.night.standings[0].games]).toMatchObject([
    "Kim 2/2",
    { wins: 2, games: 2, points: 4 },
    2,
  ]);
});

it("stores no result of a game whose last move was refused, although its write had landed", async () => {
  const { evening, devices } = await club();
  evening.chance.loaded = [
    [1, 2],
    [1, 2],
  ];
  await devices[0].do("start");
  await devices[0].move();
  evening.afterWrite = () => {
    evening.afterWrite = undefined;
    throw new Error("No answer");
  };
  expect([await devices[1].ask("move", devices[1].nextMove()), evening.disk.results.length]).toEqual([
    "storeFailed",
    1,
  ]);
  await evening.pass(HOUR);
  expect(evening.disk.results).toEqual([]);
});
