import { describe, expect, it } from "vitest";
import { readTableDocument } from "./table-documents.ts";

const seat = (name, person, arrival, extras) => ({
  ...{ name, person, arrival, bot: null, entropy: "", played: null, standIn: false, left: false, heir: true },
  ...extras,
});

const line = (name, person, games, wins = 0) => ({ name, person, games, wins });

function upgraded(fields) {
  const empty = { seats: [], arrivals: 9, waiting: [], removed: [], transfers: [], standings: [] };
  const data = readTableDocument(JSON.stringify({ ...empty, creator: "kim", host: "kim", ...fields }));
  const who = (id) => {
    const player = data.players.find((each) => each.id === id);
    return player ? `${player.name}@${player.device}` : null;
  };
  return { data, who, lines: data.standings.map(({ player, games, wins }) => `${who(player)} ${games} ${wins}`) };
}

describe("a table of the first release", () => {
  it("keeps its seats, queue, links, bans and hosting", () => {
    const { data, who } = upgraded({
      seats: [seat("Mo", "ana", 4, { played: 2 }), null, seat("Ana", "ana", 1, { played: 0 })],
      waiting: [{ person: "lee", name: "Lee" }],
      host: "ana",
      removed: ["troll"],
      transfers: [
        { keyHash: "one", from: "ana", player: 4, expiresAt: 5 },
        { keyHash: "all", from: "ana", player: null, expiresAt: 6 },
      ],
    });
    expect([data.seats, data.lineup, data.queue, [data.host, data.creator]].map((ids) => ids.map(who))).toEqual([
      ["Mo@ana", null, "Ana@ana"],
      ["Ana@ana", null, "Mo@ana"],
      ["Lee@lee"],
      ["Ana@ana", "@kim"],
    ]);
    expect(data.links.map(({ players }) => players.map(who))).toEqual([["Mo@ana"], ["Ana@ana", "Mo@ana"]]);
    expect(data.bans).toEqual([{ device: "troll", names: [] }]);
    expect(readTableDocument(JSON.stringify(data))).toEqual(data);
  });

  it("does not queue someone who has a seat", () => {
    const { data } = upgraded({ seats: [seat("Kim", "kim", 0)], waiting: [{ person: "kim", name: "Kim" }] });
    expect(data.queue).toEqual([]);
  });

  it("joins the lines that a seat's moves have split", () => {
    const { lines } = upgraded({
      seats: [seat("Kim", "kim", 0), seat("Mo", "tablet", 1)],
      standings: [
        line("Kim", "kim", 6, 2),
        line("Mo", "tablet", 1, 1),
        line("Mo", "spare", 2),
        line("Mo", "kim", 3, 3),
      ],
    });
    expect(lines).toEqual(["Kim@kim 6 2", "Mo@tablet 6 4"]);
  });

  it.each([
    ["is back under a number", { seats: [seat("Mo", "new", 1), seat("Mo 2", "old", 2)] }],
    ["waits for a seat", { seats: [seat("Mo", "new", 1)], waiting: [{ person: "old", name: "Mo" }] }],
    ["is banned", { seats: [seat("Mo", "new", 1)], removed: ["old"] }],
    ["has gone like the other", {}],
  ])("keeps two lines of one name apart where the earlier device %s", (_why, fields) => {
    const { lines } = upgraded({ ...fields, standings: [line("Mo", "new", 1), line("Mo", "old", 2)] });
    expect(lines).toEqual(["Mo@new 1 0", "Mo@old 2 0"]);
  });

  it("keeps a bot's line apart from a person's of the same name", () => {
    const { lines } = upgraded({
      seats: [seat("Pip", "kim", 0)],
      standings: [line("Pip", "kim", 1), line("Pip", null, 2)],
    });
    expect(lines).toEqual(["Pip@kim 1 0", "Pip@null 2 0"]);
  });
});

it("refuses a table of a later version", () => {
  expect(() => readTableDocument('{"version":99}')).toThrow("later release");
});
