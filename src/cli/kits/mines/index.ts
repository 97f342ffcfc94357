import { type Play, viewOf } from "../../../events/play.js";
import type { BoardStyle } from "../../../games/board-style.js";
import type { Advice } from "../../../games/coach.js";
import { drawBoard } from "../../../games/mines/formats/board.js";
import { tathamId } from "../../../games/mines/formats/tatham.js";
import { mines } from "../../../games/mines/index.js";
import { cellName } from "../../../games/mines/labels.js";
import { EXPLODED, type MinesView, startField, toLayout } from "../../../games/mines/puzzle.js";
import type { MinesBoard, MinesTypes } from "../../../games/mines/types.js";
import { minesPrompts } from "../../../machines/prompts/mines.js";
import type { Kit } from "../kit.js";
import { controls, glyphStyle } from "./controls.js";
import { drawOdds, solveMines } from "./solve.js";

function ending(play: Play): string {
  const view = viewOf(play);
  return play.status === "won" ? "You win!" : `Boom! ${cellName(view, view.cells.indexOf(EXPLODED))} was a mine.`;
}

function share(play: Play): string | undefined {
  const board = play.board as MinesBoard;
  if (board.numbers === "") return undefined;
  const layout = toLayout(board, (cell) => board.numbers[cell] === EXPLODED);
  return tathamId({ game: "mines", name: "", layout, ...startField(board, board.start) });
}

export const minesKit: Kit<MinesTypes> = {
  game: mines,
  prompts: minesPrompts,
  prompt: () => "(U)ncover or (F)lag a cell: ",
  drawBoard,
  drawAdvice: (view: MinesView, { odds }: Advice, styles: BoardStyle) =>
    odds ? `\n${drawOdds(view, odds, styles)}\n` : "",
  glyphStyle,
  ending,
  share,
  asksInitials: false,
  controls,
  solve: solveMines,
};
