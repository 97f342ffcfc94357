import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { sandbox } from "../support/cli.js";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ["--disable-background-networking"],
});
afterAll(() => browser.close());

/** The Stately inspector's side of the handshake, as `createBrowserReceiver` in the package makes it. */
const STAND_IN = `<script>
  window.received = [];
  addEventListener("message", ({ data }) => typeof data.type === "string" && typeof data._version === "string" && received.push(data));
  opener.postMessage({ type: "@statelyai.connected" }, "*");
</script>`;

async function watch(box, args) {
  const game = box.start([...args, "--inspect"]);
  await game.until(({ stderr }) => /http:\S+\n/.test(stderr));
  const address = /http:\S+/.exec(game.seen.stderr)[0];
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  // Whatever is asked of another host is answered here, so no request leaves the machine.
  const outside = [];
  await context.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body: STAND_IN });
    },
  );
  const openTab = async () => {
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
  return { game, context, outside, openTab };
}

const soon = (read) => expect.poll(read, { timeout: 15_000 });
const lit = (page, machine) =>
  page.$$eval(`[data-machine="${machine}"] .active`, (all) => all.map((each) => each.dataset.state));
const taken = (page, machine) =>
  page.$$eval(`[data-machine="${machine}"] .taken text`, (all) => all.map((each) => each.textContent).join(" "));
const shown = (page) => Promise.all(["#charts", "#board", "#events", "#context"].map((part) => page.innerHTML(part)));

test("the highlight follows the game, a past event shows its moment, and a late tab shows the same", async () => {
  const { game, openTab, outside } = await watch(sandbox(), ["--starters"]);
  const page = await openTab();
  await soon(() => lit(page, "menu")).toEqual(["menu", "menu.choosing"]);
  for (const line of ["3", "1", "a,g"]) await game.say(line);
  await soon(() => lit(page, "shipsPrompts")).toContain("shipsPrompts.awaitingMark");
  expect(await taken(page, "shipsPrompts")).toBe("line [isCell] / keepCell");
  await game.say("s");
  await soon(() => page.textContent("#board")).toContain("a   S . ?");
  await soon(() => taken(page, "session")).toBe("command / record");
  await soon(() => lit(page, "selection")).toContain("selection.solving");
  expect(await lit(page, "session")).toEqual(["session", "session.playing", "session.playing.active"]);

  const late = await openTab();
  const [, ...panels] = await shown(page);
  await soon(async () => (await shown(late)).slice(1)).toEqual(panels);
  for (const machine of ["menu", "selection", "session", "shipsPrompts"]) {
    await soon(() => Promise.all([lit(late, machine), taken(late, machine)])).toEqual([
      await lit(page, machine),
      await taken(page, machine),
    ]);
  }

  await late.click('#events button:has-text("a,g")');
  expect(await lit(late, "shipsPrompts")).toContain("shipsPrompts.awaitingMark");
  expect(await late.textContent("#board")).toContain("a   ? . ?");
  await late.click("#live");
  expect(await late.textContent("#board")).toContain("a   S . ?");
  expect(outside).toEqual([]);
});

test("a puzzle's name is text on the page", async () => {
  const box = sandbox();
  const name = '<img src="x"><b>bold</b>';
  box.write("named.json", JSON.stringify({ game: "mines", name, layout: ["*.."] }));
  const page = await (await watch(box, ["mines", "named.json"])).openTab();
  await soon(() => page.textContent("#name")).toBe(name);
  expect(await page.locator("img, aside b").count()).toBe(0);
});

test("one click sends the definitions, the past and the live events to the Stately inspector", async () => {
  const { game, context, openTab, outside } = await watch(sandbox(), ["mines", "field.txt"]);
  const page = await openTab();
  // More than the 200 events after which the package's own buffer forgets the definitions.
  game.child.stdin.write("f a1\n".repeat(100));
  await soon(() => page.textContent("#context")).toContain('"steps": 100');
  expect(await page.textContent("header")).toContain("https://stately.ai/inspect");
  expect(outside).toEqual([]);

  const [stately] = await Promise.all([context.waitForEvent("page"), page.click("#stately")]);
  await stately.waitForLoadState();
  const received = () => stately.evaluate(() => window.received);
  await soon(async () => (await received()).filter(({ definition }) => definition).map(({ name }) => name)).toEqual([
    "session",
    "minesPrompts",
  ]);
  game.child.stdin.write("q\n");
  await soon(async () => (await received()).map(({ snapshot }) => snapshot?.value)).toContain("gaveUp");
  expect(outside).toEqual(["https://stately.ai/inspect"]);
});

test("a saved log is watched going through the machines", async () => {
  const { game, openTab } = await watch(sandbox(), ["replay", "ships-v1.jsonl"]);
  const page = await openTab();
  await game.closed;
  await soon(() => page.textContent("#status")).toBe("The game has ended");
  await soon(() => lit(page, "session")).toContain("session.complete");
  expect(await page.textContent("#board")).toContain("a   o . . ^ . o   3");
});
