import type { Deadline } from "../../deadline.js";
import { type Random, seeded } from "../../random.js";
import { type Berth, lengthOf, moor } from "./berth.js";
import type { Reasoner } from "./reasoner.js";
import { Relaxation } from "./relaxation.js";

export interface Findings {
  /** How many solutions were found, up to the limit. */
  readonly count: number;
  /** The first few, as `S` and `.` for each cell. */
  readonly solutions: readonly string[][];
  /** If set, there may be more. */
  readonly timedOut: boolean;
}

const FIRST_PLAIN_NODES = 10_000;
const FIRST_GUIDED_NODES = 150;
const PLAIN_NODES_PER_GUIDED = 40;
const GROWTH = 1.3;
/** Above this weight a berth is as good as certain, and the longer ship goes first. */
const CONVINCING_WEIGHT = 0.7;
const SWEEPS = 6;
const FIRST_SWEEPS = 30;
const NODES_PER_DEADLINE_CHECK = 64;

/** Finds the solutions of the reasoner's board, and leaves the board as it was. */
export function search(reasoner: Reasoner, limit: number, deadline: Deadline, keep = 2): Findings {
  reasoner.board.save();
  const findings = new Search(reasoner, limit, deadline, keep).run();
  reasoner.board.restore();
  return findings;
}

/**
 * Moors one ship at a time, and bans each berth once it has been tried, so that equal ships are never swapped.
 *
 * A plain run takes the longest ship first and is best on small boards. A guided run pays far more for each node
 * to learn which berths are likely. Either can lose itself below one bad choice, so they take turns with
 * growing allowances, and a run that ends within its allowance has the whole answer.
 */
class Search {
  readonly #reasoner: Reasoner;
  readonly #limit: number;
  readonly #deadline: Deadline;
  readonly #keep: number;
  /** The bans in force, oldest first. */
  readonly #bans: Berth[] = [];
  /** How many of the oldest bans hold for every solution, and so outlast the run that made them. */
  #lastingBans = 0;
  #count = 0;
  #solutions: string[][] = [];
  #allowance = 0;
  #nodesLeft = 0;
  #timedOut = false;

  constructor(reasoner: Reasoner, limit: number, deadline: Deadline, keep: number) {
    this.#reasoner = reasoner;
    this.#limit = limit;
    this.#deadline = deadline;
    this.#keep = keep;
  }

  run(): Findings {
    const reasoner = this.#reasoner;
    const plain = () => this.#plain(0);
    if (
      reasoner.readClues() &&
      reasoner.settle() &&
      !this.#ends(FIRST_PLAIN_NODES, plain) &&
      reasoner.settleWhatIfs()
    ) {
      const relaxation = new Relaxation(reasoner.board, reasoner.fleet);
      const random = seeded("restarts");
      const guided = () => this.#guided(0, relaxation, random);
      let nodes = FIRST_GUIDED_NODES;
      while (!this.#ends(nodes, guided) && !this.#ends(nodes * PLAIN_NODES_PER_GUIDED, plain)) {
        nodes = Math.ceil(nodes * GROWTH);
      }
    }
    this.#liftBans(0);
    return { count: this.#count, solutions: this.#solutions, timedOut: this.#timedOut };
  }

  /** Makes one run, and says whether the search is over. */
  #ends(allowance: number, run: () => void): boolean {
    const before = { count: this.#count, solutions: this.#solutions };
    this.#allowance = this.#nodesLeft = allowance;
    this.#count = 0;
    this.#solutions = [];
    this.#reasoner.board.save();
    run();
    this.#reasoner.board.restore();
    this.#liftBans(this.#lastingBans);
    if (this.#timedOut && before.count > this.#count) ({ count: this.#count, solutions: this.#solutions } = before);
    return this.#timedOut || this.#nodesLeft > 0;
  }

  get #goesOn(): boolean {
    return this.#count < this.#limit && this.#nodesLeft > 0 && !this.#timedOut;
  }

  /** Counts a node, and says whether ships are left to moor there. */
  #enter(held: boolean): boolean {
    const { board, fleet } = this.#reasoner;
    if (--this.#nodesLeft % NODES_PER_DEADLINE_CHECK === 0 && this.#deadline()) this.#timedOut = true;
    if (!held) return false;
    fleet.countFinished();
    if (fleet.surplus !== 0) return false;
    if (fleet.longest > 0) return true;
    if (++this.#count <= this.#keep) this.#solutions.push(board.glyphs());
    // A run that is finding solutions is not lost, and to end it would mean counting them again.
    this.#nodesLeft += this.#allowance * 4;
    return false;
  }

  #plain(depth: number): void {
    const { board, fleet } = this.#reasoner;
    if (!this.#enter(this.#reasoner.settleLines())) return;
    const berths = fleet.listBerths(fleet.longest, []);
    const worthTrying = berths.length - fleet.left[fleet.longest] + 1;
    const bans = this.#bans.length;
    for (let index = 0; index < worthTrying && this.#goesOn; index++) {
      board.save();
      moor(board, berths[index]);
      this.#plain(depth + 1);
      board.restore();
      this.#ban(berths[index], depth);
    }
    if (depth > 0) this.#liftBans(bans);
  }

  #guided(depth: number, relaxation: Relaxation, random: Random): void {
    const { board } = this.#reasoner;
    const bans = this.#bans.length;
    while (this.#goesOn && this.#enter(this.#reasoner.settle()) && relaxation.fit(depth > 0 ? SWEEPS : FIRST_SWEEPS)) {
      const berth = this.#likeliest(depth, relaxation, random);
      const factors = relaxation.factors.slice();
      board.save();
      moor(board, berth);
      this.#guided(depth + 1, relaxation, random);
      board.restore();
      relaxation.factors.set(factors);
      this.#ban(berth, depth);
    }
    if (depth > 0) this.#liftBans(bans);
  }

  /** Bans the berths that are too light, and picks a heavy one of a long ship, differently on each run. */
  #likeliest(depth: number, { berths, weights, leastWeight }: Relaxation, random: Random): Berth {
    let [best, bestScore] = [berths[0], -1];
    for (let index = 0; index < berths.length; index++) {
      const length = lengthOf(berths[index]);
      if (weights[index] < leastWeight[length]) {
        this.#ban(berths[index], depth);
        continue;
      }
      const score = Math.min(weights[index], CONVINCING_WEIGHT) * length * Math.sqrt(length) * (1000 + random(1000));
      if (score > bestScore) [best, bestScore] = [berths[index], score];
    }
    return best;
  }

  #ban(berth: Berth, depth: number): void {
    this.#reasoner.fleet.toggleBan(berth);
    this.#bans.push(berth);
    if (depth === 0 && this.#count === 0 && this.#goesOn) this.#lastingBans = this.#bans.length;
  }

  #liftBans(keep: number): void {
    while (this.#bans.length > keep) this.#reasoner.fleet.toggleBan(this.#bans.pop() as Berth);
  }
}
