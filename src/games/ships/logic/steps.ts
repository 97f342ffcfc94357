import type { Deadline } from "../../deadline.js";
import { cellsWhere } from "../../grid.js";
import type { Level } from "../../technique.js";
import { capitalised } from "../../words.js";
import { cellName } from "../labels.js";
import { SHIP, WATER } from "../puzzle.js";
import { lengthOfProof, Prover, type Refutation, type Supposition } from "./proof.js";
import type { Inference, Reasoner } from "./reasoner.js";
import { search } from "./search.js";
import { RULES, type Rule, type Scene } from "./sentences.js";

/** One step towards the solution, in words. */
export interface Step {
  readonly rule: string;
  readonly level: Level;
  readonly text: string;
  /** The argument of a what-if, a line for each link. */
  readonly details: readonly string[];
  /** How many inferences the argument takes. */
  readonly links: number;
  readonly ship: readonly number[];
  readonly water: readonly number[];
  readonly basis: readonly number[];
  /** Whether the step shows that the board contradicts itself. */
  readonly breaks: boolean;
}

const word = (isShip: boolean) => (isShip ? "ship" : "water");

/** Every step that one rule gives at once, easiest first. */
export function* directSteps(reasoner: Reasoner): Generator<Step> {
  const { board, fleet } = reasoner;
  for (const rule of RULES) {
    for (const subject of rule.subjects(board, fleet)) {
      board.save();
      const { version } = board;
      rule.deduction(board, fleet, subject);
      const changed = board.version !== version;
      board.restore();
      if (changed) yield tell(reasoner, { deduction: rule.deduction, subject });
    }
  }
}

/**
 * The easiest step from the board, given some of its solutions. There is none if the board is full, if the
 * solutions leave every cell open, or if no argument short enough to read is found in time.
 */
export function nextStep(reasoner: Reasoner, solutions: readonly string[][], deadline: Deadline): Step | undefined {
  const [direct] = directSteps(reasoner);
  if (direct) return direct;
  const known = [...solutions];
  const isContradicted = ({ cell, isShip }: Supposition) => known.every((each) => (each[cell] === SHIP) !== isShip);
  const suppositions = reasoner.board.unknownCells().map((cell) => ({ cell, isShip: known[0][cell] !== SHIP }));
  return disprove(reasoner, suppositions.filter(isContradicted), deadline, (supposition) => {
    if (solutions.length > 1 && isContradicted(supposition))
      known.push(...suppose(reasoner, supposition, 1, deadline).solutions);
    return isContradicted(supposition);
  });
}

/** The solutions in which a supposition holds. */
export function suppose(reasoner: Reasoner, { cell, isShip }: Supposition, limit: number, deadline: Deadline) {
  reasoner.board.save();
  reasoner.board.mark(cell, isShip);
  const findings = search(reasoner, limit, deadline);
  reasoner.board.restore();
  return findings;
}

/** The shortest what-if that disproves one of the suppositions. */
function disprove(
  reasoner: Reasoner,
  suppositions: readonly Supposition[],
  deadline: Deadline,
  isFalse: (supposition: Supposition) => boolean = () => true,
): Step | undefined {
  const prover = new Prover(reasoner, deadline);
  const proof = prover.shortestChain(suppositions) ?? prover.fewestCases(suppositions, isFalse);
  if (!proof) return undefined;
  const { cell, isShip, cases } = proof;
  const name = cellName(reasoner.board, cell);
  const basis = new Set<number>();
  const details = narrate(reasoner, proof, "", basis);
  const links = lengthOfProof(proof);
  const fails = cases.length > 0 ? "every case would end in a contradiction" : "a contradiction would follow";
  basis.delete(cell);
  return {
    ...(cases.length > 0 ? { rule: "cases", level: "expert" } : { rule: "what-if", level: "hard" }),
    text: `If ${name} were ${word(isShip)}, ${fails}, so ${name} is ${word(!isShip)}.`,
    details,
    links,
    ship: isShip ? [] : [cell],
    water: isShip ? [cell] : [],
    basis: [...basis],
    breaks: false,
  };
}

/** The one rule that settles a cell at once, if there is one. */
export function directStepFor(reasoner: Reasoner, cell: number): Step | undefined {
  for (const step of directSteps(reasoner)) if (step.ship.includes(cell) || step.water.includes(cell)) return step;
  return undefined;
}

/** Why a mark that no solution has is wrong. */
export const whyNot = (reasoner: Reasoner, mark: Supposition, deadline: Deadline): Step | undefined =>
  directStepFor(reasoner, mark.cell) ?? disprove(reasoner, [mark], deadline);

export function take({ board }: Reasoner, step: Step): void {
  for (const cell of step.ship) board.mark(cell, true);
  for (const cell of step.water) board.mark(cell, false);
}

/** The first case of a split is set in; the second goes on from there, which keeps a long argument from drifting right. */
function narrate(
  reasoner: Reasoner,
  proof: Refutation,
  indent: string,
  basis: Set<number>,
  isLastCase = false,
): string[] {
  const { board, fleet } = reasoner;
  const claim = `${cellName(board, proof.cell)} is ${word(proof.isShip)}`;
  const lines = [isLastCase ? `${indent}So ${claim}.` : `${indent}${indent ? "Now suppose" : "Suppose"} ${claim}.`];
  board.save();
  board.mark(proof.cell, proof.isShip);
  basis.add(proof.cell);
  for (const inference of proof.chain) {
    const step = tell(reasoner, inference);
    if (step.breaks) lines.push(`${indent}But then ${step.text[0].toLowerCase()}${step.text.slice(1)}`);
    else if (step.ship.length + step.water.length > 0) lines.push(indent + step.text);
    for (const cell of [...step.ship, ...step.basis]) basis.add(cell);
    inference.deduction(board, fleet, inference.subject);
    if (board.broken) break;
  }
  const [first, second] = board.broken ? [] : proof.cases;
  if (first)
    lines.push(...narrate(reasoner, first, `${indent}  `, basis), ...narrate(reasoner, second, indent, basis, true));
  board.restore();
  return lines;
}

/** Puts an inference into words without making it. */
function tell({ board, fleet }: Reasoner, { deduction, subject }: Inference): Step {
  const rule = RULES.find((each) => each.deduction === deduction) as Rule;
  const before = board.glyphs();
  board.save();
  deduction(board, fleet, subject);
  const [after, breaks] = [board.glyphs(), board.broken];
  board.restore();
  fleet.findPlaces();
  const became = (glyph: string) => cellsWhere(after, (now, cell) => now === glyph && before[cell] !== glyph);
  const scene: Scene = { board, fleet, subject, ship: became(SHIP), water: became(WATER), breaks };
  const sentence = rule.say(scene);
  // A cell's name keeps its case, so that it can be typed as it is shown.
  const text = `${/^[a-z]+,/.test(sentence) ? sentence : capitalised(sentence)}.`;
  const { ship, water } = scene;
  return {
    rule: rule.name,
    level: rule.level,
    text,
    details: [],
    links: 1,
    ship,
    water,
    basis: rule.basis(scene),
    breaks,
  };
}
