import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { expect, test } from "vitest";
import { carryOut, formatEvents, mines, newLog, playOf, ships } from "../../src/index.js";
import { DESKTOP, servedSite, staticSite, visitor } from "../support/site.js";

const nameOf = (game, { position }, cell) => game.look.labels.cell(game.tutor.viewOf(position), cell);

/** Marks a cell in the way that the page says to. */
async function mark({ tap, touch, at }, name, words) {
  if (!words.includes("Press and hold")) return tap(...(words.includes("twice") ? [name, name] : [name]));
  await touch("touchStart", await at(name));
  await wait(600);
  await touch("touchEnd");
}

async function takeFirstLesson(person, game) {
  const { page, shows, press, looksRight } = person;
  for (const [step, drill] of game.tutor.primer().entries()) {
    await shows(`step ${step + 1} of`);

    const words = page.getByRole("region", { name: "What is said" });
    expect(await words.innerText()).not.toMatch(/\b(keys?|arrows|enter|click)\b/i);
    expect
      .soft(await words.evaluate((box) => box.scrollHeight - box.clientHeight), `step ${step + 1} fits`)
      .toBeLessThan(8);
    if (step === 0) await looksRight(`phone-${game.name}-lesson`);
    await mark(person, nameOf(game, drill, drill.cells[0].cell), await words.innerText());
    await shows("Right.");
    if (step === 0) await looksRight(`phone-${game.name}-right`);
    await press("Next");
  }
  await shows("Those are all the rules");
  await looksRight(`phone-${game.name}-end`);
  await press("Play a first game");
  await shows("Undo");
}

test("a newcomer on a phone goes from the home to a lesson, a game, its review and a drill of their mistake", async () => {
  const site = await servedSite();
  const person = await (await visitor()).open(site.address);
  const { page, tap, press, shows, looksRight } = person;
  await press("Learn to play Minesweeper");
  await takeFirstLesson(person, mines);

  // The board is a fresh one, so the player simply uncovers until a mine is hit.
  await tap("E5");
  const covered = page.getByRole("gridcell", { name: /, covered/ });
  await person.poll(() => covered.count()).toBeLessThan(81);
  while (!(await page.getByRole("button", { name: "Review" }).isVisible()))
    await tap((await covered.first().getAttribute("aria-label")).split(",")[0]);
  await press("Review");
  await shows("The moves that matter");
  await press("Retry");
  await shows("Find the step that you missed");
  await looksRight("phone-retry");
  await press("Leave");
  await shows(/Step \d+ of/);

  await press("Home");
  await press("Practise your mistakes");
  await shows("No mistake is due yet");
  await looksRight("phone-offer");
  await press("Practise now");
  await shows(/You made a .* here/);
  const [{ row, column, value }] = site.json(["learn", "--mistakes"])[0].cells;
  await press(value === "mine" ? "Flag" : "Uncover");
  await tap(`${"ABCDEFGHI"[row]}${column + 1}`);
  await shows(/Right\.[\s\S]*Your move was/);
  await looksRight("phone-mistake");
});

test("on a phone a tap cycles, and in a drill the mark waits however long the player takes", async () => {
  const site = await staticSite();
  const person = await (await visitor()).open(`${site.address}#/learn/ships`);
  const { page, tap, press, shows, looksRight } = person;
  await takeFirstLesson(person, ships);

  await page.goto(`${site.address}#/learn`);
  await shows(/Battleships: first lesson\s+done/);
  await looksRight("phone-lessons");
  await press("Battleships trainer");
  await shows("your rating 1000");
  const name = (
    await page
      .getByRole("gridcell", { name: /unknown/ })
      .first()
      .getAttribute("aria-label")
  ).split(",")[0];
  await tap(name);
  await wait(1000);
  await tap(name);
  await person.poll(() => person.cell(name).getAttribute("aria-label")).not.toMatch(/unknown|water/);
  await looksRight("phone-trainer");
  await press("Answer");
  await shows(/Your rating went from 1000/);
  await looksRight("phone-verdict");
});

test("with a mouse: a lesson, its example and a drill, and then the progress that stats shows too", async () => {
  const site = await servedSite();
  const folder = join(site.env.BATTLESWEEPER_HOME, "logs");
  mkdirSync(folder, { recursive: true });
  for (const [index, row] of ["*.*.....", ".*.*....", "*..*....", "*...*..."].entries()) {
    const log = newLog(
      mines,
      { game: "mines", name: "row", layout: [row, "........", "........"], start: [2, 0] },
      new Date(index),
    );
    const moves = [...row].map((glyph, cell) => ({ command: { type: glyph === "*" ? "flag" : "uncover", cell } }));
    let play = playOf(log);
    const events = moves.flatMap((move, step) => {
      const done = carryOut(play, [move], (step + 1) * (900 - 100 * index));
      play = done.play;
      return done.events;
    });
    writeFileSync(join(folder, `${index}.jsonl`), formatEvents([log.started, ...events]));
  }
  site.run(["learn", "mines", "--mixed"], "show\nshow\nshow\nq\n");

  const { page, press, shows, looksRight } = await (await visitor(DESKTOP)).open(site.address);
  await press("Lessons and drills");
  await shows("Start here");
  await looksRight("desktop-lessons");
  await page.getByRole("button", { name: "Minesweeper" }).click();
  await press("1-2-1 pattern");
  await shows("Worked example");
  expect(page.url()).toMatch(/#\/learn\/1-2-1$/);
  await looksRight("desktop-lesson");
  await press("Worked example");
  await shows("1/");
  await looksRight("desktop-example");
  await press("Drills");
  await shows("drill 1");
  await page.keyboard.press("Enter");
  await press("Hint");
  await press("Show");
  await shows("The easiest step");
  await looksRight("desktop-drill");

  await press("Home");
  await press("Progress");
  await shows(/The trainer[\s\S]*3 drills[\s\S]*Records[\s\S]*4\/4[\s\S]*3BV\/s[\s\S]*Techniques[\s\S]*1-2-1/);
  const [{ trendMistakes }] = site.json(["stats"]);
  expect(await page.getByRole("img", { name: `Mistakes, oldest first: ${trendMistakes.join(", ")}` }).count()).toBe(1);
  await looksRight("desktop-progress");
  await page.setViewportSize({ width: 360, height: 640 });
  await looksRight("phone-progress");
});
