import { type Line, refuse } from "../../common/lines.js";
import { CERTAIN, type TextReader } from "../../contract/format.js";
import { readLayout } from "./common.js";

const SIZE_LINE = /^(\d+)\s+(\d+)$/;
const END_LINE = /^0\s+0$/;

function read([heading, ...lines]: readonly Line[]) {
  const [height, width] = (SIZE_LINE.exec(heading.text) ?? []).slice(1).map(Number);
  const end = lines.findIndex(({ text }) => END_LINE.test(text));
  if (end >= 0 && lines[end + 1]) refuse('"0 0" ends the layouts, but more follows', lines[end + 1]);
  return { game: "mines", layout: readLayout(end < 0 ? lines : lines.slice(0, end), { width, height, heading }) };
}

function likeness(lines: readonly Line[]): number {
  if (!SIZE_LINE.test(lines[0].text) || !/^[.*][.*\s]*$/.test(lines[1]?.text ?? "")) return 0;
  return lines.some(({ text }) => END_LINE.test(text)) ? CERTAIN : 0.95;
}

/** The Minesweeper kata: each layout under a line with its rows and columns, and "0 0" after the last. */
export const kata: TextReader = {
  likeness,
  lookalike: { kind: "a layout of the Minesweeper kata", remedy: 'end it with "0 0"', example: ["1 4", "*..*", "0 0"] },
  splitsAt: (line) => SIZE_LINE.test(line) && !END_LINE.test(line),
  read,
};
