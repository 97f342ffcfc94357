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
    const puzzle = new PencilSketch(size, level, random, deadline).finish();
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
class PencilSketch {
  readonly #size: Dimensions;
  readonly #frontier: Frontier;
  readonly #sweeper: Sweeper;
  readonly #level: Level;
  readonly #rung: number;
  readonly #random: Random;
  readonly #deadline: Deadline;
  readonly #all: readonly number[];
  #isMine: Uint8Array;
  #cells: string[] = [];
  #needless: number[] = [];
  #solvesLeft: number;

  constructor(size: Dimensions, level: Level, random: Random, deadline: Deadline) {
    this.#size = size;
    this.#frontier = new Frontier(size);
    this.#sweeper = new Sweeper(this.#frontier);
    this.#level = level;
    this.#rung = LEVEL_RUNGS[level];
    this.#random = random;
    this.#deadline = deadline;
    this.#all = range(size.width * size.height);
    this.#isMine = new Uint8Array(this.#all.length);
    this.#solvesLeft = SOLVES_PER_CELL * this.#all.length;
  }

  finish(): ({ board: string[] } & Grade) | undefined {
    const all = this.#all;
    while (this.#solvesLeft > 0 && !this.#scatter());
    this.#hideNumbers(all, Math.min(this.#rung, CHAIN));
    this.#checkAll();
    while (this.#solvesLeft > 0) {
      // A change is checked only nearby, so the last word goes to a check of every number.
      if (this.#seemsDone()) this.#checkAll();
      if (this.#seemsDone())
        return {
          board: glyphRows({ cells: this.#cells, width: this.#size.width }),
          ...gradeOfSweep(this.#sweeper),
        };
      const [cells, isMine] = [[...this.#cells], this.#isMine.slice()];
      if (!this.#change(pick(this.#needless.length > 0 ? this.#needless : all, this.#random)))
        [this.#cells, this.#isMine] = [cells, isMine];
    }
    return undefined;
  }

  #seemsDone(): boolean {
    return this.#needless.length === 0 && this.#isSolvedBy(this.#rung) && needs(this.#sweeper, this.#level);
  }

  #checkAll(): void {
    this.#hideNumbers(this.#all, this.#rung);
    this.#needless = this.#needlessAmong(this.#all, Infinity);
  }

  #scatter(): boolean {
    const { mines } = this.#size;
    this.#isMine.fill(0);
    for (const cell of shuffle([...this.#all], this.#random, mines).slice(0, mines)) this.#isMine[cell] = 1;
    this.#show(this.#all);
    return this.#isSolvedBy(this.#rung);
  }

  /** Moves a mine to or from a cell beside this one. Says whether the change is worth keeping. */
  #change(centre: number): boolean {
    const [isMine, random] = [this.#isMine, this.#random];
    const patch = this.#around([centre]);
    const area = this.#around(patch);
    const one = pick(patch, random);
    const unlike = area.filter((cell) => isMine[cell] !== isMine[one]);
    const other = pick(unlike, random) ?? one;
    [isMine[one], isMine[other]] = [isMine[other], isMine[one]];
    const changed = this.#around([centre, one, other]);
    this.#show(changed);
    if (!this.#isSolvedBy(this.#rung)) return false;
    const zone = [...new Set([...area, ...changed])];
    this.#hideNumbers(zone, this.#rung);
    const elsewhere = this.#needless.filter((cell) => !zone.includes(cell));
    const most =
      this.#needless.length - elsewhere.length + Number(this.#needless.length === 0 || random(UPHILL_ODDS) === 0);
    const needless = this.#needlessAmong(zone, most);
    if (needless.length <= most) this.#needless = [...elsewhere, ...needless];
    return needless.length <= most;
  }

  #around(cells: readonly number[]): number[] {
    return [...new Set(cells.flatMap((cell) => [cell, ...neighbours(this.#size, cell)]))];
  }

  #show(cells: readonly number[]): void {
    const isMine = this.#isMine;
    for (const cell of cells)
      this.#cells[cell] = isMine[cell] ? COVERED : `${sum(neighbours(this.#size, cell).map((other) => isMine[other]))}`;
  }

  #hideNumbers(among: readonly number[], rung: number): void {
    for (const cell of shuffle([...among], this.#random))
      if (this.#holdsWithout(cell, () => this.#isSolvedBy(rung))) this.#cells[cell] = COVERED;
  }

  /** It stops once it has found more than `most`. */
  #needlessAmong(cells: readonly number[], most: number): number[] {
    const needless: number[] = [];
    for (const cell of cells)
      if (needless.length <= most && this.#holdsWithout(cell, () => !this.#hasSeveralLayouts())) needless.push(cell);
    return needless;
  }

  #holdsWithout(cell: number, test: () => boolean): boolean {
    const glyph = this.#cells[cell];
    if (glyph === COVERED) return false;
    this.#cells[cell] = COVERED;
    const holds = test();
    this.#cells[cell] = glyph;
    return holds;
  }

  #isSolvedBy(rung: number): boolean {
    return this.#sweeper.sweepUpTo(rung, this.#restart());
  }

  #hasSeveralLayouts(): boolean {
    const effort = this.#restart();
    if (this.#sweeper.sweep()) return false;
    const odds = findOdds(this.#frontier, effort);
    return odds.kind === "exact" && Math.exp(odds.logWays) > 1.5;
  }

  /** Starts one more solve, and gives it its share of effort. */
  #restart(): Deadline {
    this.#deadline();
    this.#solvesLeft--;
    this.#sweeper.reset(this.#cells);
    return afterChecks(CHECKS_PER_COUNT);
  }
}
