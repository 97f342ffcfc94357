import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

/** Latin letters, arrows, boxes and blocks, which is nearly all that is ever drawn. */
const ALL_NARROW = /^[ -\u02ff\u2190-\u21ff\u2500-\u25fc\u2713\u2248]*$/;

/** The columns that text takes on a terminal. */
export const widthOf = (text: string): number => (ALL_NARROW.test(text) ? text.length : stringWidth(text));

export function clipped(text: string, width: number): string {
  if (ALL_NARROW.test(text)) return text.slice(0, Math.max(width, 0));
  let kept = "";
  for (const character of text) {
    if (stringWidth(kept + character) > width) break;
    kept += character;
  }
  return kept;
}

/** Breaks text between words, keeping its indent. */
export function wrap(text: string, width: number): string[] {
  const indent = " ".repeat(Math.min(text.length - text.trimStart().length, Math.max(width >> 1, 0)));
  const lines = wrapAnsi(text.trim(), Math.max(width - indent.length, 1), { hard: true }).split("\n");
  return lines.map((line) => indent + line);
}

/** A word of a command that we print, safe to paste into a shell. */
export function shellWord(text: string): string {
  const word = text.startsWith("-") ? `./${text}` : text;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
