import type { Size } from "../../common/grid.js";
import { capitalised } from "../../common/words.js";
import type { Advice, Argument } from "../../contract/coach.js";
import type { Frame } from "../../contract/technique.js";
import { cellName } from "../rules/labels.js";
import { COVERED, FLAG, type MinesView, SAFE_MARK } from "../rules/puzzle.js";
import type { MinesCommand } from "../rules/types.js";
import { picturesOf } from "../techniques/links.js";
import { sentenceOf, verdictOn } from "../techniques/sentences.js";
import { type MinesStep, settledIn } from "../techniques/step.js";

/** An argument of more sentences than this is given as its conclusion and a list. */
const MOST_RUN_ON = 3;

/** A step that players know by name starts with it. */
function sentencesOf(size: Size, step: MinesStep, isDrawn: boolean): string[] {
  const { title, level } = step.technique;
  const sentences = step.links().map((link) => sentenceOf(size, link, isDrawn));
  return level === "easy" ? sentences : sentences.with(0, `${title}. ${sentences[0]}`);
}

function framesOf(size: Size, steps: readonly MinesStep[]): Frame[] {
  const sentences = steps.flatMap((step) => sentencesOf(size, step, true));
  const pictures = picturesOf(steps.flatMap((step) => step.links()));
  return pictures.map((picture, index) => ({ text: sentences[index], ...picture }));
}

const hardestOf = (steps: readonly MinesStep[]): MinesStep =>
  steps.reduce((a, b) => (b.technique.rank >= a.technique.rank ? b : a));

/** Steps in words, as one argument for the last of them, after an opening sentence if there is one. */
export function reasonOf(size: Size, steps: readonly MinesStep[], opening?: string): Argument & { technique: string } {
  const links = steps.flatMap((step) => sentencesOf(size, step, false));
  const technique = hardestOf(steps).technique.name;
  if (links.length <= MOST_RUN_ON) return { text: (opening ? [opening, ...links] : links).join(" "), technique };
  return { text: opening ?? `${capitalised(verdictOn(size, steps[steps.length - 1]))}.`, details: links, technique };
}

/** The same, with its pictures. */
export const argumentOf = (size: Size, steps: readonly MinesStep[], opening?: string) => ({
  ...reasonOf(size, steps, opening),
  frames: framesOf(size, steps),
  cells: settledIn(steps[steps.length - 1]),
});

/** What makes a cell a mine, or safe, on the board. A flag comes off before its cell is uncovered. */
export function commandsFor(view: MinesView, cell: number, isMine: boolean): MinesCommand[] {
  const glyph = view.cells[cell];
  if (glyph === (isMine ? FLAG : SAFE_MARK)) return [];
  const command = { type: isMine ? "flag" : "uncover", cell } as const;
  return isMine || glyph === COVERED || view.pencil ? [command] : [{ type: "flag", cell }, command];
}

function nudgeFor(size: Size, { technique, clues, usesCount }: MinesStep): Frame {
  const lit = clues.map(({ cell }) => cell);
  const where = usesCount
    ? "at the count of mines left"
    : `${lit.length === 1 ? "at" : "around"} ${cellName(size, lit[lit.length >> 1])}`;
  return { text: `${technique.title}: look ${where}.`, lit };
}

/** Advice to play the last of some steps. */
export function adviceFor(view: MinesView, steps: readonly MinesStep[]): Advice<MinesCommand> & { technique: string } {
  const { mines, safe } = steps[steps.length - 1];
  return {
    ...argumentOf(view, steps),
    nudge: nudgeFor(view, hardestOf(steps)),
    basis: steps.flatMap(({ clues }) => clues.flatMap(({ cell, found }) => [cell, ...found])),
    commands: [
      ...mines.flatMap((cell) => commandsFor(view, cell, true)),
      ...safe.flatMap((cell) => commandsFor(view, cell, false)),
    ],
  };
}
