// These files are as releases wrote them, and must open for good. Add to them, and never change them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseEditLog } from "../../src/events/edit/log.js";
import { parsePractice } from "../../src/events/practice/log.js";
import { depthOf } from "../../src/events/store/undo.js";
import { glyphRows, parseLog } from "../../src/index.js";

const stored = (name) => readFileSync(`fixtures/logs/${name}.jsonl`, "utf8");

test("a version 3 game replays, with its source and the places of its wasted clicks", () => {
  const { started, events, play, damage } = parseLog(stored("mines-v3"));
  expect([damage, play.status, started.source.mode, started.source.rigged]).toEqual([
    undefined,
    "won",
    "weak-guessable",
    true,
  ]);
  expect(events.filter(({ type }) => type === "wasted").map(({ cell }) => cell)).toEqual([1, undefined]);
});

test("version 2 games replay", () => {
  const [drafted, pencil] = ["ships-v2", "pencil-v2"].map((name) => parseLog(stored(name)));
  expect([drafted.damage, pencil.damage]).toEqual([undefined, undefined]);
  expect(drafted.play).toMatchObject({ status: "gave-up", steps: 5, drafts: { 21: "water" } });
  expect(depthOf(drafted.play)).toBe(2);
  expect(glyphRows(pencil.play.board)).toEqual(["*1**", "2F*1", "*1S1", "****"]);
});

test("a version 1 practice log is read", () => {
  const { events, damage } = parsePractice(stored("practice-v1"));
  expect([events.map(({ result }) => result), damage]).toEqual([["shown", "skipped"], undefined]);
});

test("a version 2 practice log gives its rating", () => {
  const { events, damage } = parsePractice(stored("practice-v2"));
  expect([events.map(({ rating }) => rating > 0), damage]).toEqual([[true, true], undefined]);
});

test("a version 1 edit log gives back its design", () => {
  const { design } = parseEditLog(stored("edits-v1")).editing;
  expect(design).toMatchObject({
    settings: { fleet: [2, 1, 1] },
    lineClues: [3, null, null, null, 2, 1, 0, 1],
    answer: ["##.#", "....", "#...", "...."],
  });
});

test("a version 2 edit log gives back its design, and what was saved of it", () => {
  const { design, kept, path } = parseEditLog(stored("edits-v2")).editing;
  expect([design.answer, design.givens[0], design.settings]).toEqual([
    ["###.", "....", "....", "...."],
    "????",
    { fleet: [3] },
  ]);
  expect([kept.givens[0], path]).toEqual(["??>?", "boat.json"]);
});
