import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { MOST_BYTES, TOO_LARGE } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { checkLineLengths } from "../../games/reading/decode.js";

function checkSize(size: number): void {
  if (size > MOST_BYTES) throw new Refusal(TOO_LARGE);
}

/** Reads a file, or an open descriptor, to its end. */
export function readBytes(source: string | number): Buffer {
  const file = typeof source === "number" ? source : openSync(source, "r");
  try {
    const stats = fstatSync(file);
    checkSize(stats.size);
    // A pipe does not say how much will come. Room that is never written to takes no memory.
    const room = Buffer.allocUnsafe(stats.isFile() ? stats.size : MOST_BYTES + 1);
    let size = 0;
    for (let length = 1; length > 0 && size < room.length; size += length)
      length = readSync(file, room, size, room.length - size, null);
    checkSize(size);
    const bytes = room.subarray(0, size);
    checkLineLengths(bytes);
    return bytes;
  } finally {
    if (file !== source) closeSync(file);
  }
}
