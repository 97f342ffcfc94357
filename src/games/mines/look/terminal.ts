import { percent } from "../../common/words.js";
import type { Picture } from "../../contract/look.js";
import type { Area, Lighting, Style, TerminalLook, Tile, Tiling } from "../../contract/terminal.js";
import { drawOdds } from "../coach/report.js";
import { drawBoard } from "../formats/board.js";
import { tathamId } from "../formats/tatham.js";
import { COVERED, EXPLODED, FLAG, isOpen, MISSED, type MinesView, SAFE_MARK, WRONG_FLAG } from "../rules/puzzle.js";
import type { MinesTypes } from "../rules/types.js";

/** Both kinds of cell are chequered, so that the grid shows without lines. */
const COVERED_GROUND = [
  [242, 67],
  [243, 67],
] as const;
const OPEN_GROUND = [
  [255, 153],
  [254, 153],
] as const;
/** The colours that the numbers have always had. */
const NUMBER_INKS = [255, 21, 28, 160, 18, 88, 30, 232, 240];
const MARKS: Record<string, Pick<Tile, "face" | "ink" | "isMark" | "isBroken">> = {
  [COVERED]: { face: "■", ink: 246 },
  [FLAG]: { face: "F", ink: 226, isMark: true },
  [SAFE_MARK]: { face: "✓", ink: 157, isMark: true },
  [MISSED]: { face: "*", ink: 231 },
  [EXPLODED]: { face: "X", ink: 231, isBroken: true },
  [WRONG_FLAG]: { face: "E", ink: 231, isBroken: true },
};

/** From safe to certain. Where a cell has no room for a figure, its shade tells the risk without colour. */
const HEAT = [
  { upTo: 0, shade: "✓", ground: 77 },
  { upTo: 0.15, shade: "░", ground: 151 },
  { upTo: 0.3, shade: "▒", ground: 222 },
  { upTo: 0.55, shade: "▓", ground: 215 },
  { upTo: 1 - Number.EPSILON, shade: "█", ground: 209 },
  { upTo: 1, shade: "!", ground: 203 },
];
const LEGENDS = {
  figures: "Figures are percentages. ✓ is safe and ! a mine.",
  tints: "✓ is safe and ! a mine; green is a low risk and red a high one.",
  shades: "✓ safe  ░ to 15%  ▒ to 30%  ▓ to 55%  █ more  ! a mine",
};

const hasRoomForFigure = ({ width }: Area) => width >= 3;

function heatTile(risk: number, size: Area, hasColour: boolean): Tile {
  const { shade, ground } = HEAT.find(({ upTo }) => risk <= upTo) ?? HEAT[0];
  // Two digits give up their sign to keep clear of the next cell. One keeps it, so as not to pass for an open number.
  const figure = percent(risk, 0).slice(0, size.width - 1);
  const face = risk % 1 === 0 ? shade : hasRoomForFigure(size) ? figure : hasColour ? "■" : shade;
  return { face, ink: face === "■" ? 101 : 235, ground: [ground, ground], isLight: true };
}

function glyphTile(glyph: string, square: number, isPencil?: boolean): Tile {
  if (!isOpen(glyph))
    return { ...MARKS[glyph], ground: COVERED_GROUND[square], emphasis: [glyph === COVERED ? "dim" : "bold"] };
  // On paper a 0 is a clue like any other.
  const face = glyph === "0" && !isPencil ? " " : glyph;
  return { face, ink: NUMBER_INKS[Number(glyph) || 8], ground: OPEN_GROUND[square], isLight: true, emphasis: ["bold"] };
}

function tiling(view: MinesView, _: Picture, { odds, hasColour }: Lighting): Tiling {
  const kinds: Record<string, Tile>[] = [{}, {}];
  const heats = new Map<number, Tile>();
  return {
    tile(cell, size) {
      const glyph = view.cells[cell];
      const risk = odds?.[cell] ?? null;
      if (risk !== null && (glyph !== FLAG || risk < 1))
        return heats.get(risk) ?? (heats.set(risk, heatTile(risk, size, hasColour)).get(risk) as Tile);
      const square = (Math.floor(cell / view.width) + (cell % view.width)) % 2;
      kinds[square][glyph] ??= glyphTile(glyph, square, view.pencil);
      return kinds[square][glyph];
    },

    note(cursor, size) {
      const risk = odds?.[cursor] ?? null;
      if (!odds) return view.laid ? "" : `   The first uncover is always safe.`;
      const legend = LEGENDS[hasRoomForFigure(size) ? "figures" : hasColour ? "tints" : "shades"];
      return `${risk === null ? "" : `: the chance of a mine is ${percent(risk)}`}\n${legend}`;
    },
  };
}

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

export const terminal: TerminalLook<MinesTypes> = {
  cellSizes: [
    { width: 7, height: 3 },
    { width: 5, height: 2 },
    { width: 3, height: 1 },
    { width: 2, height: 1 },
  ],
  tiling,
  drafts: { mine: "?", safe: "o" },
  mouseHelp: "Mouse: left does what space does, right flags, and any button on a number chords.",
  answerHelp: "Move with the arrows, and press f to flag or space to uncover. Or click: right flags, left uncovers.",
  typedAnswers: `U B3 says that B3 is safe to uncover, and F B3 that it is a mine.
* is a covered cell, F a flag, and S a cell that is known to be safe.`,
  drawBoard,
  drawAdvice: (view, { odds }, styles) => (odds ? `\n${drawOdds(view, odds, styles)}\n` : ""),
  glyphStyle: (glyph) => STYLES[glyph] ?? [],
  share: (puzzle) => ("board" in puzzle ? undefined : tathamId(puzzle)),
};
