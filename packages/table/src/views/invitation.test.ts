import { expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

/** A join without a name: the refusal's cause, and all else that it tells. */
async function look(evening, token, options) {
  const device = evening.device(token, { name: undefined });
  await device.connect(options);
  return device.heard.refused.params;
}

const prospectFor = async (evening, token) => (await look(evening, token)).invitation.prospect;

it("tells who invites to which game, and who is there in which seat", async () => {
  const evening = new Evening({ format: "twoVsTwo" });
  const [kim, ana] = await evening.seat("Kim", "Ana");
  await kim.do("addBot", { seat: 3 });
  await ana.drop();
  const { invitation } = await look(evening, "Mo");
  expect(invitation).toMatchObject({ hostName: "Kim", hostSeat: 0, game: "dicen", mayWatch: true });
  expect(JSON.parse(invitation.rules).format).toBe("twoVsTwo");
  expect(invitation.players).toMatchObject([
    { seat: 0, name: "Kim", here: true, bot: false },
    { seat: 1, name: "Ana", here: false, bot: false },
    { seat: 3, name: "Pip", here: false, bot: true },
  ]);
  expect([evening.view.spectators, evening.disk.data.visitors.length]).toEqual([0, 0]);
});

it("promises each visitor what a name then gets them", async () => {
  const evening = new Evening({});
  const [promised, got, devices] = [[], [], []];
  for (const name of ["Kim", "Ana", "Mo", "Robin", "Lee"]) {
    promised.push(await prospectFor(evening, name));
    devices.push(await evening.join(name));
    got.push(devices.at(-1).seats[0] ?? devices.at(-1).heard.place.waiting);
  }
  expect(promised).toEqual(["ownTable", "seat", "seat", "lastSeat", "queue"]);
  expect(got).toEqual([0, 1, 2, 3, true]);

  await devices[0].do("start");
  expect(await prospectFor(evening, "Sam")).toBe("queue");
  await devices[0].do("settings", { newcomersWatch: true });
  expect(await prospectFor(evening, "Sam")).toBe("watch");
  await devices[0].do("abandon");
  expect([await prospectFor(evening, "Sam"), await prospectFor(evening, "Lee")]).toEqual(["watch", "queue"]);
  expect(await prospectFor(new Evening({}, { creator: null }), "Sam")).toBe("seat");
});

it("shows nothing to someone whom the table would turn away", async () => {
  const evening = new Evening({});
  const [kim, rude] = await evening.seat("Kim", "Rude");
  await kim.do("remove", { person: rude.person });
  const { invite } = kim.heard.place;
  expect(await look(evening, "Rude", { invite })).toEqual({ cause: "removed" });

  await kim.do("settings", { locked: true });
  expect(await look(evening, "Mo", { invite })).toEqual({ cause: "locked" });

  await kim.do("settings", { locked: false, spectatorsAllowed: false });
  expect((await look(evening, "Mo")).invitation).toMatchObject({ mayWatch: false, players: [{ name: "Kim" }] });
  await kim.do("start");
  expect(await look(evening, "Mo")).toEqual({ cause: "noSpectators", seatFree: false });
  await kim.do("abandon");

  expect(() => evening.table.admit({ tokenHash: "Mo" }, true)).toThrow("as many spectators as it can take");

  await kim.drop();
  await evening.pass(evening.timing.asleepMs + SECOND);
  expect(await look(evening, "Mo")).toEqual({ cause: "asleep" });
  expect((await look(evening, "Mo", { invite })).invitation.hostName).toBe("Kim");
});

it("masks a banned player who still has a seat in the game", async () => {
  const evening = new Evening({});
  const [kim, rude] = await evening.start("Kim", "Rude");
  await kim.do("remove", { person: rude.person });
  const { invitation } = await look(evening, "Mo");
  expect(invitation.players).toHaveLength(2);
  expect(JSON.stringify(invitation)).not.toContain("Rude");
});
