import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { centreOf, glyphRows } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { type Random, seeded } from "../../common/random.js";
import { LEVELS } from "../../contract/technique.js";
import type { Drill, Tutor } from "../../contract/tutor.js";
import {
  COVERED,
  FLAG,
  type Layout,
  type MinesView,
  numbersOf,
  type Position,
  positionView,
  SAFE_MARK,
  startField,
} from "../rules/puzzle.js";
import type { MinesTypes } from "../rules/types.js";
import { layMines } from "../setter/generate.js";
import { LEVEL_RUNGS, sweeperOn } from "../solver/grade.js";
import { MINED, OPEN, SAFE, type Survey } from "../solver/survey.js";
import { DEDUCTIONS } from "../techniques/index.js";
import { type MinesTechnique, type Step, settledIn } from "../techniques/step.js";
import { adviceFor } from "./argument.js";
import { assess } from "./assess.js";
import { findingsOf, Walk } from "./explain.js";
import { Knowledge } from "./knowledge.js";
import { trustMarks } from "./marks.js";

const DRILL_BOARD = { width: 9, height: 9, mines: 17, difficulty: "random" } as const;
const MOST_LINKS = 9;
const MOST_EASY_STEPS = 12;

const PRIMER: Layout = {
  game: "mines",
  name: "first lesson",
  layout: ["....*.", "......", "......", ".....*", ".**..."],
  start: [2, 3],
};
/** One for each step that the hints take through it. */
const PRIMER_RULES = [
  "Mines hide under some of the covered cells. A number counts the mines in the eight cells around it. Find a 1 that touches only one covered cell, and flag that cell as a mine.",
  "Once a number touches all its mines, its other neighbours are safe. Find a 1 beside the flag, and uncover a cell next to it. Uncovering a mine loses the game.",
  "Each cell that you uncover shows a new number, and a 0, which may be left blank, opens its neighbours by itself. Find another 1 with one covered cell left, and flag it.",
  "One mine counts for every number that touches it. Use the new flag to uncover a safe cell. Or chord on a number that has its flags, to uncover all the rest around it.",
  "Larger numbers work the same way. Find a 2 with only two covered cells around it, and flag one of them.",
  "You win when every mine is flagged and every other cell is uncovered. Uncover the last cell.",
];

function drillOf(position: Pick<Position, "mines" | "board">, steps: readonly Step[]): Drill<MinesTypes> {
  const view = positionView(position);
  const advice = adviceFor(view, steps);
  const { technique } = advice;
  const cells = findingsOf(steps[steps.length - 1]).filter(({ cell }) => view.cells[cell] === COVERED);
  return { technique, position: { game: "mines", name: technique, ...position }, cells, advice };
}

/**
 * What the player saw, with only the marks that the numbers bear out. Fast players leave mines unflagged on purpose,
 * so what they overlooked is the easiest way to a safe cell, if there is one.
 */
function drillAt(view: MinesView, deadline: Deadline): Drill<MinesTypes> | undefined {
  if (!view.laid) return undefined;
  const { reasoner } = trustMarks(view, deadline);
  const position = { mines: view.mines, board: boardOf(reasoner.survey, view.cells) };
  const knowledge = view.pencil ? undefined : new Knowledge(positionView(position), deadline);
  const steps = knowledge?.offer(centreOf(view), "expert", deadline) ?? [reasoner.easiest(deadline) ?? []].flat();
  return steps.length > 0 ? drillOf(position, steps) : undefined;
}

/** A survey's open numbers, with a mark on each cell that it has proved. */
function boardOf(survey: Survey, numbers: ArrayLike<string>): string[] {
  const cells = range(numbers.length).map((cell) => {
    const state = survey.state[survey.spotOf(cell)];
    return state === OPEN ? numbers[cell] : state === MINED ? FLAG : state === SAFE ? SAFE_MARK : COVERED;
  });
  return glyphRows({ cells, width: survey.width });
}

/** The position that a survey has reached, and the step that a hint gives there. */
function drillOn(survey: Survey, { layout }: Layout, deadline: Deadline): Drill<MinesTypes> | undefined {
  const position = { mines: survey.mines, board: boardOf(survey, numbersOf(layout)) };
  const step = trustMarks(positionView(position), deadline).reasoner.easiest(deadline);
  return step && drillOf(position, [step]);
}

/** Plays until no easier technique has a step, or, if there is none easier, for a few steps. */
function playBelow({ level, rank }: MinesTechnique, puzzle: Layout, random: Random, deadline: Deadline): Survey {
  if (level !== "easy") {
    const { survey, sweeper } = sweeperOn(puzzle);
    const rung = LEVEL_RUNGS[LEVELS[LEVELS.indexOf(level) - 1]];
    const easier = DEDUCTIONS.filter((each) => each.level === level && each.rank < rank);
    for (;;) {
      sweeper.sweepUpTo(rung);
      survey.dropSpentNumbers();
      const [step] = easier.flatMap((each) => each.find(survey, survey.numbers, deadline));
      if (!step) return survey;
      for (const cell of settledIn(step)) survey.prove(survey.spotOf(cell), step.mines.includes(cell));
    }
  }
  const walk = new Walk(puzzle);
  for (let steps = random(MOST_EASY_STEPS); steps > 0; steps--) {
    const step = walk.reasoner.easiest(deadline, "easy");
    if (step) walk.take(step);
  }
  return walk.reasoner.survey;
}

function drill(name: string, seed: string, index: number, deadline: Deadline): Drill<MinesTypes> {
  const technique = DEDUCTIONS.find((each) => each.name === name) ?? refuse(`${name} has no drills`);
  const random = seeded("drill", name, seed, index);
  while (!deadline()) {
    const start = random(DRILL_BOARD.width * DRILL_BOARD.height);
    const { layout } = layMines(DRILL_BOARD, start, random, NO_DEADLINE);
    const puzzle: Layout = { game: "mines", name, layout, ...startField(DRILL_BOARD, start) };
    const survey = playBelow(technique, puzzle, random, NO_DEADLINE);
    if (technique.find(survey, survey.numbers, NO_DEADLINE).length === 0) continue;
    const found = drillOn(survey, puzzle, NO_DEADLINE);
    if (found?.technique === name && (found.advice.frames?.length ?? 0) <= MOST_LINKS) return found;
  }
  return refuse("no drill was found in time");
}

function primer(): Drill<MinesTypes>[] {
  const walk = new Walk(PRIMER);
  return PRIMER_RULES.map((rule) => {
    const step = drillOn(walk.reasoner.survey, PRIMER, NO_DEADLINE) as Drill<MinesTypes>;
    const { survey } = walk.reasoner;
    for (const { cell, value } of step.cells) {
      if (value === "mine") survey.prove(survey.spotOf(cell), true);
      else walk.uncover([cell]);
    }
    return { ...step, rule };
  });
}

const viewOf = (puzzle: MinesTypes["file"]): MinesView =>
  "layout" in puzzle ? new Walk(puzzle).view : positionView(puzzle);

export const tutor: Tutor<MinesTypes> = {
  primer,
  drill,
  drillAt,
  viewOf,
  assess: (position, answer, deadline) => assess(viewOf(position), answer, deadline),
};
