import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DESKTOP, staticSite, visitor } from "../support/site.js";

test("on a phone: a puzzle is typed in, survives a reload, gives a hint, and is played, shared and saved", async () => {
  const site = await staticSite();
  const { page, tap, press, shows, holds, looksRight } = await (await visitor()).open(`${site.address}#/edit/ships`);
  await shows("Copy a puzzle in");
  await looksRight("editor-phone-blank");
  await press("Size 10x10");
  await page.getByRole("textbox").fill("6x99");
  await press("Set");
  await shows(/limit/);
  await looksRight("editor-phone-size");
  await page.getByRole("textbox").fill("6x6");
  await press("Set");
  for (const tally of "32035") await press(tally);
  await press("Go back and erase");
  for (const tally of "11313021") await press(tally);
  await shows("Several solutions");
  await looksRight("editor-phone-typing");
  await tap("aH");
  await press("water");
  await holds("aH", "water, given");

  await page.reload();
  await holds("aH", "water, given");
  await press("Undo");
  await shows("Several solutions");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  while (!/One solution/.test(await page.locator(".words").innerText())) {
    await press("Add");
    await shows(/^(One solution|Several)/m);
  }
  await press("Hint");
  await shows(/^Hide the hint/m);
  await shows(/water/);
  await looksRight("editor-phone-hint");
  await press("Hide the hint");

  await press("Play");
  await shows("0:0");
  await press("Edit");
  await press("Share");
  const link = await page.getByLabel("The link").inputValue();
  await press("Close");
  await press("Save");
  await looksRight("editor-phone-save");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^board/ }).tap()]);
  await shows("Downloaded untitled.txt");
  for (const puzzle of [link, await file.path()])
    expect(site.json(["convert", puzzle])).toMatchObject([{ columns: [3, 2, 0, 3, 1, 1], rows: [3, 1, 3, 0, 2, 1] }]);
  await page.reload();
  await shows("One solution");
});

test("on a phone: a stroke draws a ship and a hold gives a cell; a pasted position says what is safe", async () => {
  const site = await staticSite();
  const person = await visitor();
  const { page, tap, at, touch, drag, press, shows, holds, looksRight } = await person.open(
    `${site.address}#/edit/ships`,
  );
  await press("Draw");
  await shows("Draw the answer");
  await drag("bL", "bM", "bO");
  await holds("bN", "middle of a ship, supposed");
  await press("Undo");
  await holds("bL", "unknown");
  await page.keyboard.press("r");
  await tap("dK", "eK", "fK", "hO", "hP", "eS");
  await touch("touchStart", await at("bL"));
  // Its name grows once the verdict comes, since this is the given that could be dropped.
  await page.getByRole("gridcell", { name: "bL, left end of a ship, given" }).waitFor();
  await touch("touchEnd");
  await shows(/^(One solution|Several)/m);
  await looksRight("editor-phone-drawing");

  await (await person.open(`${site.address}#/edit/ships`)).shows("Another window has unsaved edits");
  await page.bringToFront();
  await press("More");
  await looksRight("editor-phone-more");
  await page.getByRole("button", { name: /^Open/ }).tap();
  await page.getByRole("textbox").fill("no puzzle");
  await press("Open");
  await shows(/the text, line 1/);
  await looksRight("editor-phone-open");
  await page.getByRole("textbox").fill('{"game":"mines","board":["121**","*****","*****","*****"]}');
  await press("Open");
  await shows(/Editing Minesweeper\s+untitled[\s\S]*Safe: /);
  await tap("A4");
  await press("1");
  await holds("A4", "1");
  await shows(/^(Several|No) solution/m);
  await looksRight("editor-phone-mines");
  await page.setViewportSize({ width: 640, height: 360 });
  await looksRight("editor-phone-sideways");
});

test("with a mouse and keys: a dropped puzzle opens, is changed, and is saved as a picture", async () => {
  const site = await staticSite();
  const { page, at, tap, press, shows, holds, looksRight } = await (await visitor(DESKTOP)).open(
    `${site.address}#/edit/ships`,
  );
  await shows("Copy a puzzle in");
  await page.keyboard.type("12-");
  await shows("Several solutions");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "fleet.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, "XXX...\n.....X\nX....X\nX.....\n...X..\nX....X\n");
  await shows("6x6");
  const { x, y } = await at("aG");
  await page.mouse.click(x, y, { button: "right" });
  await holds("aG", "left end of a ship, given");
  await tap("bJ");
  await shows(/No solution: .*touch/);
  await page.keyboard.press("u");
  await page.keyboard.press("n");
  await page.getByRole("textbox").fill("<b>Monday");
  await page.keyboard.press("Enter");
  await shows(/<b>Monday[\s\S]*^(One solution|Several)/m);
  await looksRight("editor-desktop-drawing");
  await press("Save");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^svg/ }).click()]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^<svg.*Monday/s);

  await page.keyboard.press("q");
  await press("Discard");
  await page
    .getByRole("link", { name: /Battleships editor/ })
    .or(page.getByRole("button", { name: /Battleships editor/ }))
    .click();
  await shows("Copy a puzzle in");
});

test("on a phone: a board that grows too large to fit keeps the cursor in sight", async () => {
  const site = await staticSite();
  const { page, at, press, poll } = await (await visitor()).open(`${site.address}#/edit/ships`);
  await press("Size 10x10");
  await page.getByRole("textbox").fill("20x20");
  await press("Set");
  await poll(async () => (await at("aV")).x).toBeGreaterThan(20);
});
