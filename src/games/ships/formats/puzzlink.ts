import { glyphRows } from "../../common/grid.js";
import { checkSize, type Line, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { plural } from "../../common/words.js";
import type { TextFormat } from "../../contract/format.js";
import { LARGEST_SIDE, SHIP, type ShipsPuzzle, steppedFleet, UNKNOWN } from "../rules/puzzle.js";
import { omitsSolution } from "../solver/solve.js";

/** A given's glyph, by its number in a URL. Higher numbers are bends, which a straight ship never has. */
const GLYPHS = ".^v<>+o";
const UNNUMBERED = -2;
const PRESETS: Record<string, number[]> = { c: steppedFleet(3), d: steppedFleet(4), e: steppedFleet(5) };
const LONGEST_GAP = 20;

/** Editors put `_edit` after the name, and some links carry a `v:NAME` or a one-letter option before the size. */
const URL_PATH = /^battleship(?:_edit|_play)?\/(?:v:[^/]*\/)?(?:[a-z]+\/)?(\d+)\/(\d+)\/([^/]*)(?:\/(.*))?$/;

/** What may come before the name: any host, settings such as `type=editor&`, and a `v:NAME`. */
const BEFORE_PATH = /^(?!.*pzprv)(?:\S*[?&;/])?(?=battleship(?:_edit|_play)?\/(?:v:|[a-z]+\/|\d))/i;

const withSlashes = (text: string) => text.replace(/%2f/gi, "/").replace(/%3a/gi, ":");

type Value = number | null;

/** A value is a hex digit, `-` and two of them, or `.` for one with no number; `g` to `z` skip 1 to 20 places. */
function readValues(tokens: string[], count: number): Value[] {
  const values: Value[] = [];
  while (values.length < count && tokens.length > 0) {
    const token = tokens.shift() as string;
    if (/^[g-z]$/.test(token)) values.push(...range(Number.parseInt(token, 36) - 15).map(() => null));
    else if (token === ".") values.push(UNNUMBERED);
    else if (/^(-[\da-f])?[\da-f]$/.test(token)) values.push(Number.parseInt(token.replace("-", ""), 16));
    else refuse("the URL has a character that does not belong in a puzzle");
  }
  if (values.length < count) refuse("the URL is cut short");
  return values.slice(0, count);
}

function writeValues(values: readonly Value[]): string {
  const digits = (value: number) => (value === UNNUMBERED ? "." : `${value < 16 ? "" : "-"}${value.toString(16)}`);
  if (values.some((value) => value !== null && value > 255)) refuse("the puzzlink format cannot hold so large a tally");
  const text = values.map((value) => (value === null ? " " : digits(value))).join("");
  return text.replace(new RegExp(` {1,${LONGEST_GAP}}`, "g"), (gap) => (gap.length + 15).toString(36));
}

/** A piece is its width and height in base 36, then its cells as bits, five to a base 32 digit. */
function writeShip(length: number): string {
  const groups = "1".repeat(length).match(/.{1,5}/g) ?? [];
  return `${length.toString(36)}1${groups.map((bits) => Number.parseInt(bits.padEnd(5, "0"), 2).toString(32)).join("")}`;
}

function readShip(piece: string): number {
  const sides = [...piece.slice(0, 2)].map((digit) => Number.parseInt(digit, 36));
  const length = Math.max(...sides);
  if (Math.min(...sides) === 1 && piece.slice(2) === writeShip(length).slice(2)) return length;
  throw new Refusal("the fleet has a piece that is not a straight ship");
}

function readFleet(text: string): number[] {
  const [count, ...pieces] = text.replace(/\/$/, "").split("/");
  if (count === "") {
    const preset = pieces[0] ?? "d";
    if (Object.hasOwn(PRESETS, preset)) return PRESETS[preset];
    refuse("the fleet is not one of straight ships");
  }
  if (Number(count) !== pieces.length)
    refuse(`the fleet lists ${plural(pieces.length, "ship")}, which is not the number before them`);
  return pieces.map(readShip);
}

function read([line]: readonly Line[]) {
  const match = URL_PATH.exec(
    withSlashes(line.text)
      .replace(BEFORE_PATH, "")
      .replace(/[=&#].*$/, ""),
  );
  if (!match)
    throw new Refusal(
      "this is not a whole Battleships URL, which reads like https://puzz.link/p?battleship/W/H/DATA/FLEET",
    );
  const [width, height] = [Number(match[1]), Number(match[2])];
  checkSize({ width, height }, LARGEST_SIDE);
  const tokens = match[3].match(/-..|./g) ?? [];
  const tallies = readValues(tokens, width + height).map((value) => (value === UNNUMBERED ? null : value));
  const cells = readValues(tokens, width * height).map((value) => {
    const glyph = value === null ? UNKNOWN : value === UNNUMBERED ? SHIP : GLYPHS[value];
    if (!glyph) refuse("a given is the bend of a ship, and ships here are straight");
    return glyph;
  });
  const fleet = readFleet(match[4] ?? "");
  return {
    game: "ships",
    fleet,
    columns: tallies.slice(0, width),
    rows: tallies.slice(width),
    givens: glyphRows({ width, cells }),
  };
}

function write({ fleet, rows, columns, givens }: ShipsPuzzle): string {
  const cells = [...givens.join("")].map((glyph) =>
    glyph === UNKNOWN ? null : glyph === SHIP ? UNNUMBERED : GLYPHS.indexOf(glyph),
  );
  const preset = Object.keys(PRESETS).find((key) => `${PRESETS[key]}` === `${fleet}`);
  const bank = preset ? ["", preset] : [fleet.length, ...fleet.toReversed().map(writeShip)];
  const data = writeValues([...columns, ...rows]) + writeValues(cells);
  return `https://puzz.link/p?battleship/${[columns.length, rows.length, data, ...bank].join("/")}\n`;
}

export const puzzlink: TextFormat<ShipsPuzzle> = {
  name: "puzzlink",
  extension: "txt",
  recognises: (line) => BEFORE_PATH.test(withSlashes(line)),
  splitsAt: () => true,
  read,
  write,
  omits: omitsSolution,
};
