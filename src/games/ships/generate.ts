import { countBits, lowestBit, span } from "../bits.js";
import { range, type Size } from "../grid.js";
import { InputError } from "../input.js";
import { pick, type Random, shuffle } from "../random.js";
import { shipGlyphs } from "./layout.js";
import { Reasoner } from "./logic/reasoner.js";
import { search } from "./logic/search.js";
import { type Level, type SolvedPuzzle, UNKNOWN, WATER } from "./puzzle.js";
import { hasRoomFor } from "./solve.js";

export interface Recipe extends Size {
  readonly fleet: readonly number[];
  readonly level: Level;
}

/** Effort is counted, never timed, so that a seed gives the same puzzle, or the same refusal, on any machine. */
const PLACING_TRIES = 2000;
const CELLS_DRAFTED = 1_000_000;
const LEAST_DRAFTS = 60;
/** In units of the search's deadline checks. A puzzle that takes longer to prove would take too long to explain. */
const PROOF_EFFORT = 10;

export function generateShips(recipe: Recipe, name: string, random: Random): SolvedPuzzle {
  const { width, height, fleet, level } = recipe;
  const board = `a ${width}x${height} board`;
  if (!hasRoomFor(fleet, recipe)) throw new InputError(`the fleet does not fit on ${board}`);
  for (
    let drafts = Math.max(CELLS_DRAFTED / (width * height + 20) / fleet.length, LEAST_DRAFTS);
    drafts > 0;
    drafts--
  ) {
    const solution = placeFleet(recipe, random);
    if (!solution) throw new InputError(`no way was found to fit the fleet on ${board}; try fewer ships`);
    const draft = new Draft(recipe, solution, random);
    if (draft.reaches(level)) return { game: "ships", name, ...draft.clues(), difficulty: level };
  }
  throw new InputError(`no ${level} puzzle was found for this fleet on ${board}; try another level or a larger board`);
}

/** A crowded fleet fits only when packed, so each failure pushes the next try's ships further towards the top. */
function placeFleet(recipe: Recipe, random: Random): string[] | undefined {
  const { width, height, fleet } = recipe;
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const cells = new Array<string>(width * height).fill(WATER);
    const free = new Array<number>(height).fill(span(0, width));
    if (fleet.every((length) => placeShip(recipe, cells, free, length, 1 + (tries >> 4), random))) return cells;
  }
  return undefined;
}

/** Draws `draws` of the free places and takes the first. `free` holds a mask for each row. */
function placeShip(
  { width, height }: Size,
  cells: string[],
  free: number[],
  length: number,
  draws: number,
  random: Random,
) {
  const starts: number[] = [];
  let places = 0;
  for (let row = 0; row < height; row++) {
    let [across, down] = [free[row], length > 1 ? free[row] : 0];
    for (let step = 1; step < length; step++) {
      across &= free[row] >>> step;
      down &= row + step < height ? free[row + step] : 0;
    }
    starts.push(across, down);
    places += countBits(across) + countBits(down);
  }
  if (places === 0) return false;
  let place = places;
  for (let draw = 0; draw < draws; draw++) place = Math.min(place, random(places));
  let index = 0;
  while (place >= countBits(starts[index])) place -= countBits(starts[index++]);
  while (place-- > 0) starts[index] &= starts[index] - 1;
  const [row, column, isDown] = [index >> 1, lowestBit(starts[index]), index % 2 === 1];
  const glyphs = shipGlyphs(length, isDown);
  for (let step = 0; step < length; step++) cells[row * width + column + step * (isDown ? width : 1)] = glyphs[step];
  const ship = span(column, isDown ? 1 : length);
  for (let near = Math.max(row - 1, 0); near <= Math.min(row + (isDown ? length : 1), height - 1); near++) {
    free[near] &= ~(ship | (ship << 1) | (ship >>> 1));
  }
  return true;
}

