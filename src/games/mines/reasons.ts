import type { Deadline } from "../deadline.js";
import { neighbours } from "../grid.js";
import { capitalised, isOrAre, listOf, plural } from "../words.js";
import { cellName, cellNames } from "./labels.js";
import { type Proof, proofsOf } from "./logic/proofs.js";
import { Survey } from "./logic/survey.js";
import { FLAG, isOpen, type MinesView } from "./puzzle.js";

/** A proof in the player's terms: cells and words. */
export interface Reason {
  readonly rule: Proof["rule"];
  readonly numbers: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  /** The earlier reasons that it builds on. */
  premises(): Reason[];
  text(): string;
}

export const numberAt = (view: MinesView, cell: number): string => `the ${view.cells[cell]} at ${cellName(view, cell)}`;

/** Every reason that the numbers give, simplest first. */
export function* reasonsOf(view: MinesView, deadline: Deadline): Generator<Reason> {
  const survey = Survey.of(view);
  const provedBy = new Map<number, { reason: Reason; order: number; isMine: boolean }>();
  const toCells = (spots: readonly number[]) => spots.map((spot) => survey.cellOf(spot));
  for (const proof of proofsOf(survey, deadline)) {
    const order = provedBy.size;
    const earlier = (cell: number) => {
      const found = provedBy.get(cell);
      return found && found.order < order ? found : undefined;
    };
    const [numbers, safe, mines] = [proof.numbers, proof.safe, proof.mines].map(toCells);
    const minesLeft = survey.minesLeft + mines.length;
    const reason: Reason = {
      rule: proof.rule,
      numbers,
      safe,
      mines,
      premises: () => [
        ...new Set(
          numbers.flatMap((number) => neighbours(view, number).flatMap((cell) => earlier(cell)?.reason ?? [])),
        ),
      ],
      text: () => say(view, reason, (cell) => earlier(cell)?.isMine, minesLeft),
    };
    for (const cell of safe) provedBy.set(cell, { reason, order, isMine: false });
    for (const cell of mines) provedBy.set(cell, { reason, order, isMine: true });
    yield reason;
  }
}

const MOST_PREMISES = 6;

/** The reason that settles a cell, after those of its premises that the player has not flagged. */
export function argumentFor(view: MinesView, cell: number, deadline: Deadline): Reason[] {
  for (const reason of reasonsOf(view, deadline)) {
    if (!reason.safe.includes(cell) && !reason.mines.includes(cell)) continue;
    const isShown = ({ safe, mines }: Reason) => safe.length === 0 && mines.every((mine) => view.cells[mine] === FLAG);
    const argument = new Set<Reason>();
    let budget = MOST_PREMISES;
    const add = (each: Reason) => {
      for (const premise of each.premises())
        if (!isShown(premise) && !argument.has(premise) && budget-- > 0) add(premise);
      argument.add(each);
    };
    add(reason);
    return [...argument];
  }
  return [];
}

/** `wasMine` tells what was proved of a cell before this reason. */
function say(
  view: MinesView,
  reason: Reason,
  wasMine: (cell: number) => boolean | undefined,
  minesLeft: number,
): string {
  const { rule, numbers, safe, mines } = reason;
  const conclusion = [
    mines.length > 0 && `${cellNames(view, mines)} ${mines.length === 1 ? "is a mine" : "are mines"}`,
    safe.length > 0 && `${cellNames(view, safe)} ${isOrAre(safe.length)} safe`,
  ]
    .filter(Boolean)
    .join(", and ");

  if (rule === "mine-count") {
    if (minesLeft === 0) return `Every mine is found, so ${conclusion}.`;
    return `${plural(minesLeft, "mine")} ${isOrAre(minesLeft)} still to be found. In every way to place exactly that many, ${conclusion}.`;
  }
  if (rule === "group") {
    return `Take ${listOf(numbers.map((cell) => numberAt(view, cell)))} together. In every way to give them their mines, ${conclusion}.`;
  }

  const [first, second] = numbers
    .map((cell) => {
      const around = neighbours(view, cell).filter((other) => !isOpen(view.cells[other]));
      const found = around.filter((other) => wasMine(other));
      const need = Number(view.cells[cell]) - found.length;
      const needs = `${plural(need, found.length > 0 ? "more mine" : "mine")}`;
      return {
        name: numberAt(view, cell),
        found,
        need,
        needs,
        open: around.filter((other) => wasMine(other) === undefined),
      };
    })
    .sort((a, b) => b.need - a.need || a.open.length - b.open.length);
  const subject = capitalised(first.name);
  if (!second) {
    if (first.need > 0)
      return `${subject} needs ${first.needs} and has just ${plural(first.need, "covered cell")} left, so ${conclusion}.`;
    if (first.found.length === 0) return `${subject} has no mine around it, so ${conclusion}.`;
    return `${subject} already has its ${first.found.length === 1 ? "mine" : "mines"} at ${cellNames(view, first.found)}, so ${conclusion}.`;
  }
  const shared = cellNames(
    view,
    first.open.filter((cell) => second.open.includes(cell)),
  );
  if (mines.length === 0)
    return `${subject} needs ${first.needs} among ${shared}. That is all that ${second.name} needs too, so ${conclusion}.`;
  return `${subject} needs ${first.needs}, but ${second.name} allows only ${second.need} in ${shared}, so ${conclusion}.`;
}
