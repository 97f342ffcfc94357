import { type Line, refuse } from "../../common/lines.js";
import { plural } from "../../common/words.js";
import type { TextReader } from "../../contract/format.js";
import { boardSize, unpackLayout } from "./common.js";

const BITS_A_DIGIT = 5;
const LEVELS: Record<string, string> = { 1: "99", 2: "1616", 3: "3016" };

const parameter = (link: string, name: string) => new RegExp(`(?:^|[?&;])${name}=([^&#\\s]*)`, "i").exec(link)?.[1];

function read([{ text }]: readonly Line[]) {
  const [board, mines] = [parameter(text, "b") ?? "", parameter(text, "m") ?? ""];
  if (!/^([1-3]|\d{2,})$/.test(board)) refuse("the link's b is neither a level from 1 to 3 nor a width and a height");
  if (!/^[\da-v]+$/i.test(mines)) refuse("the link's m, which holds the mines, is missing or is not in base 32");
  const sides = LEVELS[board] ?? board;
  const half = sides.length >> 1;
  const size = boardSize(Number(sides.slice(0, half)), Number(sides.slice(half)));
  const expected = Math.ceil((size.width * size.height) / BITS_A_DIGIT);
  if (mines.length !== expected)
    refuse(
      `the link's m has ${plural(mines.length, "digit")} where a ${size.width}x${size.height} board has ${expected}`,
    );
  const digits = [...mines].map((digit) => Number.parseInt(digit, 2 ** BITS_A_DIGIT));
  return { game: "mines", layout: unpackLayout(size, digits, BITS_A_DIGIT) };
}

/** The ?b=…&m=… link of LlamaSweeper, JSMinesweeper and the ZiNi calculator. */
export const boardLink: TextReader = {
  recognises: (line) => /^\d+$/.test(parameter(line, "b") ?? ""),
  splitsAt: () => true,
  read,
};
