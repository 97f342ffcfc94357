import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Refusal } from "../../games/common/refusal.js";

const MOST_MEBIBYTES = 256;
const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;
const LEAST_CHUNK = 2 ** 16;

/** Reads a file, or an open descriptor, to its end. A pipe has no size to check first, so the limit is checked as it comes too. */
export function readBytes(source: string | number): Buffer {
  const file = typeof source === "number" ? source : openSync(source, "r");
  try {
    const { size } = fstatSync(file);
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= MOST_BYTES; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, LEAST_CHUNK));
      const length = readSync(file, chunk);
      if (length === 0) return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw new Refusal(`the file is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  } finally {
    if (file !== source) closeSync(file);
  }
}
