import type { Size } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import { capitalised, isOrAre, listOf, plural } from "../../common/words.js";
import { cellName, cellNames, placeNames } from "../rules/labels.js";
import type { Bound, Link } from "./links.js";
import { type Clue, type Conclusion, settledIn } from "./step.js";

/** Beside a picture, a sentence names this many places in all, and points at the rest. */
const MOST_PLACES_DRAWN = 3;
const LONGEST_LIST = 8;

type LinkOf<Kind> = Extract<Link, { kind: Kind }>;

const shownBy = ({ need, found }: Clue) => need + found.length;
const cellsCounted = (cells: readonly number[], kind: string) =>
  cells.length === 1 ? `${kind} cell` : `${cells.length} ${kind} cells`;
const minesLeftText = (minesLeft: number) => `${plural(minesLeft, "mine")} ${isOrAre(minesLeft)} left`;

/** "A1 is a mine, and A2 and A3 are safe" */
export function verdictOn(
  size: Size,
  { safe, mines }: Conclusion,
  name = (cells: readonly number[]) => cellNames(size, cells),
): string {
  const areMines = mines.length > 0 && `${name(mines)} ${mines.length === 1 ? "is a mine" : "are mines"}`;
  const areSafe = safe.length > 0 && `${name(safe)} ${isOrAre(safe.length)} safe`;
  return [areMines, areSafe].filter(Boolean).join(", and ");
}

/** Names places while a sentence has room for them, so what matters most is asked for first. */
class Namer {
  readonly #size: Size;
  #room: number;

  constructor(size: Size, isDrawn: boolean) {
    this.#size = size;
    this.#room = isDrawn ? MOST_PLACES_DRAWN : Infinity;
  }

  cells(cells: readonly number[]): string | undefined {
    return this.#list(placeNames(this.#size, cells));
  }

  numbers(clues: readonly Clue[]): string {
    const names = clues.map((clue) => `the ${shownBy(clue)} at ${cellName(this.#size, clue.cell)}`);
    const pointer = this.#room === Infinity ? `${clues.length} of the numbers` : `the ${clues.length} lit numbers`;
    return this.#list(names) ?? pointer;
  }

