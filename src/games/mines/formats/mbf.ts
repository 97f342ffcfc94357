import { hexToBytes } from "@noble/hashes/utils.js";
import { placeOf } from "../../common/grid.js";
import { type Line, refuse } from "../../common/lines.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { plural } from "../../common/words.js";
import type { BinaryFormat, TextReader } from "../../contract/format.js";
import { partsOf, shareOf } from "../../reading/text-grid.js";
import { dimensionsOf, type MinesFile, minesOf } from "../rules/puzzle.js";
import { boardSize, layoutOnly, listedLayout, omitsStart } from "./common.js";

const HEADER_BYTES = 4;

const lengthOf = ([, , high = 0, low = 0]: Uint8Array) => HEADER_BYTES + 2 * (high * 256 + low);

function readBytes(bytes: Uint8Array) {
  if (bytes.length !== lengthOf(bytes))
    refuse(`the board has ${plural(bytes.length, "byte")} where its count of mines calls for ${lengthOf(bytes)}`);
  return { game: "mines", layout: listedLayout(boardSize(bytes[0], bytes[1]), bytes.subarray(HEADER_BYTES)) };
}

/** The format has no signature, so bytes are taken for it only if all of them make sense. */
function decode(bytes: Uint8Array) {
  const fields = attempt(() => readBytes(bytes));
  return fields instanceof Refusal ? undefined : fields;
}

function write(file: MinesFile): Uint8Array {
  const puzzle = layoutOnly(file, "mbf");
  const size = dimensionsOf(puzzle);
  const places = minesOf(puzzle.layout).flatMap((cell) => placeOf(size, cell).reverse());
  return Uint8Array.from([size.width, size.height, size.mines >> 8, size.mines & 0xff].concat(places));
}

const isHex = (text: string) => partsOf(text).every((part) => /^[\da-f]+$/i.test(part) && part.length % 2 === 0);
/** The third byte, the high one of the count of mines, begins with 0. That tells hex from a line of tallies. */
const BEGINS_HEX = /^([\da-f]{2} +){2}0[\da-f] +[\da-f]{2}|^[\da-f]{4}0[\da-f]{3}(?=[\da-f]*[a-e])([\da-f]{4})*$/i;

function hexBytes(lines: readonly Line[]): Uint8Array {
  const stray = lines.find(({ text }) => !isHex(text));
  if (stray) refuse("MBF as text is pairs of hex digits, and this line is not", stray);
  return hexToBytes(lines.flatMap(({ text }) => partsOf(text)).join(""));
}

const hex: TextReader = {
  recognises: (line) => BEGINS_HEX.test(line),
  likeness: (lines) => shareOf(lines, isHex) * (lines.length === 1 ? 0.7 : 0.3),
  lookalike: {
    kind: "an MBF board in hex",
    remedy: "put a space between bytes",
    example: ["04 03 00 02", "00 00", "02 02"],
  },
  splitsAt: (_, before) =>
    before.length === 1 && isHex(before[0].text) && hexBytes(before).length === lengthOf(hexBytes(before)),
  read: (lines) => readBytes(hexBytes(lines)),
};

export const mbf: BinaryFormat<MinesFile> = {
  name: "mbf",
  extension: "mbf",
  decode,
  write,
  omits: omitsStart,
  variants: [hex],
};
