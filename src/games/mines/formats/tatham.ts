import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { sizeOfRows } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import { Refusal } from "../../common/refusal.js";
import { miscounted } from "../../common/words.js";
import type { TextFormat } from "../../contract/format.js";
import { idOn, isLinkTo, savedGameOf } from "../../reading/collection.js";
import { type MinesFile, minesOf } from "../rules/puzzle.js";
import { boardSize, layoutOnly, unpackLayout } from "./common.js";

/** `WxH`, settings that only laying the mines needs, then `:x,y,`, `m` (masked) or `u`, and a bit for each cell in hex. */
const ID = /^(\d+)(?:x(\d+))?(?:[nay][\da-z.]*|x\d+y\d+)?:(?:(\d+),(\d+),)?([mu]?)([\da-f]+)$/;
/** A seed must give both sides, or a row such as 1#1 would pass for one. */
const BEGINS_ID = /^\d+(x\d+)?(n[\d.]+)?a?(x\d+)?(y\d+)?(:|%3a)\s*\w|^\d+x\d+(n[\d.]+)?a?(x\d+)?(y\d+)?(#|%23)/i;
const SETTINGS_ONLY = /^\d+x\d+n\d\w*$/i;
const DIGEST_BYTES = 20;

/**
 * Masking keeps an ID from giving the mines away at a glance. One half of the bytes is XORed with the SHA-1
 * digests of the other half followed by "0", "1" and so on. Doing that twice undoes it.
 */
function maskHalf(bitmap: Uint8Array, bits: number, half: 0 | 1): void {
  const halves = [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
  const [target, seed] = [halves[half], halves[1 - half]];
  for (let block = 0; block * DIGEST_BYTES < target.length; block++) {
    const digest = sha1(concatBytes(seed, utf8ToBytes(`${block}`)));
    for (let index = 0; index < DIGEST_BYTES; index++) target[block * DIGEST_BYTES + index] ^= digest[index];
  }
  if (bits % 8 !== 0) bitmap[bitmap.length - 1] &= 0xff00 >> (bits % 8);
}

function readId(id: string) {
  const text = id.toLowerCase();
  if (/#|:r\d/.test(text))
    refuse(
      "this is a random seed of Mines, and does not hold the mines; copy the game ID, or save, after the first click",
    );
  if (SETTINGS_ONLY.test(text)) refuse("these are only the settings of a game of Mines; its ID goes on after a colon");
  const match = ID.exec(text);
  if (!match) throw new Refusal("this is not a Mines ID, which reads like 9x9:5,1,m76d27ae62c442c64423e8");
  const [, columns, rows = columns, x, y, masking, hex] = match;
  const { width, height } = boardSize(Number(columns), Number(rows));
  const digits = Math.ceil((width * height) / 4);
  if (hex.length !== digits) refuse(`the ID has ${miscounted(hex.length, digits, "hex digit")}`);
  const bitmap = hexToBytes(digits % 2 === 0 ? hex : `${hex}0`);
  if (masking === "m") for (const half of [1, 0] as const) maskHalf(bitmap, width * height, half);
  const layout = unpackLayout({ width, height }, bitmap);
  return { game: "mines", layout, ...(x && { start: [Number(y), Number(x)] }) };
}

export function tathamId(file: MinesFile): string {
  const puzzle = layoutOnly(file, "tatham");
  const { width, height } = sizeOfRows(puzzle.layout);
  const bitmap = new Uint8Array(Math.ceil((width * height) / 8));
  for (const cell of minesOf(puzzle.layout)) bitmap[cell >> 3] |= 0x80 >> (cell & 7);
  for (const half of [0, 1] as const) maskHalf(bitmap, width * height, half);
  const start = puzzle.start ? `${puzzle.start[1]},${puzzle.start[0]},` : "";
  return `${width}x${height}:${start}m${bytesToHex(bitmap).slice(0, Math.ceil((width * height) / 4))}`;
}

export const tatham: TextFormat<MinesFile> = {
  name: "tatham",
  extension: "txt",
  recognises: (line) => BEGINS_ID.test(line) || SETTINGS_ONLY.test(line) || isLinkTo("Mines", line),
  splitsAt: () => true,
  read: ([line]) => readId(idOn(line)),
  variants: [savedGameOf("Mines", readId)],
  write: (puzzle) => `${tathamId(puzzle)}\n`,
};
