import type { Deadline } from "../../common/deadline.js";
import { cellsWhere, glyphRows, neighbours, toCells } from "../../common/grid.js";
import { seeded } from "../../common/random.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { percent } from "../../common/words.js";
import type { Appraisal } from "../../contract/appraisal.js";
import { levelChange } from "../../contract/grade.js";
import type { Design, Feedback, Suggestion } from "../../contract/workbench.js";
import { cellName, cellNames, numberAt } from "../rules/labels.js";
import {
  COVERED,
  EXPLODED,
  FLAG,
  isOpen,
  type MinesFile,
  numbersOf,
  type Position,
  positionView,
  SAFE_MARK,
  toLayout,
} from "../rules/puzzle.js";
import { examine } from "../solver/analyse.js";
import { Frontier } from "../solver/frontier.js";
import { gradeOf } from "../solver/grade.js";
import { someLayout } from "../solver/some-layout.js";
import { layoutOf, positionOf, puzzleOf } from "./design.js";

/** How many numbers are tried in the search for one that is not needed, and how many such are graded. */
const MOST_TRIED = 60;
const MOST_GRADED = 8;

/** The covered cells, by what is certain of them. Throws a Refusal if the position is impossible. */
function certaintiesOf(position: Position, deadline: Deadline) {
  const view = positionView(position);
  const found = examine(view, deadline);
  const { safe, mines } = found;
  const settled = new Set([...safe, ...mines]);
  const open = cellsWhere(view.cells, (glyph, cell) => !isOpen(glyph) && !settled.has(cell));
  return { view, found, safe, mines, open };
}

type Certainties = ReturnType<typeof certaintiesOf>;

function appraisalOf({ view, found, mines, open }: Certainties): Appraisal {
  if (open.length > 0) return { solutions: "risks" in found || found.lacks === "count" ? "several" : "unknown" };
  const isMine = new Set(mines);
  return { solutions: "one", solution: toLayout(view, (cell) => isMine.has(cell)) };
}

export function appraise(puzzle: MinesFile, deadline: Deadline): Appraisal {
  if ("layout" in puzzle) return { solutions: "one", solution: puzzle.layout, ...gradeOf(puzzle, deadline) };
  // Two layouts are far quicker to find than all are to count.
  const [one, other] = [1, 2].map((seed) => someLayout(Frontier.of(positionView(puzzle)), seeded(seed), deadline));
  const solution = puzzle.solution ?? one ?? other;
  if (one && other && `${one}` !== `${other}`) return { solutions: "several", solution };
  const certainties = attempt(() => certaintiesOf(puzzle, deadline));
  if (certainties instanceof Refusal) return { solutions: "none", cause: certainties.message };
  const appraisal = appraisalOf(certainties);
  return { ...appraisal, ...(appraisal.solutions === "one" ? gradeOf(puzzle, deadline) : { solution }) };
}

/** The number that touches the most cells that are still open. */
function bestToAdd({ view, open }: Certainties, answer: readonly string[]): Suggestion | undefined {
  const [numbers, isUnsettled] = [numbersOf(layoutOf(answer)), new Set(open)];
  const reach = (cell: number) => [cell, ...neighbours(view, cell)].filter((each) => isUnsettled.has(each)).length;
  const options = cellsWhere(
    numbers,
    (number, cell) => number !== EXPLODED && !isOpen(view.cells[cell]) && reach(cell) > 0,
  );
  if (options.length === 0) return undefined;
  const cell = options.reduce((best, each) => (reach(each) > reach(best) ? each : best));
  return { cell, glyph: numbers[cell], text: `Add the ${numbers[cell]} at ${cellName(view, cell)}.` };
}

/** A number whose loss keeps the level, or else the first that can go at all. */
function bestToDrop(design: Design, { view }: Certainties, deadline: Deadline): Suggestion | undefined {
  const levelOf = (each: Design) => gradeOf(puzzleOf(each), deadline)?.difficulty;
  const before = levelOf(design);
  const suggestions: Suggestion[] = [];
  for (const cell of cellsWhere(view.cells, isOpen).slice(0, MOST_TRIED)) {
    if (deadline() || suggestions.length === MOST_GRADED) break;
    const without = { ...design, givens: glyphRows({ ...view, cells: toCells(design.givens).with(cell, COVERED) }) };
    if (certaintiesOf(positionOf(without), deadline).open.length > 0) continue;
    const after = levelOf(without);
    suggestions.push({ cell, glyph: COVERED, text: `Drop ${numberAt(view, cell)}: ${levelChange(before, after)}.` });
    if (!before || after === before) return suggestions.at(-1);
  }
  return suggestions[0];
}

function whatIsSafe({ view, found, safe }: Certainties): string | undefined {
  if (safe.length > 0) return `Safe: ${cellNames(view, safe)}.`;
  if (!("risks" in found))
    return found.lacks === "count" ? "Nothing is safe, unless the count of mines says more." : undefined;
  const best = found.best();
  return (
    best && `Nothing is safe. The best guess is ${cellName(view, best.cell)}, with a risk of ${percent(best.risk)}.`
  );
}

export function feedbackOn(design: Design, deadline: Deadline): Feedback {
  const { answer } = design;
  const position = positionOf(design);
  const certainties = attempt(() => certaintiesOf(position, deadline));
  if (certainties instanceof Refusal) return { solutions: "none", cause: certainties.message, open: [] };
  const { safe, mines, open } = certainties;
  const appraisal = appraisalOf(certainties);
  return {
    ...appraisal,
    open,
    isOpenExact: appraisal.solutions === "several",
    ghosts: [...safe.map((cell) => [cell, SAFE_MARK] as const), ...mines.map((cell) => [cell, FLAG] as const)],
    remark: answer || open.length + safe.length === 0 ? undefined : whatIsSafe(certainties),
    suggestion:
      open.length === 0 ? bestToDrop(design, certainties, deadline) : answer && bestToAdd(certainties, answer),
  };
}
