import type { Line } from "../common/lines.js";
import { attempt } from "../common/refusal.js";
import type { Format } from "../contract/format.js";
import type { Puzzle } from "../contract/types.js";
import { decodeText } from "./decode.js";

const withoutSpacing = (text: string) => text.replace(/[\s,]/g, "");

/** A word needs three different letters, so that a row of cells is not taken for one. */
const wordsOf = (text: string) =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).filter((word) => new Set(word).size > 2);

/** A schema drops the fields that it does not know. */
export const hasAllFields = (puzzle: Puzzle, fields: object): boolean =>
  Object.entries(fields).every(([key, value]) => key in puzzle || value == null);

/** Whether writing a puzzle in its format would give back all that its file says. `lines` are those it was read from. */
export function isAllOf(file: Uint8Array, lines: readonly Line[], format: Format, puzzle: Puzzle): boolean {
  const read = lines.map(({ text }) => text).join("\n");
  // Comments, fences and the prose around them never reach a reader.
  if (withoutSpacing(decodeText(file)) !== withoutSpacing(read)) return false;
  if (lines.length === 1) return true;
  // A reader may pass over more, such as a game's prompts or what a chat bot says.
  const written = attempt(() => format.write(puzzle));
  if (typeof written !== "string") return false;
  const kept = withoutSpacing(written.toLowerCase());
  return wordsOf(read).every((word) => kept.includes(word));
}
