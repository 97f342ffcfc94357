import { afterChecks } from "../deadline.js";
import { glyphRows, type Size } from "../grid.js";
import { pick, type Random, seeded, shuffle } from "../random.js";
import { Refusal } from "../refusal.js";
import type { Level } from "../technique.js";
import { Reasoner } from "./logic/reasoner.js";
import { search } from "./logic/search.js";
import { hasRoomFor, placeFleet } from "./placing.js";
import { type SolvedPuzzle, UNKNOWN, WATER } from "./puzzle.js";

export interface Recipe extends Size {
  readonly fleet: readonly number[];
  readonly level: Level;
}

/** Effort is counted, never timed, so that a seed gives the same puzzle, or the same refusal, on any machine. */
const FIRST_EFFORT = 40_000_000;
const TRIAL_EFFORT = 4 * FIRST_EFFORT;
const LAST_EFFORT = 100 * FIRST_EFFORT;
/** What a draft costs before anything is deduced. */
const SETUP_EFFORT = 2000;
/** In units of the search's deadline checks. A puzzle that takes longer to prove would take too long to explain. */
const PROOF_EFFORT = 10;
/** Cases must be needed only in a region of about this many cells, or no hint could find them in time. */
const MOST_CELLS_LEFT_TO_CASES = 100;

export function generateShips(recipe: Recipe, name: string, random: Random): SolvedPuzzle {
  const { width, height, fleet, level } = recipe;
  if (!hasRoomFor(fleet, recipe)) throw new Refusal(`the fleet does not fit on a ${width}x${height} board`);
  // A rare level must not fail one puzzle of a batch by bad luck, so a fixed seed decides whether it can be reached.
  const draft =
    findDraft(recipe, FIRST_EFFORT, random) ??
    (findDraft(recipe, TRIAL_EFFORT, seeded("trial")) && findDraft(recipe, LAST_EFFORT, random));
  if (draft) return { game: "ships", name, ...draft.clues(), difficulty: level };
  throw new Refusal(
    `no ${level} puzzle was found for this fleet on a ${width}x${height} board; try another level or a larger board`,
  );
}

/** A random draw or a change to the board each cost about one look at every line. */
function findDraft(recipe: Recipe, effort: number, random: Random): Draft | undefined {
  let draws = 0;
  const counted: Random = (bound) => {
    draws++;
    return random(bound);
  };
  for (let spent = 0; spent < effort; draws = 0) {
    const draft = new Draft(recipe, placeFleet(recipe, recipe.fleet, counted), random);
    if (draft.reaches(recipe.level)) return draft;
    spent += SETUP_EFFORT + (draws + draft.changes) * (recipe.width + recipe.height);
  }
  return undefined;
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
      if (!isHard && !(level === "expert" && this.#isFairExpert())) continue;
      this.#givens = fewer;
      if (level === "hard" || !isHard) return true;
    }
    return false;
  }

  get changes(): number {
    return this.#reasoner.board.version;
  }

  clues() {
    const { width, height, fleet } = this.#recipe;
    const givens = new Array<string>(width * height).fill(UNKNOWN);
    for (const cell of this.#givens) givens[cell] = this.#solution[cell];
    return {
      fleet,
      ...this.#tallies,
      givens: glyphRows({ width, cells: givens }),
      solution: glyphRows({ width, cells: this.#solution }),
    };
  }

  /** Gives a cell whenever the rules are stuck, then takes back each given that later ones made needless. */
  #giveUntilSolved(level: Level): void {
    const { board } = this.#reasoner;
    while (!this.#finishes(level)) {
      const unknown = board.unknownCells();
      // A ship cell says far more than water, so water is given only now and then, and not where givens must be few.
      const mayBeWater = this.#recipe.level !== "expert" && this.#random(6) === 0;
      const ships = mayBeWater ? [] : unknown.filter((cell) => this.#isShip[cell]);
      const cell = pick(ships.length > 0 ? ships : unknown, this.#random);
      this.#givens.push(cell);
      board.enter(cell, this.#solution[cell]);
    }
    // The rules were stuck without the last one.
    for (const given of shuffle(this.#givens.slice(0, -1), this.#random)) {
      const fewer = this.#givens.filter((other) => other !== given);
      if (this.#solves(level, fewer)) this.#givens = fewer;
    }
  }

  #solves(level: Level, givens: readonly number[]): boolean {
    const { board } = this.#reasoner;
    board.clear();
    for (const cell of givens) board.enter(cell, this.#solution[cell]);
    return this.#finishes(level);
  }

  #finishes(level: Level): boolean {
    const reasoner = this.#reasoner;
    reasoner.readClues();
    if (level === "easy") reasoner.settleEasy();
    else if (level === "medium") reasoner.settle();
    else reasoner.settleWhatIfs(this.#isShip);
    return reasoner.board.countUnknown() === 0;
  }

  #isFairExpert(): boolean {
    if (this.#reasoner.board.countUnknown() > MOST_CELLS_LEFT_TO_CASES) return false;
    const { count, timedOut } = search(this.#reasoner, 2, afterChecks(PROOF_EFFORT));
    return count === 1 && !timedOut;
  }
}
