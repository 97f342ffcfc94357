import { afterChecks, type Deadline } from "../../common/deadline.js";
import { glyphRows, neighbours } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { range, sum } from "../../common/lists.js";
import { pick, type Random, shuffle } from "../../common/random.js";
import { Refusal } from "../../common/refusal.js";
import type { Grade } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import { COVERED, type Dimensions } from "../rules/puzzle.js";
import { Frontier } from "../solver/frontier.js";
import { gradeOfSweep, LEVEL_RUNGS, needs } from "../solver/grade.js";
import { findOdds } from "../solver/odds.js";
import { CHAIN, Sweeper } from "../solver/sweeper.js";

const MOST_CELLS = 480;
/** Effort is counted in boards solved, for each cell of the board, so that a seed gives one result on any machine. */
const SOLVES_PER_CELL = 50;
const [MOST_SKETCHES, MOST_CELLS_SOLVED] = [80, 25_000_000];
const CHECKS_PER_COUNT = 8;
/** One change in so many is kept though it makes one more number needless, which gets the search out of a rut. */
const UPHILL_ODDS = 12;

/** Makes a puzzle for paper: one layout fits it, it is of the level, and with any number gone, more layouts would fit. */
export function setPencil(
  size: Dimensions,
  level: Level,
  random: Random,
  deadline: Deadline,
): { board: string[] } & Grade {
  const { width, height, mines } = size;
  const cells = width * height;
  if (cells > MOST_CELLS)
    refuse(`a pencil puzzle has at most ${MOST_CELLS} cells, such as 30x16 or 20x20, not ${cells}`);
  const mostSketches = Math.min(MOST_SKETCHES, MOST_CELLS_SOLVED / (SOLVES_PER_CELL * cells ** 2));
  for (let sketch = 1; sketch <= mostSketches; sketch++) {
    const puzzle = sketchPencil(size, level, random, deadline);
    if (puzzle) return puzzle;
  }
  throw new Refusal(
    `no ${level} ${width}x${height}/${mines} pencil puzzle was found; mines in about a quarter of 25 or more cells work best`,
  );
}

/**
 * Shows every number of a random layout, and hides each that the level's techniques can do without. Some that are left
 * are still needless, since a harder argument could stand in for them. So it moves a mine beside one of those, sets
 * the numbers there afresh, and keeps the change unless it makes more needless, until there is none.
 */
function sketchPencil(size: Dimensions, level: Level, random: Random, deadline: Deadline) {
  const frontier = new Frontier(size);
  const sweeper = new Sweeper(frontier);
  const [all, rung] = [range(size.width * size.height), LEVEL_RUNGS[level]];
  let isMine = new Uint8Array(all.length);
  let cells: string[] = [];
  let needless: number[] = [];
  let solvesLeft = SOLVES_PER_CELL * all.length;

  const around = (some: readonly number[]) => [...new Set(some.flatMap((cell) => [cell, ...neighbours(size, cell)]))];
  const isSolvedBy = (highest: number) => sweeper.sweepUpTo(highest, restart());
  const seemsDone = () => needless.length === 0 && isSolvedBy(rung) && needs(sweeper, level);

  /** Starts one more solve, and gives it its share of effort. */
  function restart(): Deadline {
    deadline();
    solvesLeft--;
    sweeper.reset(cells);
    return afterChecks(CHECKS_PER_COUNT);
  }

  function hasSeveralLayouts(): boolean {
    const effort = restart();
    if (sweeper.sweep()) return false;
    const odds = findOdds(frontier, effort);
    return odds.kind === "exact" && Math.exp(odds.logWays) > 1.5;
  }

  function holdsWithout(cell: number, test: () => boolean): boolean {
    const glyph = cells[cell];
    if (glyph === COVERED) return false;
    cells[cell] = COVERED;
    const holds = test();
    cells[cell] = glyph;
    return holds;
  }

  function show(some: readonly number[]): void {
    for (const cell of some)
      cells[cell] = isMine[cell] ? COVERED : `${sum(neighbours(size, cell).map((other) => isMine[other]))}`;
  }

  function hideNumbers(among: readonly number[], highest: number = rung): void {
    for (const cell of shuffle([...among], random))
      if (holdsWithout(cell, () => isSolvedBy(highest))) cells[cell] = COVERED;
  }

  /** It stops once it has found more than `most`. */
  function needlessAmong(some: readonly number[], most = Infinity): number[] {
    const found: number[] = [];
    for (const cell of some)
      if (found.length <= most && holdsWithout(cell, () => !hasSeveralLayouts())) found.push(cell);
    return found;
  }

  function checkAll(): void {
    hideNumbers(all);
    needless = needlessAmong(all);
  }

  /** Moves a mine to or from a cell beside this one. Says whether the change is worth keeping. */
  function change(centre: number): boolean {
    const patch = around([centre]);
    const area = around(patch);
    const one = pick(patch, random);
    const unlike = area.filter((cell) => isMine[cell] !== isMine[one]);
    const other = pick(unlike, random) ?? one;
    [isMine[one], isMine[other]] = [isMine[other], isMine[one]];
    const changed = around([centre, one, other]);
    show(changed);
    if (!isSolvedBy(rung)) return false;
    const zone = [...new Set([...area, ...changed])];
    hideNumbers(zone);
    const elsewhere = needless.filter((cell) => !zone.includes(cell));
    const most = needless.length - elsewhere.length + Number(needless.length === 0 || random(UPHILL_ODDS) === 0);
    const here = needlessAmong(zone, most);
    if (here.length <= most) needless = [...elsewhere, ...here];
    return here.length <= most;
  }

  do {
    isMine.fill(0);
    for (const cell of shuffle([...all], random, size.mines).slice(0, size.mines)) isMine[cell] = 1;
    show(all);
  } while (!isSolvedBy(rung) && solvesLeft > 0);
  hideNumbers(all, Math.min(rung, CHAIN));
  checkAll();
  while (solvesLeft > 0) {
    // A change is checked only nearby, so the last word goes to a check of every number.
    if (seemsDone()) checkAll();
    if (seemsDone()) return { board: glyphRows({ cells, width: size.width }), ...gradeOfSweep(sweeper) };
    const [cellsBefore, minesBefore] = [[...cells], isMine.slice()];
    if (!change(pick(needless.length > 0 ? needless : all, random))) [cells, isMine] = [cellsBefore, minesBefore];
  }
  return undefined;
}
