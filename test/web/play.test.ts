import { expect, test } from "vitest";
import { DESKTOP, PHONE, staticSite, visitor } from "../support/site.js";

test("on a phone: a link, taps, a drag, a tally, a hint in three stages, a win and its share", async () => {
  const site = await staticSite();
  const { page, tap, at, drag, press, shows, holds, looksRight } = await (await visitor()).open(
    site.linkTo("puzzle1.txt"),
  );
  await holds("aH", "water, given");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await tap("aG");
  await holds("aG", "water");
  await tap("aG");
  await holds("aG", "ship");

  await drag("dG", "dH", "dJ");
  await holds("dI", "water");
  await press("Undo");
  await holds("dI", "unknown");
  const last = await at("dL");
  await page.touchscreen.tap(last.x + 40, last.y);
  await holds("dG", "water");

  await press("Hint");
  await shows(/Draft\s+Why/);
  await press("Why");
  await shows("Play it");
  await looksRight("phone-hint");
  await press("Play it");
  await shows("Undo");
  await looksRight("phone-ships");

  await press("Ship");
  for (const name of ["aJ", "aL", "bJ", "cG", "cH", "cJ", "eG", "eH"])
    if (/unknown/.test(await page.getByRole("gridcell", { name }).getAttribute("aria-label"))) await tap(name);
  await shows(/Congratulations! Solved in .*, with help/);
  await looksRight("phone-won");
  await press("Share your result");
  expect(await page.getByLabel("The link").inputValue()).toMatch(/^I solved Battleships .*\nhttp.*#\/p\/ships\//);
  await looksRight("phone-share");
});

test("on a phone: a hold flags, one cut short does nothing, and a pan or a pinch makes no move", async () => {
  const site = await staticSite();
  const { page, devtools, tap, at, touch, press, shows, holds, cell, looksRight } = await (await visitor()).open(
    `${site.address}#/new/mines/a?size=expert`,
  );
  await holds("I16", "covered");
  await touch("touchStart", await at("H15"));
  await holds("H15", "flag");
  await touch("touchEnd");
  // The events carry their own times, so that a busy machine cannot turn this press into a hold.
  const [timestamp, touchPoints] = [Date.now() / 1000, [await at("H14")]];
  await Promise.all([
    devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp }),
    devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.33 }),
  ]);
  await press("Flag");
  await tap("H15");
  await holds("H15", "covered");
  await press("Uncover");

  const [from, before] = [await at("I16"), await cell("I16").boundingBox()];
  await Promise.all([
    touch("touchStart", from),
    ...[20, 60, 100].map((x) => touch("touchMove", { ...from, x: from.x - x })),
  ]);
  await touch("touchEnd");
  expect((await at("I16")).x).toBeLessThan(from.x - 60);
  await touch("touchStart", { x: 100, y: 200 }, { x: 260, y: 300 });
  for (const by of [10, 20, 30]) await touch("touchMove", { x: 100 + by, y: 200 }, { x: 260 - by, y: 300 });
  await touch("touchEnd");
  expect((await cell("I16").boundingBox()).width).toBeLessThan(before.width);
  expect(await page.getByRole("gridcell", { name: /, [0-8]$/ }).count()).toBe(0);

  await tap("I16");
  await holds("I16", "0");
  await press("Odds");
  await shows("risk");
  await looksRight("phone-odds");
  await press("Hide");
  await press("Pause");
  await shows("Paused");
  expect(await page.getByRole("gridcell").count()).toBe(0);
});

test("with a mouse and keys: right flags, both buttons and the middle chord, and the terminal's keys work", async () => {
  const site = await staticSite();
  site.write("field.json", JSON.stringify({ game: "mines", layout: ["*....", ".....", "..*..", ".....", "....*"] }));
  const { page, tap, at, shows, holds, looksRight } = await (await visitor(DESKTOP)).open(site.linkTo("field.json"));
  async function click(name, ...buttons) {
    const { x, y } = await at(name);
    await page.mouse.move(x, y);
    for (const button of buttons) await page.mouse.down({ button });
    for (const button of buttons) await page.mouse.up({ button });
  }
  await tap("A2");
  await click("A1", "right");
  await holds("A1", "flag");
  await click("A2", "left", "right");
  await holds("B2", "2");
  await page.keyboard.press("u");
  await holds("B2", "covered");
  await page.evaluate(() => addEventListener("paste", () => document.body.classList.add("pasted")));
  await click("A2", "middle");
  await holds("B2", "2");
  expect(await page.locator("body.pasted").count()).toBe(0);
  for (const key of ["ArrowDown", "j", "l", "f"]) await page.keyboard.press(key);
  await holds("C3", "flag");
  await page.keyboard.press("?");
  await shows("Uncover every cell");
  await looksRight("desktop-help");
  await page.keyboard.press("Escape");
  await tap("E5");
  await shows("Boom! E5 was a mine.");
  await page.keyboard.press("u");
  await holds("E5", "covered");
  await page.keyboard.press("F2");
  await holds("A2", "covered");
});

test.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
  ["sideways", { ...PHONE, viewport: { width: 640, height: 360 } }],
])("%s: the home leads to both games at any size, and back to them", async (device, options) => {
  const site = await staticSite();
  const { page, press, shows, tap, looksRight } = await (await visitor(options)).open(site.address);
  await shows("Today's Battleships puzzle");
  await looksRight(`${device}-home`);
  await page.getByLabel("Size").first().selectOption("10x10");
  await page.getByLabel("Level").first().selectOption("hard");
  await press("Play Battleships");
  await shows("10x10 · hard");
  for (let hint = 0; hint < 5; hint++) for (const name of ["Hint", "Why", "Play it"]) await press(name);
  for (const name of ["Hint", "Why"]) await press(name);
  await looksRight(`${device}-ten`);

  await page.goBack();
  await shows("Continue Battleships");
  await page.getByLabel("Size").last().selectOption("other");
  await page.getByLabel("WIDTHxHEIGHT").fill("9x9/99");
  await press("Play Minesweeper");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("WIDTHxHEIGHT").fill("expert");
  await press("Play Minesweeper");
  await tap("I16");
  for (const name of ["Hint", "Why"]) await press(name);
  await looksRight(`${device}-expert`);
});
