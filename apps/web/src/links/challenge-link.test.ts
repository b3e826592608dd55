import { gameById, isOver, legalIntents, play, replay, rollFromSeed, startPosition } from "@dice-night/engine";
import { seededRandom } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { challengeLink, readChallengeLink, runOf } from "./challenge-link.ts";
import links from "./fixtures/challenge-links-v1.json";
import { fromFragment, toFragment } from "./fragment.ts";

const game = gameById("dicen");

const scoresIn = ({ runs }) => runs.map(({ record }) => replay(record).position.scores[0]);

function playedUnder(chosen) {
  const [rules, seed, random, moves] = [game.readRules(chosen), "any", seededRandom(3), []];
  for (let position = startPosition(game, rules, 1); !isOver(position); ) {
    const legal = legalIntents(game, position);
    const intent = legal[Math.floor(random() * legal.length)];
    const step = play(game, position, intent, 321 * moves.length, rollFromSeed(game, seed, position));
    moves.push(step.move);
    position = step.position;
  }
  return { format: 1, game: game.id, rules, seed, players: ["Zoë 🎲"], moves };
}

it.each([{}, { format: "lordOfTheBoard" }, { goal: "goGo", lucky: true }, { goal: "timeAttack" }, { tiles: "twelve" }])(
  "carries a whole game under %j",
  (rules) => {
    const record = playedUnder(rules);
    const { runs } = readChallengeLink(challengeLink("", [runOf(record)]).split("#")[1]);
    const untimed = ({ moves }) => moves.map(({ at: _, ...move }) => move);
    expect([runs[0].name, untimed(runs[0].record)]).toEqual(["Zoë 🎲", untimed(record)]);
    expect(scoresIn({ runs })).toEqual(replay(record).position.scores);
  },
);

it("opens the links of the first release that made them", () => {
  for (const { fragment, scores } of Object.values(links))
    expect(scoresIn(readChallengeLink(fragment))).toEqual(scores);
  const caveatsIn = ({ fragment }) => readChallengeLink(fragment).runs.map(({ caveats }) => caveats);
  expect([links.answer, links.timed].map(caveatsIn)).toEqual([[["coached"], []], [["paused"]]]);
});

it("finds a link damaged wherever it is cut off or altered", () => {
  const { fragment } = links.daily;
  const broken = [...fragment].flatMap((letter, at) => [
    fragment.slice(0, at),
    `${fragment.slice(0, at)}${letter === "A" ? "B" : "A"}${fragment.slice(at + 1)}`,
  ]);
  expect(new Set(broken.map(readChallengeLink))).toEqual(new Set(["damaged"]));
});

it("says what is wrong with a whole link, and believes no score", () => {
  const read = (link, change, runChange) => {
    const content = fromFragment(link.fragment);
    return readChallengeLink(toFragment({ ...content, runs: [{ ...content.runs[0], ...runChange }], ...change }));
  };
  const { moves } = fromFragment(links.daily.fragment).runs[0];
  for (const wrong of ["", moves.slice(0, -1), `${moves}0`, `z${moves.slice(1)}`])
    expect(read(links.daily, {}, { moves: wrong })).toBe("illegalMoves");
  expect(read(links.timed, {}, { waits: undefined })).toBe("illegalMoves");
  for (const change of [
    { rules: { future: 1 } },
    { rules: { format: "twoVsTwo" } },
    { game: "tenThousand", rules: {} },
  ])
    expect(read(links.answer, change)).toBe("unknownRules");
  expect(read(links.daily, { rules: { lucky: true } })).toBe("unknownRules");
  expect([read(links.daily, { runs: [] }), read(links.daily, {}, { name: "" })]).toEqual(["damaged", "damaged"]);
  expect(scoresIn(read(links.daily, {}, { score: 0 }))).toEqual(links.daily.scores);
});
