import { checkSize, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { quoted } from "../../common/words.js";
import { answerOf, type Design, UNTITLED, type Workbench } from "../../contract/workbench.js";
import { COVERED, EXPLODED, FLAG, LARGEST_SIDE, MISSED, numbersOf, positionView } from "../rules/puzzle.js";
import { POSITION_GLYPHS } from "../rules/schema.js";
import { parseSize } from "../rules/size.js";
import type { MinesTypes } from "../rules/types.js";
import { DEFAULT_SIZE } from "../setter/setter.js";
import { designOfLayout, follow, layoutOf, positionOf, puzzleOf } from "./design.js";
import { appraise, feedbackOn } from "./feedback.js";

const settingsOf = (mines?: number) => ({ mines: mines === undefined ? [] : [mines] });

/** The count of mines may be left out, since a position is often typed in before it is known. */
function begin(text = DEFAULT_SIZE): Design {
  const [, columns, rows] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim()) ?? [];
  const { width, height, mines } = columns
    ? { width: Number(columns), height: Number(rows), mines: undefined }
    : parseSize(text);
  checkSize({ width, height }, LARGEST_SIDE);
  const givens = range(height).map(() => COVERED.repeat(width));
  return { name: UNTITLED, givens, lineClues: [], settings: settingsOf(mines) };
}

export const workbench: Workbench<MinesTypes> = {
  blank: COVERED,
  glyphs: POSITION_GLYPHS,
  spellings: { f: FLAG, ".": COVERED, x: COVERED },
  legend: "0 to 8 for a number, * for a covered cell, or f for a flag",
  settings: {
    mines: (text) => (/^\d{1,5}$/.test(text) ? [Number(text)] : refuse(`${quoted(text)} is not a count of mines`)),
  },
  begin,
  designOf: (puzzle) =>
    "layout" in puzzle
      ? designOfLayout(puzzle)
      : {
          name: puzzle.name,
          givens: puzzle.board,
          lineClues: [],
          settings: settingsOf(puzzle.mines),
          ...(puzzle.solution && { answer: answerOf(puzzle.solution) }),
        },
  follow,
  puzzleOf,
  viewOf: (design) => ({ ...positionView(positionOf(design)), pencil: design.answer !== undefined }),
  reveal: (answer) => [...numbersOf(layoutOf(answer)).replaceAll(EXPLODED, MISSED)],
  appraise,
  feedbackOn,
};
