import { cellsWhere, type Size, sizeOfRows, toRows } from "../../common/grid.js";
import { type Line, refuse } from "../../common/lines.js";
import { miscounted } from "../../common/words.js";
import { CERTAIN, type TextFormat } from "../../contract/format.js";
import { plainSigns } from "../../reading/text-grid.js";
import { cellName } from "../rules/labels.js";
import { EXPLODED, type MinesFile, numbersOf, startField, startOf, toLayout } from "../rules/puzzle.js";
import { boardSize, layoutOnly } from "./common.js";

const NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const LONGEST_MESSAGE = 2000;
const MOST_CELLS = Math.floor(LONGEST_MESSAGE / "||:three:|| ".length);
const SPOILER = /\|\|[^|]+\|\|/g;
/** A spoiler, or an open cell: an emoji by name, a server's own emoji, or one sign. */
const CELL = /\|\|[^|]+\|\||<a?:\w+:\d+>|:\w+:|[^\s`]/gu;
const USUAL_MINE = /bomb|boom|mine|💣|💥|^[*x@]$/u;

interface Cell {
  /** A digit, or whatever stands for a mine or for a blank. */
  readonly sign: string;
  readonly isOpen: boolean;
}

function toCell(text: string): Cell {
  const inside = text.toLowerCase().replace(/[|`\s\\]|\*\*/g, "");
  const name = /:(\w+):/.exec(inside)?.[1] ?? inside;
  const number = NUMBER_NAMES.indexOf(name);
  return { sign: number < 0 ? (/\d$/.exec(name)?.[0] ?? name) : `${number}`, isOpen: !text.startsWith("||") };
}

/** Bots write around the board. A line with no spoiler is a row only if it is as wide as one, and has no words. */
function rowsOf(lines: readonly Line[]) {
  const all = lines.map((line) => ({ line, cells: (plainSigns(line.text).match(CELL) ?? []).map(toCell) }));
  const hidesAny = ({ cells }: (typeof all)[number]) => cells.some(({ isOpen }) => !isOpen);
  const width = all.find(hidesAny)?.cells.length ?? 0;
  const isOpenRow = (cells: Cell[]) => cells.length === width && cells.every(({ sign }) => !/^[\p{L}=-]$/u.test(sign));
  const rows = all.filter((row) => hidesAny(row) || isOpenRow(row.cells));
  const size = boardSize(width, rows.length);
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd) refuse(`the row has ${miscounted(odd.cells.length, width, "cell")}`, odd.line);
  return { size, rows };
}

/** The layout if one sign is the mine and any other a blank, and the first cell that says otherwise. */
function reading(size: Size, cells: readonly Cell[], mine: string | undefined) {
  const layout = toLayout(size, (cell) => cells[cell].sign === mine);
  const numbers = numbersOf(layout);
  const wrong = cells.findIndex(
    ({ sign }, cell) => sign !== mine && (/^\d$/.test(sign) ? sign : "0") !== numbers[cell],
  );
  return { layout, numbers, wrong };
}

function read(lines: readonly Line[]) {
  const { size, rows } = rowsOf(lines);
  const cells = rows.flatMap((row) => row.cells);
  const signs = [...new Set(cells.map(({ sign }) => sign))].filter((sign) => !/^\d$/.test(sign));
  const usual = signs.find((sign) => USUAL_MINE.test(sign));
  const readings = (usual ? [usual] : [signs[0], signs[1]]).map((mine) => reading(size, cells, mine));
  const { layout, numbers, wrong } = readings.find((each) => each.wrong < 0) ?? readings[0];
  if (wrong >= 0) {
    const fault = `${cellName(size, wrong)} does not match the mines around it; part of the board may be missing`;
    refuse(fault, rows[Math.floor(wrong / size.width)].line);
  }
  const open = cellsWhere(cells, ({ isOpen }, cell) => isOpen && numbers[cell] !== EXPLODED);
  return { game: "mines", layout, ...startField(size, open.find((cell) => numbers[cell] === "0") ?? open[0]) };
}

/** The start cell is left out of its spoiler, so that the reader knows where to begin. */
function write(file: MinesFile): string {
  const puzzle = layoutOnly(file, "discord");
  const cells = [...numbersOf(puzzle.layout)].map((number, cell) => {
    const emoji = `:${NUMBER_NAMES[Number(number)] ?? "bomb"}:`;
    return cell === startOf(puzzle) ? emoji : `||${emoji}||`;
  });
  const message = toRows(cells, sizeOfRows(puzzle.layout).width)
    .map((row) => row.join(" "))
    .join("\n");
  if (message.length > LONGEST_MESSAGE) {
    const side = Math.floor(Math.sqrt(MOST_CELLS));
    const fits = `any board of up to ${MOST_CELLS} cells fits, such as ${side}x${side}`;
    refuse(`the board takes ${message.length} characters, and a Discord message holds ${LONGEST_MESSAGE}; ${fits}`);
  }
  return `${message}\n`;
}

function isSpoilerRow({ text }: Line): boolean {
  const rest = text.replace(SPOILER, "");
  return rest !== text && !/[|?]/.test(rest);
}

export const discord: TextFormat<MinesFile> = {
  name: "discord",
  extension: "txt",
  likeness: (lines) => (lines.some(isSpoilerRow) ? CERTAIN : 0),
  lookalike: {
    kind: "a board of spoilers",
    remedy: "put each cell between || and ||",
    example: ["||:bomb:|| ||:one:||", "||:one:|| ||:one:||", "||:zero:|| ||:zero:||"],
  },
  read,
  write,
};