  verdict(conclusion: Conclusion, pointer: (cells: readonly number[]) => string): string {
    return verdictOn(this.#size, conclusion, (cells) => this.cells(cells) ?? pointer(cells));
  }

  #list(names: readonly string[]): string | undefined {
    if (names.length > Math.min(this.#room, LONGEST_LIST)) return undefined;
    this.#room -= names.length;
    return listOf(names);
  }
}

const itsOthers = (cells: readonly number[]) => `its ${cellsCounted(cells, "other")}`;
const litOrNamed = (name: Namer, cells: readonly number[]) => name.cells(cells) ?? `the ${cellsCounted(cells, "lit")}`;
const holding = (names: string, { cells, is, mines }: Bound) =>
  `${names} ${cells.length === 1 ? "holds" : "hold"} ${is} ${plural(mines, "mine")}`;

/** "The 3 at B2 has a mine at A1 and needs 2 more" */
function needOf(name: Namer, number: string, { need, found }: Clue): string {
  if (found.length === 0) return `${capitalised(number)} needs ${plural(need, "mine")}`;
  const places = name.cells(found);
  const has = places ? `${found.length === 1 ? "a mine" : "mines"} at ${places}` : plural(found.length, "mine");
  return `${capitalised(number)} has ${has} and needs ${need} more`;
}

function passes(name: Namer, { clue, gets, holds }: LinkOf<"passes">): string {
  const [number, cells] = [name.numbers([clue]), litOrNamed(name, holds.cells)];
  if (holds.is === "exactly") return `${needOf(name, number, clue)}, among ${cells}.`;
  if (!gets) return `${needOf(name, number, clue)}, so ${holding(cells, holds)}.`;
  const source = name.cells(gets.cells) ?? itsOthers(clue.unknown.filter((cell) => !holds.cells.includes(cell)));
  return `${needOf(name, number, clue)}. It gets ${gets.is} ${gets.mines} from ${source}, so ${holding(cells, holds)}.`;
}

function settles(name: Namer, { clue, exact, gets, conclusion }: LinkOf<"settles">): string {
  const { need, found } = clue;
  const number = name.numbers([clue]);
  const verdict = name.verdict(conclusion, exact || gets.length > 0 || need === 0 ? itsOthers : () => "they");
  if (exact) {
    const only = `That works only if ${holding(litOrNamed(name, exact.cells), exact)}`;
    const more = gets.map(
      ({ cells, is, mines }) => ` and ${is} ${mines} from ${name.cells(cells) ?? "the cells on its other side"}`,
    );
    if (more.length === 0) return `${only}. ${fromThoseCells(needOf(name, number, clue), clue, exact)}, so ${verdict}.`;
    return `${only}. ${needOf(name, number, clue)}. It gets ${exact.mines} from those cells${more}, so ${verdict}.`;
  }
  if (gets.length === 1) return `${fromThoseCells(needOf(name, number, clue), clue, gets[0])}, so ${verdict}.`;
  if (gets.length === 2) {
    const sides = gets.map(({ cells }) => name.cells(cells));
    const all = gets.flatMap(({ cells }) => cells);
    const total = sides.every(Boolean)
      ? gets.map(({ is, mines }, side) => `${is} ${mines} from ${sides[side]}`).join(", and ")
      : `${gets[0].is} ${gets.map(({ mines }) => mines).join(" + ")} from the ${cellsCounted(all, "lit")}`;
    return `${needOf(name, number, clue)}. It gets ${total}, so ${verdict}.`;
  }
  if (need > 0)
    return `${needOf(name, number, clue)}, with just ${plural(need, "cell")} left for ${need === 1 ? "it" : "them"}, so ${verdict}.`;
  if (found.length === 0) return `${capitalised(number)} has no mine around it, so ${verdict}.`;
  const places = name.cells(found);
  const mines = `${found.length === 1 ? "mine" : "mines"}${places ? ` at ${places}` : ""}`;
  return `${capitalised(number)} already has its ${mines}, so ${verdict}.`;
}

function fromThoseCells(needs: string, { need }: Clue, { is, mines, cells }: Bound): string {
  const source = cells.length === 1 ? "that cell" : "those cells";
  if (mines === need) return `${needs}, and gets ${need === 1 ? "it" : "them"} from ${source}`;
  return `${needs}, but gets ${is === "exactly" ? "only" : is} ${mines} from ${source}`;
}

function outnumbers(name: Namer, { clue, other, shared, conclusion }: LinkOf<"outnumbers">): string {
  const [number, limit, verdict] = [name.numbers([clue]), name.numbers([other]), name.verdict(conclusion, itsOthers)];
  const among = name.cells(shared) ?? "the cells that they share";
  const allows = `allows only ${other.need}${other.found.length > 0 ? " more" : ""}`;
  return `${needOf(name, number, clue)}, but ${limit} ${allows} among ${among}, so ${verdict}.`;
}

function follows(name: Namer, { clues, conclusion }: LinkOf<"follows">): string {
  const numbers = name.numbers(clues);
  if (clues.length > 1)
    return `That gives ${numbers} all their mines, so ${name.verdict(conclusion, () => "all their other cells")}.`;
  const state = conclusion.mines.length > 0 ? "has just enough cells left for its mines" : "has all its mines";
  return `Then ${numbers} ${state}, so ${name.verdict(conclusion, (cells) => `${cells.length} more of its cells`)}.`;
}

function counts(name: Namer, { clues, minesLeft, conclusion }: LinkOf<"counts">): string {
  const verdict = name.verdict(
    conclusion,
    (cells) => `the ${cellsCounted(cells, clues.length > 0 ? "other" : "covered")}`,
  );
  if (clues.length === 0)
    return minesLeft === 0
      ? `No mine is left to find, so ${verdict}.`
      : `${minesLeftText(minesLeft)}, with just as many covered cells, so ${verdict}.`;
  const taken = sum(clues.map(({ need }) => need));
  const take = clues.length === 1 ? "That takes" : "Those numbers share no cell, so together they take";
  const left = `${minesLeft === 1 ? "the last mine" : `the ${minesLeft} mines left`} on the board`;
  if (taken === minesLeft) return `${take} ${left}. So ${verdict}.`;
  const others = `the ${cellsCounted(conclusion.mines, "other")}`;
  return `${take} ${taken} of ${left}. That leaves ${minesLeft - taken} for ${others}, so ${verdict}.`;
}

function miscounts(name: Namer, { clues, hasTooMany, minesLeft, bound }: LinkOf<"miscounts">): string {
  if (minesLeft < 0) return "But then there are more mines than the board has.";
  const left = `But then ${minesLeftText(minesLeft)} on the board`;
  if (clues.length === 0) return `${left}, with ${bound === 0 ? "no cell" : `only ${plural(bound, "cell")}`} to be in.`;
  const numbers = `${name.numbers(clues)}${clues.length > 1 ? ", which share no cell," : ""}`;
  const ending = clues.length === 1 ? "s" : "";
  return hasTooMany
    ? `${left}, and ${numbers} still need${ending} ${bound}.`
    : `${left}, and ${numbers} leave${ending} room for only ${bound} in all the covered cells.`;
}

/** A link in words. Where the board `isDrawn` beside it, it points at some of its cells instead of naming them. */
export function sentenceOf(size: Size, link: Link, isDrawn: boolean): string {
  const name = new Namer(size, isDrawn);
  switch (link.kind) {
    case "passes":
      return passes(name, link);
    case "settles":
      return settles(name, link);
    case "outnumbers":
      return outnumbers(name, link);
    case "follows":
      return follows(name, link);
    case "counts":
      return counts(name, link);
    case "miscounts":
      return miscounts(name, link);
    case "supposes":
      return `${link.depth === 0 ? "Suppose" : "Suppose also that"} ${verdictOn(size, link.conclusion)}.`;
    case "reverses": {
      const verdict = name.verdict(link.conclusion, (cells) => `all ${cells.length} of them`);
      if (link.depth > 0) return `That fails, so go on as if ${verdict}.`;
      const alike = settledIn(link.conclusion).length > 1 ? ", nor for any other cell that no number touches" : "";
      return `That cannot be${alike}, so ${verdict}.`;
    }
    case "breaks":
      return `But then ${name.numbers([link.clue])} has ${link.hasTooMany ? "too many mines" : "too few cells left for its mines"}.`;
    case "tangled": {
      const count = link.minesLeft === undefined ? "" : ` with the ${plural(link.minesLeft, "mine")} left`;
      return `Then ${name.numbers(link.clues)} cannot all be met${count}, whatever the other cells are. The cases are too many to list.`;
    }
  }
}
