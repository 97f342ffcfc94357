import type { Size } from "../../common/grid.js";
import type { Frame } from "../../contract/technique.js";
import { touchingShips } from "../rules/layout.js";
import { UNKNOWN } from "../rules/puzzle.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { argue, type StatedLink, situationOf } from "./argument.js";
import { Names } from "./names.js";
import { asSentence } from "./phrases.js";
import type { Sight } from "./statement.js";
import type { DirectStep, Step } from "./technique.js";

/** A step in words and pictures. */
export interface Telling {
  /** Where to look: at what the step rests on, and then at its target if it has one. */
  readonly sights: readonly Sight[];
  /** With `details`, the whole argument, for a reader who has no picture. */
  readonly text: string;
  readonly details: readonly string[];
  readonly frames: readonly Frame[];
}

/**
 * Tells a step on the board that it was found on, and leaves the board as it was. Ghosts are drawn on the cells that
 * are `unmarked` on the reader's board.
 */
export function tell(
  reasoner: Reasoner,
  step: Step,
  unmarked: readonly number[] = reasoner.board.unknownCells(),
): Telling {
  const { board } = reasoner;
  const { links, inferences } = argue(reasoner, step);
  const sentences = links.map((link) => sentenceOf(link, new Names(board)));
  const names = () => new Names(board, true);
  const target = "proof" in step && step.technique.target?.(situationOf(reasoner), step.proof, inferences, names());
  return {
    sights: [links[0].look(names()), ...(target ? [target] : [])],
    text: links.length > 1 ? `${sentences[0]} ${sentences.at(-1)}` : sentences[0],
    details: indented(links.slice(1, -1), sentences.slice(1, -1)),
    // An explanation never asks for them.
    get frames() {
      return links.map((link) => frameOf(link, board, unmarked));
    },
  };
}

/** One inference as part of a sentence. */
export const clauseOf = (reasoner: Reasoner, step: DirectStep): string =>
  argue(reasoner, step).links[0].say(new Names(reasoner.board));

const LEADS = { choice: "now ", try: "try ", left: "that leaves " };

const BRINGS = {
  corners: "; water goes at the corners",
  surround: "; water goes round it",
  sides: "; water goes beside it",
  touch: ". That fails: two ships would touch",
};

function sentenceOf({ say, role, depth, fails, brings, shows }: StatedLink, names: Names): string {
  const lead = fails ? "that fails: " : role && depth > 0 ? LEADS[role] : "";
  return asSentence(
    `${lead}${say(names)}${brings ? BRINGS[brings] : ""}${shows ? `. Then ${names.outcome(shows)}` : ""}`,
  );
}

/** A link that is all there is to say of a way goes on that way's line. */
function indented(links: readonly StatedLink[], sentences: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [index, { depth }] of links.entries()) {
    const [before, after] = [links[index - 1], links[index + 1]];
    const followsWay = (before?.role === "try" || before?.role === "left") && before.depth < depth;
    const isAlone = followsWay && (after?.depth ?? 0) < depth;
    lines.push(isAlone ? `${lines.pop()} ${sentences[index]}` : "  ".repeat(depth - 1) + sentences[index]);
  }
  return lines;
}

export const ghostsOn = (glyphs: readonly string[], unmarked: readonly number[]) =>
  unmarked.filter((cell) => glyphs[cell] !== UNKNOWN).map((cell) => [cell, glyphs[cell]] as const);

function frameOf(link: StatedLink, size: Size, unmarked: readonly number[]): Frame {
  const { glyphs } = link;
  const names = new Names(size, true);
  const text = sentenceOf(link, names);
  const { lit: basis, lines = [] } = link.look(new Names(size));
  const lit = names.lit(basis);
  const ghosts = ghostsOn(glyphs, unmarked);
  const frame = { text, ghosts, lit, lines };
  if (link.brings === "touch") {
    const touching = [...touchingShips({ width: size.width, height: size.height, cells: glyphs })];
    return { ...frame, clash: touching.flatMap(({ cells }) => cells) };
  }
  if (!link.fails && link.kind !== "cited") return frame;
  // A ship that fits nowhere has no place to point at, so the blame goes to the marks that were supposed.
  return { ...frame, clash: lit.length + lines.length > 0 ? lit : ghosts.map(([cell]) => cell) };
}
