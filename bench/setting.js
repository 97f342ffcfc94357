import { join } from "node:path";
import { NO_DEADLINE, Refusal, ships } from "../dist/lib/index.js";
import {
  BIN,
  check,
  converse,
  file,
  jsonLines,
  median,
  quantile,
  range,
  report,
  run,
  scratch,
  sum,
  time,
  timed,
} from "./measure.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const { workbench } = ships;

const spread = (values) =>
  `median ${time(median(values))}, p95 ${time(quantile(values, 0.95))}, slowest ${time(Math.max(...values))}`;
const givensIn = ({ givens }) => givens.join("").replaceAll("?", "").length;

for (const [what, order] of [
  ["10x10, medium", ["ships"]],
  ["8x8 and 10x10, every level", ["ships", "--size", "8x8,10x10", "--difficulty", `${LEVELS}`]],
  ["10x10, expert", ["ships", "--difficulty", "expert"]],
  ["Minesweeper on paper", ["mines", "--pencil"]],
  ["Minesweeper on paper, hard", ["mines", "--pencil", "--difficulty", "hard"]],
]) {
  const args = ["generate", ...order, "--count", "100", "--seed", "booklet", "--out", join(scratch, "booklet.pdf")];
  report(`a booklet of 100, ${what}`, time(run(args, { times: 3 }).ms));
}

const order = ["--count", "60", "--difficulty", `${LEVELS}`, "--seed", "setting", "--json"];
const puzzles = jsonLines(run(["generate", "ships", ...order]).stdout);
const pictures = puzzles.map(({ solution }) => workbench.readAnswer(solution.join("\n"), "picture"));

for (const level of [undefined, ...LEVELS]) {
  const runs = pictures.map((picture) =>
    timed(() => {
      try {
        return workbench.complete(picture, level, "", NO_DEADLINE);
      } catch (error) {
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    }),
  );
  const made = runs.flatMap(({ result }) => result ?? []);
  check(!level || made.every(({ difficulty }) => difficulty === level), "a completed puzzle has its level");
  const givens = (sum(made.map(givensIn)) / made.length).toFixed(2);
  report(
    `--from a 10x10 picture, ${level ?? "any level"}`,
    `${made.length} of ${runs.length} reached, ${givens} givens; ${spread(runs.map(({ ms }) => ms))}`,
  );
}

/** A design after each key of typing a puzzle in: the tallies one by one, and then the givens. */
function stagesOf({ solution, ...puzzle }) {
  const design = workbench.designOf(puzzle);
  const cells = [...design.givens.join("")];
  const upTo = (last) =>
    cells
      .map((glyph, cell) => (cell <= last ? glyph : "?"))
      .join("")
      .match(/.{10}/g);
  const talliesUpTo = (last) => design.lineClues.map((tally, line) => ((line + 10) % 20 <= last ? tally : null));
  return [
    ...range(20).map((last) => ({ ...design, givens: upTo(-1), lineClues: talliesUpTo(last) })),
    ...cells.flatMap((glyph, cell) => (glyph === "?" ? [] : { ...design, givens: upTo(cell) })),
  ];
}

const checking = (designs) =>
  spread(
    designs.map(
      (design) =>
        timed(
          () =>
            workbench.feedbackOn(design, NO_DEADLINE).solutions === "one" &&
            workbench.appraise(workbench.puzzleOf(design), NO_DEADLINE),
        ).ms,
    ),
  );
report("the editor's appraisal, typing in a 10x10", checking(puzzles.slice(0, 20).flatMap(stagesOf)));
report("the same, of a drawn fleet", checking(pictures.map(workbench.designOf)));
report("the same, of a finished puzzle", checking(puzzles.map(workbench.designOf)));

// On a pseudo-terminal, which `script` from util-linux provides: taking the repair, and undoing that, by turns.
const sound = workbench.complete(pictures[0], undefined, "", NO_DEADLINE);
check(givensIn(sound) > 0, "the puzzle has a given to take away");
const draft = { ...sound, givens: sound.givens.join("").replace(/[^?]/, "?").match(/.{10}/g) };
const command = `stty rows 24 cols 80; exec '${process.execPath}' '${BIN}' edit '${file("draft.json", JSON.stringify(draft))}'`;
const editor = converse("script", ["-qefc", command, "/dev/null"]);
const isFresh = (verdict) => (text) =>
  text.includes(`\x1b[1m${verdict}`) || new RegExp(`\\[3\\dm${verdict}`).test(text);
await editor.send("", isFresh("Several"));
const waits = [];
for (const turn of range(40))
  waits.push((await (turn % 2 ? editor.send("u", isFresh("Several")) : editor.send("a", isFresh("One")))).ms);
await editor.end("\x03");
report("an edit to its verdict on the screen, 10x10", spread(waits));
