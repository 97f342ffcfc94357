import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  causesOf,
  cells,
  charted,
  chosen,
  flags,
  goesOn,
  inSight,
  lit,
  measureLayout,
  noteFirstRow,
  panes,
  playShips,
  row,
  running,
  soon,
  status,
  texts,
  titleAt,
  watch,
  watchGame,
  watchReplay,
} from "../support/browser.js";
import { sandbox, typed } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

test("a row is one stimulus, and holds what it caused in causal order", async () => {
  const { page, outside } = await playShips(["a,g", "s", "q"]);
  const titles = await texts(page, ".title b");
  expect(titles.filter((title) => title.startsWith("line"))).toEqual(
    ["3", "1", "a,g", "s", "q"].map((line) => `line "${line}"`),
  );
  expect(titles.at(-1)).toBe('line "q"');

  // Each actor's reaction is nested in the one that set it going.
  expect(await causesOf(page, "menu")).toEqual(["shipsPrompts", "session", "selection", "menu"]);
  expect(await page.textContent("[aria-selected=true]")).toMatch(
    /✓isQuit.*giveUp.*logged gave-up.*→ gaveUp.*session done.*selection done/,
  );
  expect(outside).toEqual([]);
});

test("every moment that can be chosen really occurred", async () => {
  const { page, game } = await playShips(["a,g", "s", "q"]);
  expect(await running(page)).toEqual(["menu"]);
  expect(await page.textContent("[data-actor=session]")).toMatch(/gaveUp ended/);
  expect(await cells(page)).toMatch(/^o\.\.\^\.o/);

  await row(page, 'line "a,g"').click();
  await soon(() => lit(page)).toContain("shipsPrompts.awaitingMark");
  expect(await running(page)).toEqual(["menu", "selection", "session", "shipsPrompts"]);
  expect(await cells(page)).toMatch(/^\?\.\?/);
  expect(await texts(page, ".log-pane b")).toEqual([]);

  await row(page, 'line "s"').click();
  await soon(() => cells(page)).toMatch(/^S\.\?/);
  expect(await texts(page, ".log-pane .new b")).toEqual(["ship at aG"]);
  expect(await texts(page, ".change")).toContain("session.play.steps 0 → 1");

  await page.keyboard.press("Home");
  for (const title of await texts(page, ".title b")) {
    await soon(() => chosen(page)).toBe(title);
    const isChoosing = (await page.textContent("[data-actor=menu] .active")) === "choosing";
    expect(isChoosing && (await running(page)).includes("session"), title).toBe(false);
    await page.keyboard.press("ArrowDown");
  }

  await page.keyboard.press("Escape");
  game.child.stdin.write("3\n");
  await soon(() => texts(page, ".actors-pane b")).toEqual(["menu", "selection"]);
  expect(await page.textContent(".board-pane")).toContain("No board is on show");
});

test("on the full screen, the board is shown only while the player sees it", async () => {
  const game = fullScreen(["play", "field.txt", "--inspect"]);
  const page = await (await watchGame(game)).openTab();
  const board = () => page.textContent(".board-pane");
  await soon(() => running(page)).toEqual(expect.arrayContaining(["screen", "lobby", "session"]));
  game.press("f");
  await soon(() => flags(page)).toBe(1);
  game.press("p");
  await soon(board).toContain("Paused");
  expect(await page.locator(".board-pane canvas").count()).toBe(0);
  game.press("p", "G", "y");
  await soon(board).toContain("You gave up");
  game.press("v");
  await soon(() => running(page)).toContain("replay");
  await page.click("[data-actor=replay]");
  await soon(() => texts(page, ".context-pane p")).toContain("step 1");
  game.press("q");
  await soon(() => running(page)).toEqual(["screen", "lobby", "result"]);
  expect(await board()).toContain("You gave up");
  game.press("n");
  await soon(() => running(page)).toContain("picker");
  expect(await board()).toContain("No board is on show");
});

