import { expect, it } from "vitest";
import { audit, expectToFit } from "./support/audit.ts";
import { playUntil, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const PHONE = { viewport: [360, 640] };

const labelsIn = (part) =>
  part.locator(".board").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(".")[0]));

browserSuite("2 VS 2", { seeded: true }, (world) => {
  async function tableOfFour(rules, ...rolls) {
    const { page: kim, code } = await world.host({ rules: { format: "twoVsTwo", ...rules } }, PHONE);
    const ana = await world.guest(code, "Ana");
    const mo = await world.join(code, "Mo", PHONE);
    const robin = await world.guest(code, "Robin");
    await ana.do("follow");
    await world.server.loadDice(...rolls);
    await start(kim);
    for (const rival of [ana, robin]) rival.autoplay();
    return { kim, mo, ana, code };
  }

  it("keeps a team in one box, and carries a partner's tiles, a watcher's vote and a line for the team", async () => {
    const { kim, mo, ana, code } = await tableOfFour({ reopen: "off" }, [1, 1], [4, 5], [4, 4], [4, 5], [1, 1]);
    await see(kim, "Your turn Roll the dice");
    expect([await labelsIn(kim.locator(".box")), await labelsIn(kim.locator(".overview"))]).toEqual([
      ["Mo’s board", "Your board"],
      ["Ana’s board", "Robin’s board"],
    ]);
    await playUntil(kim, ".hand .closed");
    const watcher = await world.visit(`/${code}`, { ...PHONE, name: "" });
    await tap(watcher, "Just watch");
    await see(watcher, "Lowest total wins. Team Moon leads by 7.");

    await tap(mo, "Roll");
    await see(kim, "Mo’s turn Tap tiles to suggest");
    await tap(kim, "Tile 6");
    await tap(watcher.getByRole("group", { name: "What should Mo close?" }), "5 + 3");
    await see(watcher, "1 vote");
    await expectToFit(watcher, "watched", [[320, 568], PHONE.viewport]);
    await tap(kim, "Chat");
    await tap(kim, "Team");
    await kim.getByRole("textbox", { name: "Message to your team" }).fill("Trust me");
    await tap(kim, "Send");
    await see(mo, "Kim (to the team): Trust me");
    await expectToFit(kim, "dicen", [[320, 568], [1366, 700], PHONE.viewport]);
    await audit(kim, "the chat in play");
    await tap(kim, "Chat");
    await audit(mo, "a partner's suggestion");
    await tap(mo, "Close 6 + 2 as Kim suggests");
    await tap(kim, "👏");
    await expect.poll(() => ana.last("react")?.name).toBe("Kim");
    expect([...ana.all("hint"), ...ana.all("chat")]).toEqual([]);
  });

  it("tells both partners of a roll on the other's board, and takes a suggestion to stop", async () => {
    const { kim, mo } = await tableOfFour({ tiles: "even", rounds: 2 }, [1, 1], [1, 2], [2, 2], [1, 1], [1, 1]);
    await playUntil(kim, ".hand .closed");
    await playUntil(mo, ".hand .boards .closed:nth-child(2)");
    await tap(kim, "Roll");
    await see(kim, "2 goes on Mo’s board.");
    await see(mo, "Kim is playing 2 on your board.");
    await tap(kim, /^Close 2/);

    await tap(mo, "Roll");
    await tap(kim, "Suggest stopping");
    await expectToFit(kim, "dicen", [[320, 568], [568, 320], PHONE.viewport]);
    expect(await kim.locator(".board-label").allInnerTexts()).toEqual(["Mo’s board", "Your board"]);
    await tap(mo, "Stop as Kim suggests");
    await see(kim, "out with 52 points");
  });
});
