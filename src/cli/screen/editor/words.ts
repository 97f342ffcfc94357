import { sizeOfRows } from "../../../games/common/grid.js";
import { capitalised, plural } from "../../../games/common/words.js";
import { ratingText } from "../../../games/contract/appraisal.js";
import { argumentLines } from "../../../games/contract/coach.js";
import { abilityOf } from "../../../games/contract/game.js";
import type { Span } from "../../../games/contract/terminal.js";
import { span } from "../../../games/contract/terminal.js";
import type { Diagnosis } from "../../../games/contract/workbench.js";
import { currentDiagnosis, destinationOf } from "../../../machines/editor/context.js";
import type { EditorSnapshot } from "../../../machines/editor/index.js";
import { cellAt } from "../../../machines/editor/place.js";

const CARET = "_";

function verdictOf(
  { solutions, count, cause, difficulty, rating, open, isOpenExact }: Diagnosis,
  isGrading: boolean,
): Span {
  switch (solutions) {
    case "none":
      return span(`No solution: ${cause}.`, "red", "bold");
    case "one": {
      const level = difficulty
        ? `${difficulty}, rating ${ratingText(rating)}`
        : isGrading
          ? "grading.."
          : "too hard to grade in time";
      return span(`One solution: ${level}.`, "green", "bold");
    }
    case "several": {
      const cells = `${isOpenExact ? "" : "up to "}${plural(open.length, "cell")} still undecided`;
      return span(`Several solutions${count ? ` (${count})` : ""}: ${cells}.`, "magenta", "bold");
    }
    case "unknown":
      return span("The solutions could not be counted in time.", "magenta", "bold");
  }
}

/** The last diagnosis stays, faded, until the next is ready. */
function appraisalOf(snapshot: EditorSnapshot): Span[] {
  const { context } = snapshot;
  const { diagnosis } = context;
  if (!diagnosis) return [span("Thinking...", "dim")];
  const { remark, suggestion } = diagnosis;
  const lines = [
    verdictOf(diagnosis, !snapshot.matches({ open: { appraisal: "appraised" } })),
    ...(remark ? [span(remark)] : []),
    ...(suggestion ? [span(`${suggestion.text} Press a to do so.`)] : []),
  ];
  return currentDiagnosis(context) ? lines : [span(`Checking... It was: ${lines[0].text}`, "dim")];
}

function guidanceOf(snapshot: EditorSnapshot): string {
  const { game, editing, place } = snapshot.context;
  const isAtCell = cellAt(editing.design, place) !== undefined;
  if (snapshot.hasTag("drawing"))
    return isAtCell ? "Space draws or rubs out; g makes the cell a given." : "g hides this tally, or shows it.";
  if (snapshot.matches({ open: { desk: { working: "awaitingDigit" } } })) return "Type its second digit, or space.";
  return isAtCell
    ? `Type ${abilityOf(game, "workbench").legend}. Space passes over a cell.`
    : `Type this ${place.row < 0 ? "column" : "row"}'s tally, or - if it has none.`;
}

function questionOf(snapshot: EditorSnapshot): string | undefined {
  const { context } = snapshot;
  const { answer, field, game, editing } = context;
  const { path, format } = destinationOf(context);
  if (snapshot.matches({ open: { desk: "leaving" } }))
    return `Unsaved: (s)ave${snapshot.can({ type: "keep" }) ? ", (k)eep" : ""} or (d)iscard?`;
  if (snapshot.matches({ open: { desk: { saving: "confirming" } } })) return `${path} exists. Replace it? (y/n)`;
  if (snapshot.matches({ open: { desk: { saving: "naming" } } }))
    return `Save as ${format.name}${answer ? "" : ` in [${path}]`}: ${answer}${CARET}`;
  if (snapshot.matches({ open: { desk: "saving" } })) return "Saving...";
  if (!snapshot.matches({ open: { desk: "asking" } })) return undefined;
  const { width, height } = sizeOfRows(editing.design.givens);
  const now = { size: `${width}x${height}`, name: editing.design.name, quarry: editing.design.quarry.join(" ") }[field];
  return `${capitalised(field === "quarry" ? abilityOf(game, "workbench").quarry.name : field)}${now && ` [${now}]`}: ${answer}${CARET}`;
}

/** The paragraphs beside the board, the most pressing first. */
export function wordsOf(snapshot: EditorSnapshot): Span[] {
  const { context } = snapshot;
  const message = context.message ? [span(capitalised(context.message), "bold")] : [];
  const question = questionOf(snapshot);
  if (question) return [span(question, "bold"), ...(context.message ? [span(context.message, "red")] : [])];
  if (snapshot.matches({ open: { hint: "thinking" } })) return [span("Thinking... Esc stops it.", "bold")];
  if (context.advice) return [...message, ...argumentLines(context.advice).map((line) => span(line))];
  return [...message, ...appraisalOf(snapshot), span(guidanceOf(snapshot), "dim")];
}
