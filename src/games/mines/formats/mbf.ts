import type { BinaryFormat } from "../../format.js";
import { placeOf } from "../../grid.js";
import { dimensionsOf, type MinesFile, minesOf, toLayout } from "../puzzle.js";
import { layoutOnly, omitsStart } from "./common.js";

const HEADER_BYTES = 4;

/** The format has no signature, so bytes are taken for it only if all of them make sense. */
function decode(bytes: Uint8Array) {
  const [width, height, high, low] = bytes;
  if (!width || !height || bytes.length !== HEADER_BYTES + 2 * (high * 256 + low)) return undefined;
  const mines = new Set<number>();
  for (let at = HEADER_BYTES; at < bytes.length; at += 2) {
    const [x, y] = [bytes[at], bytes[at + 1]];
    if (x >= width || y >= height || mines.has(y * width + x)) return undefined;
    mines.add(y * width + x);
  }
  return { game: "mines", layout: toLayout({ width, height }, (cell) => mines.has(cell)) };
}

function write(file: MinesFile): Uint8Array {
  const puzzle = layoutOnly(file, "mbf");
  const size = dimensionsOf(puzzle);
  const places = minesOf(puzzle.layout).flatMap((cell) => placeOf(size, cell).reverse());
  return Uint8Array.from([size.width, size.height, size.mines >> 8, size.mines & 0xff].concat(places));
}

export const mbf: BinaryFormat<MinesFile> = { name: "mbf", extension: "mbf", decode, write, omits: omitsStart };
