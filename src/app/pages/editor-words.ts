import { plural } from "../../games/common/words.js";
import { ratingText } from "../../games/contract/appraisal.js";
import { argumentLines } from "../../games/contract/coach.js";
import type { Feedback } from "../../games/contract/workbench.js";
import type { EditorSnapshot } from "../../machines/editor/index.js";
import type { Paragraph } from "./page.js";
import { said } from "./page.js";

/** How many solutions there are, and how hard the only one is. */
function verdictOf(feedback: Feedback, isGrading: boolean): Paragraph {
  const { solutions, count, cause, difficulty, rating, open, isOpenExact } = feedback;
  switch (solutions) {
    case "none":
      return said(`No solution: ${cause}.`, "bad");
    case "one": {
      const ungraded = isGrading ? "grading.." : "too hard to grade in time";
      return said(`One solution: ${difficulty ? `${difficulty}, rating ${ratingText(rating)}` : ungraded}.`, "good");
    }
    case "several": {
      const cells = `${isOpenExact ? "" : "up to "}${plural(open.length, "cell")} still undecided`;
      return said(`Several solutions${count ? ` (${count})` : ""}: ${cells}.`, "note");
    }
    case "unknown":
      return said("The solutions could not be counted in time.", "note");
  }
}

/** The last verdict stays, faded, until the next is ready. */
export function verdictIn(snapshot: EditorSnapshot): Paragraph {
  const { feedback, lastFeedback } = snapshot.context;
  if (feedback) return verdictOf(feedback, !snapshot.matches({ open: { feedback: "ready" } }));
  return said(lastFeedback ? `Checking... It was: ${verdictOf(lastFeedback, true).text}` : "Thinking...", "quiet");
}

/** A hint if one was asked for, and otherwise what there is to add to the verdict. */
export function wordsIn(snapshot: EditorSnapshot): Paragraph[] {
  const { advice, feedback } = snapshot.context;
  if (snapshot.matches({ open: { hint: "thinking" } })) return [said("Thinking...", "strong")];
  if (advice) return argumentLines(advice).map((line) => said(line));
  return feedback?.remark ? [said(feedback.remark)] : [];
}
