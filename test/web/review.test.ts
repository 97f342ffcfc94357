import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { avf, eventsOf } from "../support/replays.js";
import { DESKTOP, servedSite, staticSite, visitor } from "../support/site.js";

const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];

test("on a phone: a loss, its summary, a reason, the timeline, playback and taking over", async () => {
  const site = await staticSite();
  writeFileSync(join(site.cwd, "six.json"), JSON.stringify({ game: "mines", layout }));
  const { page, tap, touch, press, shows, holds, cell, looksRight } = await (await visitor()).open(
    site.linkTo("six.json"),
  );
  await tap("A1", "F5", "C3", "C1");
  await press("Review");
  await shows(/Lost after 4 steps[\s\S]*The moves that matter\s+!\s+Blunder[\s\S]*Needless guess/);
  await looksRight("phone-summary");

  await page.getByRole("button", { name: /^Needless guess/ }).tap();
  await shows("Needless guess: uncover F5");
  await looksRight("phone-verdict");
  await press("Why");
  await holds("F5", "covered");
  await press("On");
  await shows(/2\/\d/);
  for (const part of [cell("A1"), cell("F6"), page.getByText(/^2\/\d/)]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(590);
  }
  await looksRight("phone-reason");
  await press("Hide");

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await touch("touchStart", { x: x + width * 0.6, y: y + 26 });
  await shows("Proved: uncover C3");
  await touch("touchMove", { x: x + 2, y: y + 40 });
  await shows("Step 0 of 4");
  await touch("touchEnd");
  await press("Play");
  await shows("The moves that matter");

  await press("Previous step");
  await press("Previous step");
  await press("More");
  await page.getByRole("button", { name: /^Take over/ }).tap();
  await shows("Undo");
  await holds("C3", "0");
});

test("with a mouse: another program's replay, its keys and a retry, and a search of the saved games", async () => {
  const site = await servedSite();
  mkdirSync(join(site.cwd, "home/logs"), { recursive: true });
  const log = readFileSync("fixtures/logs/mines-v3.jsonl", "utf8");
  for (let copy = 0; copy < 120; copy++)
    writeFileSync(join(site.cwd, "home/logs", `${copy}.jsonl`), log.replace("corner", `copy-${copy}`));
  const { page, poll, press, shows, looksRight } = await (await visitor(DESKTOP)).open(site.address);
  await press("All saved games");
  await shows(/120 saved games[\s\S]*Show more \(20 left\)/);
  await page.getByRole("searchbox").fill("won copy-119");
  await shows("1 found");
  await looksRight("desktop-saved");
  await press("copy-119");
  await shows("Mode: weak-guessable");

  const bytes = [...avf({ layout, events: eventsOf("lc lr A1; lc lr A1; lc lr F5; lc lr C3; lc lr C1") })];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "evening.avf"));
    return data;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await shows(/evening[\s\S]*The moves that matter[\s\S]*Where clicks were wasted: A1/);
  await looksRight("desktop-summary");
  await page.locator(".timeline .is-needless-guess").click();
  await shows("Needless guess: uncover F5");
  for (const key of ["ArrowRight", "l"]) await page.keyboard.press(key);
  await shows("Blunder: uncover C1");
  const cursor = () => page.getByRole("grid").getAttribute("aria-activedescendant");
  const before = await cursor();
  await page.getByRole("grid").focus();
  await page.keyboard.press("ArrowUp");
  await poll(cursor).not.toBe(before);
  await press("Retry");
  await shows("Try it again");
  await page.goBack();
  await shows("The moves that matter");
});
