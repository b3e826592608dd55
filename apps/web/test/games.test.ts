import { gameById, replay } from "@dice-night/engine";
import { beforeAll, expect, it } from "vitest";
import { NEXT_TAPS } from "../e2e/support/play.ts";
import { openPage, tap, textsOf, until } from "./support/page.ts";

const lastOf = (selector) => [...document.querySelectorAll(selector)].at(-1);

async function tapToTheEnd() {
  for (let taps = 0; taps < 1000; taps++) {
    const target = await until(() => [".podium", ...NEXT_TAPS].map(lastOf).find(Boolean));
    if (target.matches(".podium")) return;
    target.click();
  }
  throw new Error("The game did not end");
}

beforeAll(() => openPage({ preferences: { name: "Kim", sound: false }, rules: { tenThousand: { target: 3000 } } }));

it.each(["dicen", "tenThousand"])("plays %s against a bot, from home to the podium and back", async (game) => {
  await tap(gameById(game).name, ".on-device");
  await tap("Play against 1 bot", "dialog");
  await tapToTheEnd();

  const { findRecord } = await import("../src/channel/records.ts");
  const { record } = await findRecord(lastOf('.result a[href*="/games/"]').pathname.split("/").pop());
  const { scores, winners, toMove } = replay(record).position;
  expect({ game: record.game, toMove }).toEqual({ game, toMove: 0 });
  expect(record.moves.filter(({ seat, by }) => seat === 0 && !by).length).toBeGreaterThan(10);
  const shown = [1, 2].flatMap((place) =>
    textsOf(`.podium .place-${place} .player-name`).map((name) => [
      name,
      ...textsOf(`.podium .place-${place} .figure`),
    ]),
  );
  expect(shown.toSorted()).toEqual(
    record.players.map((name, seat) => [name, scores[seat].toLocaleString("en")]).sort(),
  );
  expect(textsOf(".podium .place-1 .player-name")).toEqual(winners.map((seat) => record.players[seat]));

  await tap("Menu");
  await tap("Home", "dialog");
  await tap("Your games", ".home");
  await until(() => document.querySelector(`a[href$="/games/${record.id}"]`));
  await tap("Home");
});
