import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cells, charted, inSight, status, texts } from "../support/browser.js";
import { addressOf } from "../support/inspector.js";
import { firefox, webkit } from "../support/other-browsers.js";
import { DESKTOP, staticSite, visitor } from "../support/site.js";

test("opened in mid-game, it stands beside the game, and each click is an event, a transition and a line", async () => {
  const site = await staticSite();
  const { context, open } = await visitor(DESKTOP);
  const { page, tap, press, poll, holds, looksRight } = await open(site.linkTo("puzzle1.txt"));
  await tap("aG");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const loaded = () => page.evaluate(() => `${performance.getEntriesByType("resource").map(({ name }) => name)}`);
  expect(await loaded()).not.toMatch(/elk-|beside-/);

  await press("Statecharts");
  await poll(() => inSight(page)).toContain("awaitingMove");
  expect(await cells(page)).toMatch(/^\.\.\?/);
  await tap("dG");
  await poll(() => texts(page, ".log-pane b")).toEqual(["water at dG"]);
  expect(await texts(page, ".title b")).toContain("Step 2: water at dG");
  await press("Hint");
  await poll(() => inSight(page)).toContain("nudging");
  const [game, inspector] = await Promise.all(["#root", "#inspector"].map((id) => page.locator(id).boundingBox()));
  expect(game.x + game.width).toBeLessThanOrEqual(inspector.x + 1);
  await looksRight("inspector-beside");

  // Its keys are its own only while it has the focus.
  await page.getByRole("listbox").focus();
  for (const key of ["Home", "u"]) await page.keyboard.press(key);
  await poll(() => status(page)).toMatch(/^Held/);
  await holds("dG", "water");
  await press("Statecharts");
  await poll(() => page.locator("#inspector").count()).toBe(0);

  site.stop();
  await context.setOffline(true);
  await page.reload();
  await press("Statecharts");
  await page.waitForSelector(".chart .active");
  await press("Home");
  await poll(() => charted(page)).toBe("picker");
});

test("on a phone it is one line under the game, which unfolds", async () => {
  const site = await staticSite();
  const { page, tap, press, poll, looksRight } = await (await visitor()).open(site.linkTo("field.txt"));
  await press("How to play");
  await press("Statecharts");
  await page.waitForSelector("#fold");
  await tap("A2");
  await poll(() => page.textContent("#fold")).toMatch(
    /command uncover.*moving → awaitingMove.*logged moved: uncover A2/,
  );
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await looksRight("inspector-folded");

  await page.tap("#fold");
  await poll(() => inSight(page)).toContain("always [else] / record");
  await page.locator(".chart .name", { hasText: /^moving$/ }).tap();
  expect(await page.textContent("#about")).toContain("The rules have decided");
  await looksRight("inspector-unfolded");
  await page.getByRole("option", { name: "inspector opened" }).tap();
  await poll(() => status(page)).toMatch(/^Held/);
  await page.tap("#fold");
  await press("Undo");
  await poll(() => page.textContent("#fold")).toContain("logged undone");
});

test.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("in %s, it follows a terminal's game, and the page's own", { timeout: 180_000 }, async (name, start) => {
  const [site, browser] = [await staticSite(), await start()];
  const find = (selector) => `document.querySelector('.inspector ${selector}')`;
  const poll = (expression) => expect.poll(() => browser.evaluate(expression), { timeout: 60_000 });
  async function click(selector) {
    await poll(`document.querySelector('${selector}') !== null`).toBe(true);
    const { x, y, width, height } = await browser.evaluate(
      `document.querySelector('${selector}').getBoundingClientRect().toJSON()`,
    );
    await browser.click({ x: x + width / 2, y: y + height / 2 });
  }
  async function showsMove(move, shot) {
    await poll(`${find(".line b")}?.textContent`).toBe(move);
    await poll(`${find(".chart .taken")} !== null`).toBe(true);
    await poll(`${find("canvas")}.width`).not.toBe(300);
    if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/${name}-${shot}.png`, await browser.screenshot());
  }

  const game = site.start(["mines", "field.txt", "--inspect"]);
  await browser.open(await addressOf(game));
  await game.say("u a2");
  await showsMove("uncover A2", "served");
  game.child.stdin.end();
  await poll(`${find("#status")}.textContent`).toBe("The program has closed");

  await browser.open(site.linkTo("field.txt"));
  await click(".switch");
  await poll(`${find("#status")}?.textContent`).toBe("Live");
  await click('[aria-label^="B2,"]');
  await showsMove("uncover B2", "beside");
});
