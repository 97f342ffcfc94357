import type { Deadline } from "../../common/deadline.js";
import { NO_DEADLINE } from "../../common/deadline.js";
import { refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { pick, seeded, shuffle } from "../../common/random.js";
import { LEVELS } from "../../contract/technique.js";
import type { Drill } from "../../contract/tutor.js";
import type { Layout, Position } from "../rules/puzzle.js";
import { COVERED, MINE, numbersOf, positionView, startField } from "../rules/puzzle.js";
import type { MinesTypes } from "../rules/types.js";
import { Minefield } from "../setter/minefield.js";
import type { Frontier } from "../solver/frontier.js";
import { UNKNOWN } from "../solver/frontier.js";
import { LEVEL_RUNGS, sweeperOn } from "../solver/grade.js";
import { DEDUCTIONS } from "../techniques/index.js";
import type { MinesStep, MinesTechnique } from "../techniques/step.js";
import { findingsOf, settledIn } from "../techniques/step.js";
import { group } from "../techniques/whole.js";
import { adviceFor } from "./argument.js";
import { luckIn } from "./hunches.js";
import { boardOf, trustMarks } from "./marks.js";
import { Walkthrough } from "./walkthrough.js";

const DRILL_BOARD = { width: 9, height: 9, mines: 15 };
const MOST_EXTRA_MINES = 10;
const MOST_LINKS = 9;
/** This lets one hunch be right one time in two, which makes drills a fifth quicker to find. */
const LUCK_LET_PASS = 0.2;
/** A game is given up after so many changes in a row that left its drill no harder to guess. */
const MOST_VAIN_CHANGES = 100;

type BarePosition = Pick<Position, "mines" | "board">;

export function drillOf(position: BarePosition, steps: readonly MinesStep[]): Drill<MinesTypes> {
  const view = positionView(position);
  const advice = adviceFor(view, steps);
  const { technique } = advice;
  const cells = findingsOf(steps[steps.length - 1]).filter(({ cell }) => view.cells[cell] === COVERED);
  return { technique, position: { game: "mines", name: technique, ...position }, cells, advice };
}

export const hintIn = (position: BarePosition): MinesStep | undefined =>
  trustMarks(positionView(position), NO_DEADLINE).deducer.easiest(NO_DEADLINE);

/**
 * Each point in a game at which the technique has a step, and no easier one has. Where those are stuck, the game goes
 * on by a lucky uncover: the first in `order` that is safe and beside a number.
 */
function* stallsIn(puzzle: Layout, technique: MinesTechnique, order: readonly number[]): Generator<Frontier> {
  const { level, rank } = technique;
  if (level === "easy") {
    const walkthrough = new Walkthrough(puzzle);
    const nextStep = () => walkthrough.deducer.easiest(NO_DEADLINE, level);
    for (let step = nextStep(); step; step = nextStep()) {
      if (step.technique === technique) yield walkthrough.deducer.frontier;
      walkthrough.take(step);
    }
    return;
  }
  const { frontier, sweeper } = sweeperOn(puzzle);
  const layout = puzzle.layout.join("");
  const easier = DEDUCTIONS.filter((each) => each.level === level && each.rank < rank);
  const isLucky = (cell: number) =>
    layout[cell] !== MINE && frontier.stateOf(cell) === UNKNOWN && frontier.isSeen(frontier.spotOf(cell));
  while (!sweeper.sweepUpTo(LEVEL_RUNGS[LEVELS[LEVELS.indexOf(level) - 1]])) {
    frontier.dropSpentNumbers();
    let cells: number[] = [];
    for (const each of easier)
      if (cells.length === 0) cells = each.find(frontier, frontier.numbers, NO_DEADLINE).flatMap(settledIn);
    if (cells.length === 0) {
      if (technique.find(frontier, frontier.numbers, NO_DEADLINE).length > 0) yield frontier;
      const lucky = order.find(isLucky);
      if (lucky === undefined) return;
      cells = [lucky];
    }
    for (const cell of new Set(cells)) frontier.prove(frontier.spotOf(cell), layout[cell] === MINE);
  }
}

/** A drill from a game. If it has none, then the least luck that hunches have where the technique has a step. */
function drillIn(puzzle: Layout, technique: MinesTechnique, order: readonly number[]): Drill<MinesTypes> | number {
  let least = Infinity;
  for (const frontier of stallsIn(puzzle, technique, order)) {
    const luck = luckIn(frontier, technique.level);
    if (luck > LUCK_LET_PASS) {
      least = Math.min(least, luck);
      continue;
    }
    const position = { mines: frontier.mines, board: boardOf(frontier, numbersOf(puzzle.layout)) };
    const step = hintIn(position);
    if (step?.technique !== technique) continue;
    const links = step.links();
    // Only the lesson on groups teaches supposing.
    if (links.length <= MOST_LINKS && (technique === group || links[0].kind !== "supposes"))
      return drillOf(position, [step]);
  }
  return least;
}

/**
 * Plays random games until one has a use for the technique. Few of those defeat every hunch, so it then moves a mine
 * at a time, and keeps each move that leaves hunches no more luck.
 */
export function drill(name: string, seed: string, index: number, deadline: Deadline): Drill<MinesTypes> {
  const technique = DEDUCTIONS.find((each) => each.name === name) ?? refuse(`${name} has no drills`);
  const random = seeded("drill", name, seed, index);
  const order = shuffle(range(DRILL_BOARD.width * DRILL_BOARD.height), random);
  while (!deadline()) {
    const start = pick(order, random);
    const recipe = { ...DRILL_BOARD, mines: DRILL_BOARD.mines + random(MOST_EXTRA_MINES) };
    const field = new Minefield(recipe, start, true, random);
    const play = () =>
      drillIn({ game: "mines", name, layout: field.layout(), ...startField(recipe, start) }, technique, order);
    field.scatter();
    let best = play();
    for (let vain = 0; typeof best === "number" && best < Infinity && vain < MOST_VAIN_CHANGES; ) {
      const moveBack = field.moveMineAt(field.frontier.spotOf(pick(order, random)));
      if (!moveBack) continue;
      const next = play();
      if (typeof next !== "number") return next;
      vain = next < best ? 0 : vain + 1;
      if (next <= best) best = next;
      else moveBack();
    }
    if (typeof best !== "number") return best;
  }
  return refuse("no drill was found in time");
}
