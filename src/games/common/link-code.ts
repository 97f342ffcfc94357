import { glyphRows, type Size } from "./grid.js";
import { refuse } from "./lines.js";

// Numbers and boards, packed into the code of a link. Links are in print, so nothing here can change.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS = 6;
const LEVELS = [undefined, "easy", "medium", "hard", "expert", "no-guess", "random"];

export const brokenLink = (): never => refuse("this link is cut short or mistyped; copy the whole of it again");

/** Scrambles a digit, so that a layout cannot be read by eye. Doing it twice gives the digit back. */
const masked = (digit: number, place: number) => digit ^ (((place + 1) * 37) % 64);

/** An Exp-Golomb code: a number under 2 to the `order` takes `order + 1` bits, and each doubling takes two more. */
export function packNumber(value: number, order: number): string {
  const bits = (value + 2 ** order).toString(2);
  return "0".repeat(bits.length - order - 1) + bits;
}

/** A level that is not one of ours is left out. */
export const packLevel = (level?: string): string => packNumber(Math.max(LEVELS.indexOf(level), 0), 2);

/** How a kind of board is packed: its glyphs, the blank one first, and the orders of its two kinds of number. */
export type CellCoding = readonly [glyphs: string, gapOrder: number, glyphOrder: number];

/** Each cell that is not blank, as the count of blanks before it and then its glyph. Last come the blanks at the end. */
export function packCells(rows: readonly string[], [glyphs, gapOrder, glyphOrder]: CellCoding): string {
  let [bits, gap] = ["", 0];
  for (const glyph of rows.join("")) {
    const index = glyphs.indexOf(glyph);
    if (index > 0) bits += packNumber(gap, gapOrder) + (glyphs.length > 2 ? packNumber(index - 1, glyphOrder) : "");
    gap = index > 0 ? 0 : gap + 1;
  }
  return bits + packNumber(gap, gapOrder);
}

export const toCode = (...bits: string[]): string =>
  bits
    .join("")
    .replace(/.{1,6}/g, (six, at) => DIGITS[masked(Number.parseInt(six.padEnd(DIGIT_BITS, "0"), 2), at / DIGIT_BITS)]);

/** Takes from a code, in turn, what was packed into it. */
export function unpacker(code: string) {
  const bits = code.replace(/./g, (digit, place) =>
    masked(DIGITS.indexOf(digit), place).toString(2).padStart(DIGIT_BITS, "0"),
  );
  let at = 0;

  function number(order: number, most = Number.MAX_SAFE_INTEGER): number {
    const start = bits.indexOf("1", at);
    at = start + (start - at) + order + 1;
    const value = Number.parseInt(bits.slice(start, at), 2) - 2 ** order;
    return start >= 0 && at <= bits.length && value <= most ? value : brokenLink();
  }

  function cells({ width, height }: Size, [glyphs, gapOrder, glyphOrder]: CellCoding): string[] {
    for (let all = ""; ; all += glyphs[glyphs.length > 2 ? 1 + number(glyphOrder, glyphs.length - 2) : 1]) {
      all += glyphs[0].repeat(number(gapOrder, width * height - all.length));
      if (all.length === width * height) return glyphRows({ cells: [all], width });
    }
  }

  function level(): { difficulty?: string } {
    const difficulty = LEVELS[number(2)];
    return difficulty ? { difficulty } : {};
  }

  return { number, cells, level };
}
