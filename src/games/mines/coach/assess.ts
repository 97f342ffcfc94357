import type { Deadline } from "../../common/deadline.js";
import { neighbours } from "../../common/grid.js";
import { seeded } from "../../common/random.js";
import { percent } from "../../common/words.js";
import type { Assessment, Finding } from "../../contract/tutor.js";
import { cellName, cellNames } from "../rules/labels.js";
import { COVERED, FLAG, isOpen, MINE, type MinesView, SAFE_MARK } from "../rules/puzzle.js";
import { analyse } from "../solver/analyse.js";
import type { Frontier } from "../solver/frontier.js";
import { someLayout } from "../solver/some-layout.js";
import type { MinesStep } from "../techniques/step.js";
import { ghostsOf, settledIn } from "../techniques/step.js";
import { argumentOf } from "./argument.js";
import { trustMarks, withoutMarks } from "./marks.js";
import { stepsTo } from "./search.js";

/** Marks the answer to a drill: any cell that is proved will do. */
export function assess(view: MinesView, { cell, value }: Finding, deadline: Deadline): Assessment {
  const [glyph, name, isMine] = [view.cells[cell], cellName(view, cell), value === "mine"];
  if (isOpen(glyph)) return { isProved: false, text: `${name} is already uncovered.` };
  if (glyph === (isMine ? FLAG : SAFE_MARK)) return { isProved: false, text: `${name} is already marked so.` };
  const { deducer } = trustMarks(withoutMarks(view, [cell]), deadline);
  // A learner may know no pattern yet, so single numbers are used wherever they will do.
  const settles = (step: MinesStep) => settledIn(step).includes(cell);
  const steps = deducer.argue(settles, deducer.frontier.numbers, "easy", deadline) ?? stepsTo(deducer, cell, deadline);
  if (!steps) return { isProved: false, ...whyUnproved(view, deducer.frontier, cell, isMine, deadline) };
  const isProved = steps[steps.length - 1].mines.includes(cell) === isMine;
  return { isProved, ...argumentOf(view, steps) };
}

/** Shows that the numbers beside the cell can be met with it the other way. */
function whyUnproved(view: MinesView, frontier: Frontier, cell: number, isMine: boolean, deadline: Deadline) {
  const name = cellName(view, cell);
  const risk = analyse(view, deadline)?.risks[cell] ?? undefined;
  const guess = `${name} would be a guess${risk === undefined ? "" : `: its chance of a mine is ${percent(risk)}`}.`;
  const pointedAt = (text: string) => ({ text, frames: [{ text, clash: [cell] }] });
  const numbers = neighbours(view, cell).filter((other) => isOpen(view.cells[other]));
  if (numbers.length === 0) return pointedAt(`${guess} No number touches it.`);
  const cells = [...new Set(numbers.flatMap((number) => neighbours(view, number)))].filter(
    (other) => view.cells[other] === COVERED,
  );
  frontier.prove(frontier.spotOf(cell), !isMine);
  const layout = someLayout(frontier, seeded("another way"), deadline)?.join("");
  if (!layout) return pointedAt(guess);
  const mines = cells.filter((other) => layout[other] === MINE);
  const safe = cells.filter((other) => !mines.includes(other));
  const could = `${guess} The numbers that it touches could just as well have`;
  const way = `${mines.length === 1 ? "a mine" : "mines"} at ${cellNames(view, mines)}${isMine ? ` and none at ${name}` : ""}`;
  const frame = {
    text: `${could} their mines as drawn.`,
    clash: [cell],
    lit: numbers,
    ghosts: ghostsOf({ safe, mines }),
  };
  return { text: `${could} ${way}.`, frames: [frame] };
}
