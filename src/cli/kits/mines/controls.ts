import {
  COVERED,
  EXPLODED,
  FLAG,
  isOpen,
  MISSED,
  type MinesView,
  WRONG_FLAG,
} from "../../../games/mines/rules/puzzle.js";
import type { MinesCommand, MinesTypes } from "../../../games/mines/rules/types.js";
import type { Controls } from "../../screen/controls.js";
import type { Style } from "../../terminal/style.js";
import { picture } from "./picture.js";

const STYLES: Record<string, Style> = {
  0: ["dim"],
  1: ["blueBright", "bold"],
  2: ["green", "bold"],
  3: ["red", "bold"],
  4: ["blue"],
  5: ["red"],
  6: ["cyan"],
  7: ["bold"],
  [FLAG]: ["magenta", "bold"],
  [EXPLODED]: ["red", "bold", "inverse"],
  [MISSED]: ["bold"],
  [WRONG_FLAG]: ["red", "bold"],
};

export const glyphStyle = (glyph: string): Style => STYLES[glyph] ?? [];

const uncoverOrChord = (view: MinesView, cell: number): MinesCommand => ({
  type: isOpen(view.cells[cell]) ? "chord" : "uncover",
  cell,
});

const flagOrChord = (view: MinesView, cell: number): MinesCommand => ({
  type: isOpen(view.cells[cell]) ? "chord" : "flag",
  cell,
});

export const controls: Controls<MinesTypes> = {
  cellSizes: [
    { width: 7, height: 3 },
    { width: 5, height: 2 },
    { width: 3, height: 1 },
    { width: 2, height: 1 },
  ],
  undecided: COVERED,
  drafts: { mine: "?", safe: "o" },
  keys: ({ pencil }) => [
    {
      keys: ["space", "enter"],
      word: pencil ? "safe" : "uncover",
      help: `${pencil ? "mark a cell safe, or take the mark off" : "uncover"}; on a number, chord`,
      command: uncoverOrChord,
    },
    { keys: ["f"], word: "flag", help: "place or remove a flag; on a number, chord", command: flagOrChord },
    {
      keys: ["c"],
      word: "chord",
      help: `chord: ${pencil ? "mark safe" : "uncover"} all around a number that has its flags`,
      command: (_, cell) => ({ type: "chord", cell }),
    },
  ],
  rules: ({ pencil }) =>
    pencil
      ? "Find the mines. Each number counts those in the eight cells around it. Nothing is uncovered: mark the cells that are safe, and win by flagging just the mines. Logic alone is enough."
      : "Uncover every cell but the mines. Each number counts the mines in the eight cells around it, and a blank has none. Flag the mines that you are sure of. The first uncover is safe, and from there logic alone is enough, unless the board is random.",
  postMortem: () => "* is a mine that was not flagged, and E a wrong mark.",
  mouseHelp: "Mouse: left does what space does, right flags, and any button on a number chords.",
  answerHelp: "Move with the arrows, and press f to flag or space to uncover. Or click: right flags, left uncovers.",
  picture,
  press(view, { row, column }, button) {
    if (row === undefined || column === undefined) return undefined;
    const cell = row * view.width + column;
    const command: MinesCommand =
      button === "middle" ? { type: "chord", cell } : (button === "left" ? uncoverOrChord : flagOrChord)(view, cell);
    return { command, click: command.type === "chord" ? "double" : command.type === "flag" ? "right" : "left" };
  },
};
