import type { Judgement } from "../coach.js";
import type { Deadline } from "../game.js";
import { isOrAre, percent } from "../words.js";
import { analyse } from "./analyse.js";
import { cellName, cellNames } from "./labels.js";
import type { MinesView } from "./puzzle.js";
import { argumentFor } from "./reasons.js";
import { type MinesMove, targetsOf } from "./rules.js";

const proved = (text: string): Judgement => ({ verdict: "proved", risk: 0, text });

/** Judges uncovers and chords. Flags are opinions, and are not judged. */
export function judgeUncovers() {
  // What was safe stays safe as more is uncovered, so most moves need no new count.
  let risks: readonly (number | null)[] = [];
  return {
    weigh(view: MinesView, move: MinesMove, deadline: Deadline): Judgement | undefined {
      const targets = targetsOf(view, move);
      if (targets.length === 0) return undefined;
      if (!view.laid) return proved("The first uncover is always safe.");
      if (targets.some((cell) => risks[cell] !== 0)) {
        const analysis = analyse(view, deadline);
        if (!analysis)
          return { verdict: "forced-guess", risk: null, text: "The position was too tangled to work out in time." };
        risks = analysis.risks;
      }
      // A chord is as bad as the worst of its cells.
      const worst = targets.reduce((a, b) => ((risks[b] ?? 0) > (risks[a] ?? 0) ? b : a));
      const risk = risks[worst] ?? 0;
      if (risk === 0) return proved(`${cellNames(view, targets)} ${isOrAre(targets.length)} safe by the numbers.`);
      const why = (cell: number) =>
        argumentFor(view, cell, deadline)
          .map((reason) => reason.text())
          .join(" ");
      if (risk === 1)
        return { verdict: "blunder", risk, text: why(worst) || `${cellName(view, worst)} had to be a mine.` };
      const leastRisk = risks.reduce<number>((least, each) => Math.min(least, each ?? 1), 1);
      const [taken, safest] = [`${cellName(view, worst)} had a ${percent(risk)} risk`, risks.indexOf(leastRisk)];
      if (leastRisk === 0) {
        return {
          verdict: "needless-guess",
          risk,
          leastRisk,
          text: `${taken}, but ${cellName(view, safest)} was safe. ${why(safest)}`.trim(),
        };
      }
      const text = `Nothing was safe. ${taken}; the least on offer was ${percent(leastRisk)}, at ${cellName(view, safest)}.`;
      return { verdict: "forced-guess", risk, leastRisk, text };
    },
  };
}
