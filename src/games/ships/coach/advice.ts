import type { Advice } from "../../contract/coach.js";
import type { Mark, ShipsCommand } from "../rules/types.js";
import type { News } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import type { Step } from "../techniques/technique.js";
import { tell } from "../techniques/telling.js";

export type ShipsAdvice = Advice<ShipsCommand>;

export const marking = (cells: readonly number[], mark: Mark): ShipsCommand[] =>
  cells.length > 0 ? [{ type: "mark", cells, mark }] : [];

export const markingsOf = ({ ship, water }: News): ShipsCommand[] => [
  ...marking(ship, "ship"),
  ...marking(water, "water"),
];

/** A step, told in full. What the board knows of the `unmarked` cells is drawn as ghosts. */
export function reasonFor(reasoner: Reasoner, step: Step, unmarked?: readonly number[]) {
  const { sights, text, details, frames } = tell(reasoner, step, unmarked);
  const { technique, ship, water } = step;
  const cells = [...ship, ...water];
  const nudge = {
    text: `${technique.title}: look at ${sights.map(({ name }) => name).join(", and at ")}.`,
    lit: [...new Set(sights.flatMap(({ lit = [] }) => lit))],
    lines: sights.flatMap(({ lines = [] }) => lines),
  };
  const basis = nudge.lit.filter((cell) => !cells.includes(cell));
  const commands = markingsOf(step);
  return { text, details, frames, technique: technique.name, cells, nudge, basis, commands, ship, water };
}

/** An argument, and the cells that its last step settles. */
export type Reason = ReturnType<typeof reasonFor>;

export const argumentOf = ({ text, details, frames, technique, cells }: Reason) => ({
  text,
  ...(details.length > 0 && { details }),
  frames,
  technique,
  cells,
});
