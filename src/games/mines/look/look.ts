import { CROSS } from "../../common/drawing.js";
import { plural } from "../../common/words.js";
import type { Look, Sprite } from "../../contract/look.js";
import { cellName } from "../rules/labels.js";
import type { MinesView } from "../rules/puzzle.js";
import { COVERED, EXPLODED, FLAG, isOpen, MISSED, SAFE_MARK, WRONG_FLAG } from "../rules/puzzle.js";
import type { MinesCommand, MinesTypes } from "../rules/types.js";
import { FLAG_SHAPES, MINE_SHAPES, TICK_SHAPES } from "./shapes.js";

/** The colours that the numbers have always had. */
const NUMBER_INKS = ["soft", "blue", "green", "red", "navy", "brown", "teal", undefined, "soft"] as const;

const ON_PAPER: Record<string, Sprite> = {
  ...Object.fromEntries(
    NUMBER_INKS.map((ink, count) => [count, { name: `${count}`, ground: "open", ink, text: `${count}` }]),
  ),
  [COVERED]: { name: "covered", ground: "covered" },
  [FLAG]: { name: "flag", ground: "covered", ink: "red", shapes: FLAG_SHAPES },
  [SAFE_MARK]: { name: "marked safe", ground: "covered", ink: "green", shapes: TICK_SHAPES },
  [MISSED]: { name: "mine", ground: "covered", shapes: MINE_SHAPES },
  [EXPLODED]: { name: "the mine that was hit", ground: "wrong", shapes: MINE_SHAPES },
  [WRONG_FLAG]: { name: "wrong flag", ground: "wrong", shapes: CROSS },
};

/** Only on paper is a 0 a clue like any other. */
const IN_FIELD: Record<string, Sprite> = { ...ON_PAPER, 0: { name: "0", ground: "open" } };

const orChord =
  (type: "uncover" | "flag") =>
  (view: MinesView, cell: number): MinesCommand => ({ type: isOpen(view.cells[cell]) ? "chord" : type, cell });

export const look: Look<MinesTypes> = {
  howToPlay: ({ pencil }) =>
    pencil
      ? "Find the mines. Each number counts those in the eight cells around it. Nothing is uncovered: mark the cells that are safe, and win by flagging just the mines. Logic alone is enough."
      : "Uncover every cell but the mines. Each number counts the mines in the eight cells around it, and a blank has none. Flag the mines that you are sure of. The first uncover is safe, and from there logic alone is enough, unless the board is random.",
  gestures: ({ pencil }) => [
    {
      keys: ["space", "enter"],
      word: pencil ? "safe" : "uncover",
      help: `${pencil ? "mark a cell safe, or take the mark off" : "uncover"}; on a number, chord`,
      button: "left",
      command: orChord("uncover"),
    },
    {
      keys: ["f"],
      word: "flag",
      help: "place or remove a flag; on a number, chord",
      button: "right",
      command: orChord("flag"),
    },
    {
      keys: ["c"],
      word: "chord",
      help: `chord: ${pencil ? "mark safe" : "uncover"} all around a number that has its flags`,
      button: "middle",
      command: (_, cell) => ({ type: "chord", cell }),
    },
  ],
  picture: ({ width, height, cells, pencil, mines, flags }) => ({
    width,
    height,
    cells,
    sprites: pencil ? ON_PAPER : IN_FIELD,
    counter: mines === undefined ? "" : `${plural(mines - flags, "mine")} left`,
  }),
  emblem: MINE_SHAPES,
  blank: COVERED,
  valueGlyphs: { mine: FLAG, safe: SAFE_MARK },
  clickOf: ({ type }) => (type === "chord" ? "double" : type === "flag" ? "right" : "left"),
  ending(view, status) {
    const hit = view.cells.indexOf(EXPLODED);
    return status === "won" ? "You win!" : hit < 0 ? "Oh no..." : `Boom! ${cellName(view, hit)} was a mine.`;
  },
  postMortem: () => "The mines that were not flagged are shown, and so is any wrong mark.",
};
