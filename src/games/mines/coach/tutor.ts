import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { centreOf, glyphRows } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { pick, type Random, seeded } from "../../common/random.js";
import { LEVELS } from "../../contract/technique.js";
import type { Drill, Tutor } from "../../contract/tutor.js";
import {
  COVERED,
  FLAG,
  type Layout,
  MINE,
  type MinesView,
  numbersOf,
  type Position,
  positionView,
  SAFE_MARK,
  startField,
} from "../rules/puzzle.js";
import type { MinesMove, MinesTypes } from "../rules/types.js";
import { layMines } from "../setter/generate.js";
import { briefly } from "../solver/certain.js";
import { type Frontier, MINED, OPEN, SAFE } from "../solver/frontier.js";
import { LEVEL_RUNGS, sweeperOn } from "../solver/grade.js";
import { DEDUCTIONS } from "../techniques/index.js";
import { findingsOf, type MinesStep, type MinesTechnique, settledIn } from "../techniques/step.js";
import { group } from "../techniques/whole.js";
import { adviceFor } from "./argument.js";
import { assess } from "./assess.js";
import { yieldsToHunch } from "./hunches.js";
import { cellsClaimed } from "./judge.js";
import { Knowledge } from "./knowledge.js";
import { trustMarks, withoutMarks } from "./marks.js";
import { stepsTo } from "./search.js";
import { Walkthrough } from "./walkthrough.js";

const DRILL_BOARD = { width: 9, height: 9, mines: 15, difficulty: "random" } as const;
const MOST_LINKS = 9;
const MOST_EXTRA_MINES = 10;

type BarePosition = Pick<Position, "mines" | "board">;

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

function drillOf(position: BarePosition, steps: readonly MinesStep[]): Drill<MinesTypes> {
  const view = positionView(position);
  const advice = adviceFor(view, steps);
  const { technique } = advice;
  const cells = findingsOf(steps[steps.length - 1]).filter(({ cell }) => view.cells[cell] === COVERED);
  return { technique, position: { game: "mines", name: technique, ...position }, cells, advice };
}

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

/** A frontier's open numbers, with a mark on each cell that it has proved. */
function boardOf(frontier: Frontier, numbers: ArrayLike<string>): string[] {
  const cells = range(numbers.length).map((cell) => {
    const state = frontier.stateOf(cell);
    return state === OPEN ? numbers[cell] : state === MINED ? FLAG : state === SAFE ? SAFE_MARK : COVERED;
  });
  return glyphRows({ cells, width: frontier.width });
}

const positionOf = (frontier: Frontier, { layout }: Layout): BarePosition => ({
  mines: frontier.mines,
  board: boardOf(frontier, numbersOf(layout)),
});

const hintIn = (position: BarePosition): MinesStep | undefined =>
  trustMarks(positionView(position), NO_DEADLINE).deducer.easiest(NO_DEADLINE);

/** Each point in a game at which no easier technique has a step. A lucky uncover takes the game on from there. */
function* stallsIn(puzzle: Layout, { level, rank }: MinesTechnique, random: Random): Generator<Frontier> {
  if (level === "easy") {
    const walkthrough = new Walkthrough(puzzle);
    const nextStep = () => walkthrough.deducer.easiest(NO_DEADLINE, level);
    for (let step = nextStep(); step; step = nextStep()) {
      yield walkthrough.deducer.frontier;
      walkthrough.take(step);
    }
    return;
  }
  const { frontier, sweeper } = sweeperOn(puzzle);
  const layout = puzzle.layout.join("");
  const easier = DEDUCTIONS.filter((each) => each.level === level && each.rank < rank);
  while (!sweeper.sweepUpTo(LEVEL_RUNGS[LEVELS[LEVELS.indexOf(level) - 1]])) {
    frontier.dropSpentNumbers();
    const [step] = easier.flatMap((each) => each.find(frontier, frontier.numbers, NO_DEADLINE));
    if (!step) yield frontier;
    const safe = frontier
      .unknownSpots()
      .filter((spot) => layout[frontier.cellOf(spot)] !== MINE && frontier.isSeen(spot));
    if (step) for (const cell of settledIn(step)) frontier.prove(frontier.spotOf(cell), step.mines.includes(cell));
    else if (safe.length > 0) frontier.prove(pick(safe, random), false);
    else return;
  }
}

function drill(name: string, seed: string, index: number, deadline: Deadline): Drill<MinesTypes> {
  const technique = DEDUCTIONS.find((each) => each.name === name) ?? refuse(`${name} has no drills`);
  const random = seeded("drill", name, seed, index);
  while (!deadline()) {
    const recipe = { ...DRILL_BOARD, mines: DRILL_BOARD.mines + random(MOST_EXTRA_MINES) };
    const start = random(recipe.width * recipe.height);
    const { layout } = layMines(recipe, start, random, NO_DEADLINE);
    const puzzle: Layout = { game: "mines", name, layout, ...startField(recipe, start) };
    for (const frontier of stallsIn(puzzle, technique, random)) {
      if (technique.find(frontier, frontier.numbers, NO_DEADLINE).length === 0) continue;
      const position = positionOf(frontier, puzzle);
      if (yieldsToHunch(positionView(position), technique.level)) continue;
      const step = hintIn(position);
      if (step?.technique !== technique) continue;
      const found = drillOf(position, [step]);
      const { frames = [] } = found.advice;
      // Only the lesson on groups teaches supposing.
      const isTaught = technique === group || !frames.some(({ clash }) => clash);
      if (isTaught && frames.length <= MOST_LINKS) return found;
    }
  }
  return refuse("no drill was found in time");
}

function primer(): Drill<MinesTypes>[] {
  const walkthrough = new Walkthrough(PRIMER);
  return PRIMER_RULES.map((rule) => {
    const position = positionOf(walkthrough.deducer.frontier, PRIMER);
    const step = hintIn(position) as MinesStep;
    walkthrough.take(step);
    return { ...drillOf(position, [step]), rule };
  });
}

const viewOf = (puzzle: MinesTypes["file"]): MinesView =>
  "layout" in puzzle ? new Walkthrough(puzzle).view : positionView(puzzle);

export const tutor: Tutor<MinesTypes> = {
  primer,
  drill,
  drillAt,
  viewOf,
  assess: (position, answer, deadline) => assess(viewOf(position), answer, deadline),
};
