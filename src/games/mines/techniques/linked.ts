import type { Size } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { plural } from "../../common/words.js";
import type { Frame } from "../../contract/technique.js";
import { cellNames } from "../rules/labels.js";
import { type Chain, settledBy } from "../solver/chains.js";
import type { Survey } from "../solver/survey.js";
import {
  type Clue,
  type Conclusion,
  cellsOf,
  clueAt,
  ghostsOf,
  type MinesTechnique,
  nameOf,
  needOf,
  type Step,
  settledIn,
  verdictOn,
} from "./step.js";

/** The cells that two numbers of a chain share, and the mines that those turn out to hold. */
interface Shared {
  readonly cells: readonly number[];
  readonly mines: number;
}

/** A number's place in a chain. */
interface Member extends Conclusion {
  readonly clue: Clue;
  readonly limits: boolean;
  readonly before?: Shared;
  readonly after?: Shared;
  /** The cells that it shares with neither of the numbers next to it, and those that it shares with both. */
  readonly own: readonly number[];
  readonly twice: readonly number[];
}

export function chainStep(technique: MinesTechnique, survey: Survey, chain: Chain): Step {
  const clues = chain.numbers.map((spot) => clueAt(survey, spot));
  const settled = settledBy(survey, chain);
  const [safe, mines] = [settled.safe, settled.mines].map((spots) => cellsOf(survey, [...new Set(spots)]));
  return { technique, clues, safe, mines, frames: () => framesOf(survey, membersOf(clues, chain.firstLimits)) };
}

function membersOf(clues: readonly Clue[], firstLimits: boolean): Member[] {
  const members: Member[] = [];
  for (const [index, clue] of clues.entries()) {
    const limits = (index % 2 === 0) === firstLimits;
    const before = members[index - 1]?.after;
    const cells = clue.unknown.filter((cell) => clues[index + 1]?.unknown.includes(cell));
    const own = clue.unknown.filter((cell) => !cells.includes(cell) && !before?.cells.includes(cell));
    const twice = cells.filter((cell) => before?.cells.includes(cell));
    const mines = clue.need - (before?.mines ?? 0) + (limits ? twice.length : -own.length);
    const after = cells.length > 0 ? { cells, mines } : undefined;
    members.push({ clue, limits, before, after, own, twice, safe: limits ? own : twice, mines: limits ? twice : own });
  }
  return members;
}

/** The argument runs from both ends to one number near the middle, settles its cells, and then those of the rest. */
function framesOf(size: Size, members: readonly Member[]): Frame[] {
  const offCentre = (member: Member) => Math.abs(2 * members.indexOf(member) - members.length + 1) + +member.limits / 2;
  const [focus, ...others] = members
    .filter((member) => settledIn(member).length > 0)
    .sort((a, b) => offCentre(a) - offCentre(b));
  const at = members.indexOf(focus);
  const passes = [
    ...range(at).map((index) => passing(size, members[index], members[index].before, members[index].after as Shared)),
    ...members
      .slice(at + 1)
      .reverse()
      .map((member) => passing(size, member, member.after, member.before as Shared)),
  ];
  const conclusions = [focus, ...others].map((member, index, all) => ({
    text: `${member === focus ? deciding(size, member) : spent(size, member)}, so ${verdictOn(size, member)}.`,
    lit: [member.clue.cell, ...(member.before?.cells ?? []), ...(member.after?.cells ?? [])],
    ghosts: all.slice(0, index + 1).flatMap(ghostsOf),
  }));
  return [...passes, ...conclusions];
}

/** What a number passes on to the next one. */
function passing(size: Size, { clue, limits, own, twice }: Member, from: Shared | undefined, to: Shared): Frame {
  const lit = [clue.cell, ...to.cells];
  const [needs, among] = [needOf(size, clue), cellNames(size, to.cells)];
  if (!from && own.length === 0) return { text: `${needs}, among ${among}.`, lit };
  if (!from && limits) return { text: `${needs}, so ${among} hold at most ${to.mines}.`, lit };
  const sources = limits
    ? [from?.cells.filter((cell) => !twice.includes(cell)) ?? []]
    : [from?.cells ?? [], own].filter((cells) => cells.length > 0);
  const gets = `at ${limits ? "least" : "most"} ${clue.need - to.mines} from ${cellNames(size, sources.flat())}`;
  return { text: `${needs}. It gets ${gets}, so ${among} hold at ${limits ? "most" : "least"} ${to.mines}.`, lit };
}

function deciding(size: Size, { clue, limits, before, after, twice }: Member): string {
  const sides = [before, after].filter((side) => side !== undefined);
  const needs = needOf(size, clue);
  if (sides.length === 1 && limits) return `${needs}, and gets ${clue.need === 1 ? "it" : "them"} from those cells`;
  if (sides.length === 1) return `${needs}, but gets at most ${sides[0].mines} from those cells`;
  const gets = sides.map(
    ({ cells, mines }) => `at ${limits ? "least" : "most"} ${mines} from ${cellNames(size, cells)}`,
  );
  const both = limits ? ". That is too many unless a mine counts in both" : ". No mine can count in both";
  return `${needs}. It gets ${gets.join(", and ")}${twice.length > 0 ? both : ""}`;
}

function spent(size: Size, { clue, limits, before, after, twice }: Member): string {
  const cells = [...new Set([...(before?.cells ?? []), ...(after?.cells ?? [])])];
  const mines = (before?.mines ?? 0) + (after?.mines ?? 0) - (limits ? twice.length : 0);
  const needs = `${nameOf(size, clue)} ${clue.found.length > 0 ? "still " : ""}needs`;
  const held = `With nothing to spare, ${cellNames(size, cells)} hold exactly ${plural(mines, "mine")}`;
  return limits ? `${held}. That is all that ${needs}` : `${held}. But ${needs} ${clue.need}`;
}