/** A placed fleet, and the givens being chosen for it. */
class Draft {
  readonly #recipe: Recipe;
  readonly #solution: readonly string[];
  readonly #isShip: boolean[];
  readonly #random: Random;
  readonly #tallies: { rows: number[]; columns: number[] };
  readonly #reasoner: Reasoner;
  #givens: number[] = [];

  constructor(recipe: Recipe, solution: readonly string[], random: Random) {
    const { width, height, fleet } = recipe;
    this.#recipe = recipe;
    this.#solution = solution;
    this.#isShip = solution.map((glyph) => glyph !== WATER);
    this.#random = random;
    const [rows, columns] = [new Array<number>(height).fill(0), new Array<number>(width).fill(0)];
    for (let cell = 0; cell < solution.length; cell++) {
      if (!this.#isShip[cell]) continue;
      rows[(cell / width) | 0]++;
      columns[cell % width]++;
    }
    this.#tallies = { rows, columns };
    this.#reasoner = new Reasoner({ fleet, rows, columns });
  }

  /** Chooses givens with which the rules of this level finish the puzzle, and those of the level below do not. */
  reaches(level: Level): boolean {
    this.#giveUntilSolved(level === "easy" ? "easy" : "medium");
    if (level === "easy") return true;
    if (level === "medium") return !this.#solves("easy", this.#givens);
    // Every given is now needed at medium, so without any one of them the puzzle is at least hard.
    for (const given of [...this.#givens]) {
      const fewer = this.#givens.filter((other) => other !== given);
      const isHard = this.#solves("hard", fewer);
      if (!isHard && !(level === "expert" && this.#hasOneSolution())) continue;
      this.#givens = fewer;
      if (level === "hard" || !isHard) return true;
    }
    return false;
  }

  clues() {
    const { width, height, fleet } = this.#recipe;
    const givens = new Array<string>(width * height).fill(UNKNOWN);
    for (const cell of this.#givens) givens[cell] = this.#solution[cell];
    const toText = (cells: readonly string[]) => {
      const text = cells.join("");
      return range(height).map((row) => text.slice(row * width, (row + 1) * width));
    };
    return { fleet, ...this.#tallies, givens: toText(givens), solution: toText(this.#solution) };
  }

  /** Gives a cell whenever the rules are stuck, then takes back each given that later ones made needless. */
  #giveUntilSolved(level: Level): void {
    const { chart } = this.#reasoner;
    while (!this.#finishes(level)) {
      const unknown = chart.unknownCells();
      // A ship cell says far more than water, but a puzzle with no water given at all looks bare.
      const ships = this.#random(6) === 0 ? [] : unknown.filter((cell) => this.#isShip[cell]);
      const cell = pick(ships.length > 0 ? ships : unknown, this.#random);
      this.#givens.push(cell);
      chart.enter(cell, this.#solution[cell]);
    }
    // The rules were stuck without the last one.
    for (const given of shuffle(this.#givens.slice(0, -1), this.#random)) {
      const fewer = this.#givens.filter((other) => other !== given);
      if (this.#solves(level, fewer)) this.#givens = fewer;
    }
  }

  #solves(level: Level, givens: readonly number[]): boolean {
    const { chart } = this.#reasoner;
    chart.clear();
    for (const cell of givens) chart.enter(cell, this.#solution[cell]);
    return this.#finishes(level);
  }

  #finishes(level: Level): boolean {
    const reasoner = this.#reasoner;
    reasoner.readClues();
    if (level === "easy") reasoner.settleEasy();
    else if (level === "medium") reasoner.settle();
    else reasoner.settleWhatIfs(this.#isShip);
    return reasoner.chart.countUnknown() === 0;
  }

  #hasOneSolution(): boolean {
    let effort = 0;
    const { count, timedOut } = search(this.#reasoner, 2, () => ++effort > PROOF_EFFORT);
    return count === 1 && !timedOut;
  }
}
