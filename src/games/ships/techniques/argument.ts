import { neighbours } from "../../common/grid.js";
import { SHIP, WATER } from "../rules/puzzle.js";
import { type News, supposing, take } from "../solver/board/known.js";
import type { Inference, Reasoner } from "../solver/board/reasoner.js";
import { isOfPlaces } from "../solver/proofs/choices.js";
import { type Case, make, type Proof } from "../solver/proofs/proof.js";
import { finestOf, keyOf, lay, type Way } from "../solver/proofs/way.js";
import { gapsIn, shipOf, stateCited, stateConclusion, stateSpoilt, stateUntried, wordsFor } from "./choice-words.js";
import { techniqueOf } from "./index.js";
import type { Situation, Statement, SupposedShip } from "./statement.js";
import { type DirectStep, directStep, type Step } from "./technique.js";

/** One link of an argument: a statement, and its place among the others. */
export interface StatedLink extends Statement {
  /** How many choices and suppositions it is under. */
  readonly depth: number;
  /** A "choice" lists ways. A "try" supposes one, and so does a "left", when all the others have failed. */
  readonly role?: "choice" | "try" | "left";
  /** Whether the statement shows that what is supposed is wrong. */
  readonly fails?: boolean;
  /** What comes of drawing its ship cells: water at their corners, round a whole ship or beside part of one; or ships touch. */
  readonly brings?: "corners" | "surround" | "sides" | "touch";
  /** What the whole step settles, if this link shows it without saying so. */
  readonly shows?: News;
  /** The board once it is drawn. */
  readonly glyphs: readonly string[];
}

/** The step that one inference makes on the board as it stands, if it does anything. */
export const stepOf = (reasoner: Reasoner, inference: Inference): DirectStep | undefined =>
  directStep(reasoner, techniqueOf(inference), inference.subject);

export function situationOf({ board, fleet }: Reasoner, supposed: readonly SupposedShip[] = []): Situation {
  fleet.countFinished();
  return { board, fleet, supposed };
}

/** A step as the statements that a reader must check, and the inferences among them. It leaves the board as it was. */
export function argue(reasoner: Reasoner, step: Step): { links: StatedLink[]; inferences: DirectStep[] } {
  const { board } = reasoner;
  const glyphs = supposing(board, () => {
    take(board, step);
    return board.glyphs();
  });
  if (!("proof" in step)) {
    const statement = step.technique.state({ ...situationOf(reasoner), ...step });
    return { links: [{ ...statement, depth: 0, glyphs }], inferences: [] };
  }
  const arguer = new Arguer(reasoner, step);
  const conclusion = stateConclusion({ ship: step.ship, water: step.water, ...arguer.goThrough(step.proof, 0, []) });
  return { links: [...arguer.links, { ...conclusion, depth: 0, glyphs }], inferences: arguer.inferences };
}

/**
 * Plays a proof out on the board. The proof knows a supposed ship only by its marks, while a reader knows which ship it
 * is, so a way may be seen to fail sooner here than the proof has it.
 */
class Arguer {
  readonly links: StatedLink[] = [];
  readonly inferences: DirectStep[] = [];
  readonly #reasoner: Reasoner;
  readonly #result: News;

  constructor(reasoner: Reasoner, { ship, water }: News) {
    this.#reasoner = reasoner;
    this.#result = { ship, water };
  }