test("the chart follows the action unless it is pinned, and pans and zooms", async () => {
  const { page, game } = await playShips(["a,g"]);
  await soon(() => texts(page, ".chart .taken text")).toContain("line [isCell]");
  game.child.stdin.write("s\n");
  await soon(() => charted(page)).toBe("session");
  await page.click("[data-actor=menu]");
  game.child.stdin.write("a,i\n");
  await row(page, 'line "a,i"').waitFor();
  await soon(() => lit(page)).toEqual(["menu", "menu.selecting"]);

  const box = () => page.locator("svg.chart").boundingBox();
  const opened = await box();
  for (const _ of [1, 2, 3]) await page.getByLabel("Zoom in").click();
  const zoomed = await box();
  expect(zoomed.width / opened.width).toBeCloseTo(1.25 ** 3, 1);
  await page.mouse.move(800, 300);
  await page.mouse.down();
  await page.mouse.move(760, 280, { steps: 2 });
  await page.mouse.up();
  expect(await box()).toMatchObject({ x: expect.closeTo(zoomed.x - 40, 0), y: expect.closeTo(zoomed.y - 20, 0) });

  await page.click("#pin");
  await soon(() => charted(page)).toBe("shipsPrompts");
});

test.each([
  [1366, "light"],
  [800, "dark"],
])("at %i px, in the %s theme, everything is in view and no text is under 11 px", async (width, colorScheme) => {
  const options = { viewport: { width, height: 768 }, colorScheme };
  for (const start of [() => watch(sandbox(), ["--starters"], options), () => watchReplay(400, options)]) {
    const page = await (await start()).openTab();
    await page.waitForSelector("svg.chart .active");
    await page.getByRole("listbox").hover();
    await page.mouse.wheel(0, -1);
    await page.waitForSelector("#live");
    const seen = await page.evaluate(measureLayout);
    expect(seen).toMatchObject({
      page: [width, 768],
      overflowing: [],
      showsActiveState: true,
      isDark: colorScheme === "dark",
    });
    expect(seen.leastText).toBeGreaterThan(10.99);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    await page.close();
  }
});

test("a replay starts once its chart is drawn, and choosing or scrolling holds the view", async () => {
  const { openTab, context } = await watchReplay(450);
  await context.addInitScript(noteFirstRow);
  const page = await openTab();
  await row(page, "Step 40: flag B10").waitFor();
  expect(await page.evaluate(() => window.wasDrawnFirst)).toBe(true);

  const list = page.getByRole("listbox");
  const scrolled = () => list.evaluate(({ scrollTop }) => scrollTop);
  const { x, y } = await list.boundingBox();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.move(x + 52, y + 50);
  const aimedAt = await titleAt(page, x + 52, y + 50);
  await page.waitForTimeout(250);
  await page.mouse.down();
  await page.mouse.up();
  await goesOn(page);
  expect(await chosen(page)).toBe(aimedAt);
  expect(await flags(page)).toBe(Number(/\d+/.exec(aimedAt)));

  await page.keyboard.press("End");
  await soon(() => status(page)).toBe("Live");
  await page.mouse.wheel(0, -5000);
  await soon(scrolled).toBe(0);
  await soon(() => status(page)).toMatch(/^Held/);
  await goesOn(page);
  expect(await scrolled()).toBe(0);
});

test("keys and the slider move through a replay's steps, and the list is one tab stop", async () => {
  const { game, openTab } = await watchReplay(12);
  const page = await openTab();
  await game.closed;
  await soon(() => status(page)).toBe("The program has closed");
  expect(await flags(page)).toBe(12);

  await page.getByRole("listbox").focus();
  for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await soon(() => chosen(page)).toBe("Step 2: flag A2");
  expect(await texts(page, ".log-pane b")).toEqual(["flag A1", "flag A2"]);
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.type)).toBe("range");
  await page.getByRole("slider").fill("7");
  await soon(() => flags(page)).toBe(7);
  await page.keyboard.press("Escape");
  await soon(() => flags(page)).toBe(12);
});

test("the page says when the chosen moment has left the backlog, and that the program has closed", async () => {
  const { game, openTab } = await watch(sandbox(), ["mines", "field.txt"]);
  const page = await openTab();
  game.child.stdin.write(typed("f a1"));
  await row(page, 'line "f a1"').click();
  game.child.stdin.end(typed("f a1") + typed("what").repeat(2100));
  await soon(() => status(page)).toBe("This moment has left the backlog. The program has closed");
  expect(await flags(page)).toBe(1);
  await page.click("#live");
  await soon(() => status(page)).toBe("The program has closed");
  expect(await flags(page)).toBe(0);
});

test("a seventh tab is live and shows what the first does, and an address with no token is explained", async () => {
  const { page, game, openTab, address } = await playShips(["a,g"]);
  for (let tab = 2; tab < 7; tab++) await openTab();
  const late = await openTab();
  game.child.stdin.write("s\n");
  for (const tab of [page, late]) await row(tab, 'line "s"').waitFor();
  expect(await panes(late)).toEqual(await panes(page));
  await late.goto(new URL("/", address).href);
  expect(await late.textContent("body")).toContain('printed after "Inspector:"');
});

