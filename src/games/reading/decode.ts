import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "../common/refusal.js";

/** Far more than the longest line of any format takes, which is the largest board as JSON with its odds. */
const PIECE_MEBIBYTES = 4;
const PIECE_BYTES = PIECE_MEBIBYTES * 2 ** 20;
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** The Encoding Standard's "decode": UTF-8, or what a byte-order mark says. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

/** Refuses a file with a line that nothing could read, before any time or memory goes into decoding it. */
export function checkLineLengths(bytes: Uint8Array): void {
  for (let start = 0; start + PIECE_BYTES < bytes.length; ) {
    const piece = bytes.subarray(start, start + PIECE_BYTES);
    const length = piece.lastIndexOf(LINE_FEED) + 1 || piece.lastIndexOf(CARRIAGE_RETURN) + 1;
    if (length === 0) throw new Refusal(`the limit for a line is ${PIECE_MEBIBYTES} MiB`, lineAt(bytes, start));
    start += length;
  }
}

function lineAt(bytes: Uint8Array, end: number): number {
  let line = 1;
  for (let at = 0; at < end; at++) if (bytes[at] === LINE_FEED) line++;
  return line;
}

/** The same text as `decodeText` gives, in pieces of whole lines, so that a huge bad file fails at its first piece. */
export function* textPieces(bytes: Uint8Array): Generator<string> {
  checkLineLengths(bytes);
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
  let rest = "";
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const stream = start + PIECE_BYTES < bytes.length;
    const text = rest + decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream });
    const end = stream ? text.lastIndexOf("\n") + 1 || text.lastIndexOf("\r") + 1 : text.length;
    yield text.slice(0, end);
    rest = text.slice(end);
  }
}