  /** Adds the links of a choice and its ways, and counts how the ways came out. */
  goThrough(proof: Proof, depth: number, supposed: readonly SupposedShip[]) {
    const { choice, granted } = proof;
    const words = wordsFor(choice);
    const scene = () => ({ ...situationOf(this.#reasoner, supposed), choice });
    const isFree = (way: Way) => !isOfPlaces(choice) || gapsIn(scene(), way).length > 0;
    const cases = proof.cases.filter(({ way }) => isFree(way));
    const tried = new Set(cases.flatMap(({ way }) => finestOf(way).map(keyOf)));
    const passed = proof.passed.flatMap(finestOf).filter((way) => isFree(way) && !tried.has(keyOf(way)));
    const hasNoWay = cases.length + passed.length + granted.length === 0;
    this.#add(words.open(scene()), { depth, role: "choice", fails: hasNoWay });

    const cited = cases.flatMap(({ way, cited: step }) =>
      step === undefined ? [] : { way: words.name({ ...scene(), way }), step },
    );
    if (cited.length > 0) this.#add(stateCited(cited), { depth: depth + 1 });
    let open = 0;
    for (const each of cases.filter(({ cited }) => cited === undefined)) {
      const { way } = each;
      const isLast = each === cases.at(-1) && cases.length > 1 && open + passed.length + granted.length === 0;
      const role = isLast && !each.fails ? "left" : "try";
      const isPartial = way.finer.length > 0;
      const brings = isOfPlaces(choice) ? (isPartial ? "sides" : "surround") : "corners";
      const name = words.name({ ...scene(), way });
      const ships = isPartial ? [...supposed, shipOf(scene(), way)] : supposed;
      const follow = () => this.#follow(each, name, { depth: depth + 1, role, brings }, ships);
      if (!supposing(this.#reasoner.board, follow)) open++;
    }
    const fails = open === 0;
    if (passed.length > 0)
      this.#add(stateUntried({ ...scene(), ways: passed, breaks: fails }), { depth: depth + 1, fails });
    return { open, failed: cases.length - open, hasGranted: granted.length > 0, hasUntried: passed.length > 0 };
  }

  /** Says whether the way fails. */
  #follow(
    { way, chain, split, fails }: Case,
    name: Statement,
    place: Pick<StatedLink, "depth" | "role" | "brings">,
    supposed: readonly SupposedShip[],
  ): boolean {
    const { board } = this.#reasoner;
    const addsWater = (way.flank & (board.unknown[way.line - 1] | board.unknown[way.line + 1])) !== 0;
    const isPlain = place.role === "try" && !fails && !split && chain.length === 0;
    lay(board, way);
    this.#add(name, {
      ...place,
      brings: board.broken ? "touch" : addsWater ? place.brings : undefined,
      shows: isPlain && !board.broken ? this.#result : undefined,
    });
    if (board.broken) return true;

    const depth = place.depth + 1;
    for (const inference of chain)
      if (this.#isSpoilt(depth, supposed) || this.#infer(inference, depth, supposed)) return true;
    if (!split) {
      const last = this.links.length - 1;
      // "The rest is water" and water at the corners name no cell, so the result is spelt out after them.
      const isUnnamed = chain.length > 0 && this.#result.ship.length === 0 && this.links[last].kind === "tally";
      if (isUnnamed) this.links[last] = { ...this.links[last], shows: this.#result };
      return false;
    }
    if (this.#isSpoilt(depth, supposed)) return true;
    const { open, hasGranted } = this.goThrough(split, depth, supposed);
    return open === 0 && !hasGranted;
  }

  /** Says whether a rule is broken. */
  #infer(inference: Inference, depth: number, supposed: readonly SupposedShip[]): boolean {
    const reasoner = this.#reasoner;
    const { board } = reasoner;
    const step = stepOf(reasoner, inference);
    if (!step) return false;
    this.inferences.push(step);
    const statement = step.technique.state({ ...situationOf(reasoner, supposed), ...step });
    if (statement.facts.breaks) {
      this.#add(statement, { depth, fails: true });
      return true;
    }
    const unknown = board.countUnknown() - step.ship.length - step.water.length;
    make(reasoner, inference);
    const brings = board.broken ? "touch" : board.countUnknown() < unknown ? "corners" : undefined;
    this.#add(statement, { depth, brings });
    return board.broken;
  }

  /** Says whether a supposed ship has lost all its places, and if so adds that link. */
  #isSpoilt(depth: number, supposed: readonly SupposedShip[]): boolean {
    const { board } = this.#reasoner;
    const isWater = (cell: number) => board.glyphAt(cell) === WATER;
    const isShip = (cell: number) => board.glyphAt(cell) === SHIP;
    const fits = (cells: readonly number[]) =>
      !cells.some(
        (cell) => isWater(cell) || neighbours(board, cell).some((next) => isShip(next) && !cells.includes(next)),
      );
    const spoilt = supposed.find(({ places }) => !places.some(fits));
    if (spoilt) this.#add(stateSpoilt(spoilt), { depth, fails: true });
    return spoilt !== undefined;
  }

  #add(statement: Statement, place: Omit<StatedLink, keyof Statement | "glyphs">): void {
    this.links.push({ ...statement, ...place, glyphs: this.#reasoner.board.glyphs() });
  }
}