test("a puzzle's name and a typed line are text on the page", async () => {
  const box = sandbox();
  const name = '<img src="x"><u>under</u>';
  box.write("named.json", JSON.stringify({ game: "mines", name, layout: ["*.."] }));
  const { game, openTab } = await watch(box, ["mines", "named.json"]);
  const page = await openTab();
  game.child.stdin.write(typed("<u>typed</u>"));
  await soon(() => chosen(page)).toBe('line "<u>typed</u>"');
  expect(await page.textContent(".board-pane h2")).toContain(name);
  expect(await page.locator("img, u").count()).toBe(0);
});

test("a button sends the definitions, the past and the live events to the Stately inspector", async () => {
  const { game, context, openTab, outside } = await watch(sandbox(), ["mines", "field.txt"]);
  const page = await openTab();
  // More than the 200 events after which the package's own buffer forgets the definitions.
  game.child.stdin.write("f a1\n".repeat(100));
  await soon(() => texts(page, ".line span")).toContain("100");
  await page.click("#share");
  expect(await page.innerText("#consent")).toContain("https://stately.ai/inspect");
  expect(outside).toEqual([]);

  const [stately] = await Promise.all([context.waitForEvent("page"), page.click("#stately")]);
  await stately.waitForLoadState();
  const received = () => stately.evaluate(() => window.received);
  const machines = async () => (await received()).filter(({ definition }) => definition);
  await soon(async () => (await machines()).map(({ name }) => name).slice(-2)).toEqual(["session", "minesPrompts"]);
  const [session, prompts] = (await machines()).slice(-2);
  expect(prompts.parentId).toBe(session.sessionId);
  expect(JSON.parse(session.definition).states).toHaveProperty("gaveUp");
  game.child.stdin.write("q\n");
  await soon(async () => (await received()).map(({ snapshot }) => snapshot?.value)).toContain("gaveUp");
  expect(outside).toEqual(["https://stately.ai/inspect"]);
});

test("the editor's drawn ships are on the board, and the chart stays on the state that the keys move", async () => {
  const game = fullScreen(["edit", "--size", "6x6", "--inspect"]);
  const page = await (await watchGame(game, { viewport: { width: 800, height: 600 } })).openTab();
  await game.shows("Editing");
  game.press("tab", "space");
  await soon(() => texts(page, ".log-pane b")).toContain("drawn");
  expect(await cells(page)).toMatch(/o/);
  await soon(() => lit(page)).toContain("editor.open.feedback.ready");
  await soon(async () => `${await inSight(page)}`).toMatch(/\bdraw\b/);

  await page.getByLabel("State", { exact: true }).selectOption("editor.open.hint.thinking");
  expect(await page.textContent("#about")).toContain("from the givens alone");
});

test("a game that was only looked at shows no line, since it has no log", async () => {
  const game = fullScreen(["play", "field.txt", "--inspect"]);
  const page = await (await watchGame(game)).openTab();
  await game.shows("flag");
  game.press("p");
  await soon(() => page.textContent("[aria-selected=true]")).toContain("waiting paused");
  expect(await texts(page, ".log-pane b")).toEqual([]);
  game.press("p", "f");
  await soon(() => texts(page, ".log-pane b")).toEqual(["paused", expect.stringMatching(/^flag/)]);
});

test("a drill's answer is drawn, its result is logged, and the chart stays on its verdict", async () => {
  const game = fullScreen(["learn", "tally", "--seed", "1", "--inspect"]);
  const page = await (await watchGame(game)).openTab();
  await game.shows("worked example");
  game.press("n");
  await game.shows("drill 1");
  await soon(() => running(page)).toContain("drill");
  const before = await cells(page);
  const [{ row: down, column, value }] = game.json(["learn", "tally", "--seed", "1", "--count", "1"])[0].cells;
  const walk = [
    ...Array(8).fill("up"),
    ...Array(8).fill("left"),
    ...Array(down).fill("down"),
    ...Array(column).fill("right"),
  ];
  game.press(...walk, value[0]);
  await soon(() => texts(page, ".log-pane b")).toEqual(["drilled"]);
  const answered = 8 * down + column;
  expect([before[answered], (await cells(page))[answered]]).toEqual(["?", expect.stringMatching(/[^?]/)]);
  expect(await charted(page)).toBe("drill");
  await soon(() => inSight(page)).toContain("right");
});
