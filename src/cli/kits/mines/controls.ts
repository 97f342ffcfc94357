import type { Advice } from "../../../games/coach.js";
import { cellName, rowLabel } from "../../../games/mines/labels.js";
import { COVERED, EXPLODED, FLAG, isOpen, MISSED, type MinesView, WRONG_FLAG } from "../../../games/mines/puzzle.js";
import type { MinesCommand } from "../../../games/mines/types.js";
import { percent, plural } from "../../../games/words.js";
import type { Controls, Look, Picture } from "../../screen/controls.js";
import { span } from "../../screen/frame.js";
import type { Style } from "../../terminal/style.js";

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

const TEXTS: Record<string, string> = { 0: " ", [COVERED]: "■", [MISSED]: "*" };

/** The taller the bar, the greater the risk, so the map reads without its colours. */
const HEAT = [
  { below: 0.15, text: "▁", style: ["green"] },
  { below: 0.3, text: "▃", style: ["cyan"] },
  { below: 0.55, text: "▅", style: ["magenta"] },
  { below: 1, text: "▇", style: ["red"] },
  { below: Infinity, text: "!", style: ["red", "bold"] },
] as const;
const LEGEND = "✓ safe   ▁ under 15%   ▃ under 30%   ▅ under 55%   ▇ more   ! a mine";

const heatOf = (risk: number): Look =>
  risk === 0 ? { text: "✓", style: ["green", "bold"] } : (HEAT.find(({ below }) => risk < below) as Look);

function picture(view: MinesView, advice: Advice | undefined): Picture {
  return {
    cell(cell) {
      const [glyph, risk] = [view.cells[cell], advice?.odds?.[cell] ?? null];
      if (risk !== null && (glyph !== FLAG || risk < 1)) return heatOf(risk);
      return { text: TEXTS[glyph] ?? glyph, style: glyph === COVERED ? ["dim"] : glyphStyle(glyph) };
    },
    above: (column) => span(`${column + 1}`, "dim"),
    left: (row) => span(rowLabel(row), "dim"),
    counter: `${plural((view.mines ?? 0) - view.flags, "mine")} left`,
    aside: [],
    note(cursor) {
      const [name, risk] = [cellName(view, cursor), advice?.odds?.[cursor] ?? null];
      if (!advice?.odds) return view.laid ? name : `${name}   The first uncover is always safe.`;
      return `${name}${risk === null ? "" : `: the chance of a mine is ${percent(risk)}`}\n${LEGEND}`;
    },
  };
}

const uncoverOrChord = (view: MinesView, cell: number): MinesCommand => ({
  type: isOpen(view.cells[cell]) ? "chord" : "uncover",
  cell,
});

const flagOrChord = (view: MinesView, cell: number): MinesCommand => ({
  type: isOpen(view.cells[cell]) ? "chord" : "flag",
  cell,
});

export const controls: Controls<MinesView> = {
  leastCellWidth: 2,
  keys: [
    { keys: ["space", "enter"], word: "uncover", help: "uncover; on a number, chord", command: uncoverOrChord },
    { keys: ["f"], word: "flag", help: "place or remove a flag; on a number, chord", command: flagOrChord },
    {
      keys: ["c"],
      word: "chord",
      help: "chord: uncover all around a number that has its flags",
      command: (_, cell) => ({ type: "chord", cell }),
    },
  ],
  mouseHelp: [
    "Mouse: left uncovers, right flags, and either button or the middle one on a number chords.",
    "Uncover every cell but the mines. Each number counts the mines around it.",
  ],
  picture,
  press(view, { row, column }, button) {
    if (row === undefined || column === undefined) return {};
    const cell = row * view.width + column;
    const commands = {
      left: uncoverOrChord(view, cell),
      right: flagOrChord(view, cell),
      middle: { type: "chord", cell },
    };
    return { command: commands[button] };
  },
  chore: (view) =>
    view.laid && view.flags + view.covered === view.mines && view.covered > 0 ? { type: "flag-rest" } : undefined,
};
