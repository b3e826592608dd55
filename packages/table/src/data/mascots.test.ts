import { MAX_SEATS, range, readRecord } from "@dice-night/engine";
import { COLOURS, mascotOfSeat, readMascot } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { Evening, SHORT } from "../../test/kit.ts";
import { publicRecord } from "../game/stored-game.ts";

const outfits = (evening) => evening.view.seats.map(({ animal, colour }) => `${colour} ${animal}`);

describe("mascots", () => {
  it("follow a wish as far as it is free, and the longer seated keep theirs", async () => {
    const evening = new Evening();
    await evening.join("Kim", { animal: "octopus", colour: "teal" });
    await evening.join("Ana", { animal: "octopus", colour: "pink" });
    await evening.join("Mo", { animal: "snail", colour: "teal" });
    expect(outfits(evening)).toEqual(["teal octopus", "pink fox", "green snail"]);
  });

  it("follow the wish of someone who sits down later", async () => {
    const evening = new Evening();
    await evening.seat("Kim");
    await (await evening.join("Ana", { sit: false, animal: "pig", colour: "sky" })).do("sit");
    expect(outfits(evening)[1]).toBe("sky pig");
  });

  it("are all different at a full table, with the colours spread evenly", async () => {
    const evening = new Evening({ turns: "together" });
    for (const index of range(MAX_SEATS)) await evening.join(index ? `P${index}` : "Kim", mascotOfSeat(3));
    const { seats } = evening.view;
    expect(new Set(seats.map(({ animal }) => animal)).size).toBe(MAX_SEATS);
    expect(new Set(seats.slice(0, COLOURS.length).map(({ colour }) => colour)).size).toBe(COLOURS.length);
  });

  it("stay with a player across seats, devices, games and restarts, and go into the record", async () => {
    const evening = new Evening(SHORT);
    const [kim, ana] = await evening.seat("Kim", "Ana");
    await ana.do("dress", { animal: "whale", colour: "lemon" });
    await kim.do("swap", { from: 0, to: 1 });
    const tablet = await evening.join("tablet", { transfer: await ana.link(), animal: "cat" });
    await kim.do("start");
    expect(await tablet.ask("dress", { animal: "cat" })).toBe("gameRunning");
    await evening.finish();
    await evening.crash();
    await kim.connect();
    const whale = { animal: "whale", colour: "lemon" };
    expect(outfits(evening)).toEqual(["lemon whale", "amber fox"]);
    expect(kim.heard.ranking.find(({ name }) => name === "Ana")).toMatchObject(whale);
    const record = publicRecord({ stored: evening.disk.game, moves: [] });
    expect(readRecord(record).mascots).toEqual([whale, mascotOfSeat(0)]);
    expect(readRecord({ ...record, mascots: "theirs" }).mascots).toBeUndefined();
  });

  it("of bots that fill a start are the same in the record as at the table", async () => {
    const evening = new Evening({ format: "twoVsTwo" });
    await (await evening.join("Kim", mascotOfSeat(2))).do("start", { fill: true });
    expect(evening.disk.game.mascots.map(({ animal, colour }) => `${colour} ${animal}`)).toEqual(outfits(evening));
    expect(new Set(outfits(evening)).size).toBe(4);
  });

  it("can share a colour by choice, but never an animal", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    expect(await kim.ask("dress", { animal: "octopus" })).toBe("animalTaken");
    expect(await kim.ask("dress", { seat: 1, animal: "cat" })).toBe("notYourSeat");
    await kim.do("dress", { animal: "fox", colour: "coral" });
    await ana.do("dress", { animal: "cat" });
    await evening.join("Mo", { colour: "coral" });
    expect(outfits(evening)).toEqual(["coral fox", "coral cat", "green frog"]);
  });

  it("are those of the seats at a table that was stored without them, before and after its next change", async () => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim", "Ana", "Mo");
    await kim.do("swap", { from: 0, to: 2 });
    await evening.crash();
    const { data } = evening.disk;
    evening.disk.data = { ...data, players: data.players.map(({ animal: _animal, colour: _colour, ...old }) => old) };
    const usual = ["amber fox", "coral octopus", "green frog"];
    await evening.join("tv", { watch: true });
    expect(outfits(evening)).toEqual(usual);
    await kim.connect();
    await kim.do("swap", { from: 0, to: 2 });
    expect(outfits(evening)).toEqual(usual.reverse());
  });

  it("are read part by part", () => {
    expect(readMascot({ animal: "dragon", colour: "teal" }, 1)).toEqual({ animal: "octopus", colour: "teal" });
    expect(readMascot(null, 9)).toEqual({ animal: "turtle", colour: "coral" });
  });
});

it("gives a seat help at the word of its device or the host, also in a game", async () => {
  const evening = new Evening();
  const [kim, ana, mo] = await evening.start("Kim", "Ana", "Mo");
  const assisted = () => evening.view.seats.map((seat) => seat.assisted);
  expect(await mo.ask("assist", { seat: 1, on: true })).toBe("notYourSeat");
  await ana.do("assist", { on: true });
  await kim.do("assist", { player: evening.idOf("Mo"), on: true });
  await evening.crash();
  await mo.connect();
  expect(assisted()).toEqual([false, true, true]);
  await mo.do("assist", { seat: 2, on: false });
  expect(assisted()).toEqual([false, true, false]);
});
