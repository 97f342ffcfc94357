import { percent } from "../../common/words.js";
import type { Advice } from "../../contract/coach.js";
import { cellName } from "../rules/labels.js";
import type { MinesView } from "../rules/puzzle.js";
import type { MinesCommand } from "../rules/types.js";
import { type Analysis, safestOf } from "../solver/analyse.js";
import { bestGuess, fiftyFifty } from "../techniques/index.js";
import { group } from "../techniques/whole.js";
import { commandsFor } from "./argument.js";

const WHY_BEST = {
  unavoidable: "it is either safe or part of a 50/50 that nothing can ever settle, so waiting cannot help",
  endgame: "of all the ways that the mines can lie, it leads to a win in the most",
  outlook: "looking a few moves ahead, it has the best chance to win",
};

const isEven = (risk: number) => Math.abs(risk - 0.5) < 1e-9;

/** For a cell that counting proves safe, though no technique does. */
export const tangledAdvice = (view: MinesView, cell: number): Advice<MinesCommand> => ({
  text: `${cellName(view, cell)} is safe, but it takes more numbers and cases to show it than anyone could follow.`,
  technique: group.name,
  cells: [cell],
  commands: commandsFor(view, cell, false),
});

/** Where nothing can be proved: the best guess, and how it compares with the safest cell. */
export function guessAdvice(view: MinesView, analysis: Analysis): Advice<MinesCommand> | undefined {
  const best = analysis.best();
  if (!best) return undefined;
  const { cell, risk, reason } = best;
  if (reason === "safe") return tangledAdvice(view, cell);
  const safest = safestOf(analysis);
  const isFiftyFifty = isEven(risk) && (reason === "unavoidable" || (reason === "endgame" && isEven(safest.risk)));
  const technique = isFiftyFifty ? fiftyFifty : bestGuess;
  const [name, chance] = [cellName(view, cell), percent(risk)];
  const why = isFiftyFifty && reason === "unavoidable" ? "nothing can ever settle it" : WHY_BEST[reason];
  const frames = [
    { text: `Nothing can be proved${isFiftyFifty ? ": this is a 50/50" : ""}.` },
    ...(isFiftyFifty || percent(safest.risk) === chance
      ? []
      : [
          {
            text: `The safest cell is ${cellName(view, safest.cell)}, at ${percent(safest.risk)}, but it is not the most useful.`,
            lit: [safest.cell],
          },
        ]),
    { text: `The best guess is ${name}, with a risk of ${chance}: ${why}.`, lit: [cell] },
  ];
  return {
    text: frames.map(({ text }) => text).join(" "),
    frames,
    technique: technique.name,
    nudge: { text: `${technique.title}: nothing can be proved, so you have to guess.` },
    cells: [cell],
    commands: commandsFor(view, cell, false),
  };
}
