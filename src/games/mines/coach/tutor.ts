import type { Deadline } from "../../common/deadline.js";
import { centreOf } from "../../common/grid.js";
import type { Drill, Tutor } from "../../contract/tutor.js";
import { type Layout, type MinesView, positionView } from "../rules/puzzle.js";
import type { MinesMove, MinesTypes } from "../rules/types.js";
import { briefly } from "../solver/certain.js";
import type { MinesStep } from "../techniques/step.js";
import { assess } from "./assess.js";
import { drill, drillOf, hintIn } from "./drills.js";
import { cellsClaimed } from "./judge.js";
import { Knowledge } from "./knowledge.js";
import { boardOf, trustMarks, withoutMarks } from "./marks.js";
import { stepsTo } from "./search.js";
import { Walkthrough } from "./walkthrough.js";

const PRIMER: Layout = {
  game: "mines",
  name: "first lesson",
  layout: ["....*.", "......", "......", ".....*", ".**..."],
  start: [2, 3],
};
/** The first lesson's rules: one for each step that the hints take through its board. */
const PRIMER_RULES = [
  "Mines hide under some of the covered cells. A number counts the mines in the eight cells around it. Find a 1 that touches only one covered cell, and flag that cell as a mine.",
  "Once a number touches all its mines, its other neighbours are safe. Find a 1 beside the flag, and uncover a cell next to it. Uncovering a mine loses the game.",
  "Each cell that you uncover shows a new number, and a 0, which may be left blank, opens its neighbours by itself. Find another 1 with one covered cell left, and flag it.",
  "One mine counts for every number that touches it. Use the new flag to uncover a safe cell. Or chord: choose a number that has all its flags, and the rest around it are uncovered.",
  "Larger numbers work the same way. Find a 2 with only two covered cells around it, and flag one of them.",
  "You win when every mine is flagged and every other cell is uncovered. Uncover the last cell.",
];

/**
 * What the player saw, with only the marks that the numbers bear out. The step asked for is the one that refutes their
 * move, or else the nearest to it. Fast players leave mines unflagged on purpose, so that one leads to a safe cell.
 */
function drillAt(view: MinesView, deadline: Deadline, move?: MinesMove): Drill<MinesTypes> | undefined {
  if (!view.laid) return undefined;
  const cells = move ? cellsClaimed(view, move) : [];
  const { deducer } = trustMarks(withoutMarks(view, cells), deadline);
  const position = { mines: view.mines, board: boardOf(deducer.frontier, view.cells) };
  const knowledge = new Knowledge({ ...positionView(position), pencil: view.pencil }, deadline);
  const refuting = cells.flatMap((cell) => {
    const steps =
      knowledge.isMine(cell) === undefined ? stepsTo(knowledge.deducer, cell, briefly(deadline)) : knowledge.why(cell);
    const last = steps?.at(-1);
    return steps && (move?.type === "flagged" ? last?.safe : last?.mines)?.includes(cell)
      ? [knowledge.shown(steps)]
      : [];
  });
  const steps =
    refuting[0] ??
    knowledge.offer(cells[0] ?? centreOf(view), "expert", deadline) ??
    [deducer.easiest(deadline) ?? []].flat();
  return steps.length > 0 ? drillOf(position, steps) : undefined;
}

function primer(): Drill<MinesTypes>[] {
  const walkthrough = new Walkthrough(PRIMER);
  return PRIMER_RULES.map((rule) => {
    const { position } = walkthrough;
    const step = hintIn(position) as MinesStep;
    walkthrough.take(step);
    return { ...drillOf(position, [step]), rule };
  });
}

const viewOf = (puzzle: MinesTypes["file"]): MinesView =>
  positionView("layout" in puzzle ? new Walkthrough(puzzle).position : puzzle);

export const tutor: Tutor<MinesTypes> = {
  primer,
  drill,
  drillAt,
  viewOf,
  assess: (position, answer, deadline) => assess(viewOf(position), answer, deadline),
};
