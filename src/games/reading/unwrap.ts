import { type Line, linesOf } from "../common/lines.js";
import { linksOn } from "./link-reader.js";
import { withPlainCells } from "./sheet.js";
import { isProse } from "./text-grid.js";

/** A terminal's own code to end a colour also picks the character set, with `ESC ( B` or a shift-in. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with the escape character.
const COLOUR_CODE = /\x1b(?:\[[\d;:?]*[a-z]\x0f?|\(B)/gi;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
/** The word after an opening fence names a language, if it is alone on its line. */
const FENCE = /`{3,}(?:[a-z]{2}[\w-]*(?=[ \t]*[\r\n]))?|^[ \t]*~~~(?:[a-z]{2}\w*)?[ \t]*$/m;
/** Chat programs take <…> to mean "show no preview". A custom emoji has those brackets too, and keeps them. */
const BRACKETED = /^<(?!a?:)([^<>]+)>$|^`([^`]+)`$/;
/** A link as it stands in a message: in Markdown, in brackets, or at the end of a sentence. */
const DRESSED_LINK = /^(?:\[[^\]]*\])?\(?(https?:\/\/[^\s()]*[^\s().])\)?\.?$/i;
const QUOTE_MARK = /^ *> ?/gm;
/** A # and then a word or a date. A run of Fs is flags, and a spreadsheet's #VALUE! is a bad cell. */
const HASH_AND_WORD = /^#+(?![A-Z/\d]+[!?][,; ])\s*(?:(?!F+(?!\p{L}))\p{L}{2}|\d{4}-\d\d-\d\d$)/u;
const FRAMED_COMMENT = /^ *#+ *\r?\n(?: *#(?=.*\p{L}{2}).*\r?\n){1,50} *#+ *$/gmu;
export const ONLY_HASHES = /^#+$/;
const ROW_WITH_HASHES = /^(?=.*#)(?=.*[\d.-])[#\dF🚩⚑.,;| -]+$/imu;
const ROW_OF_NUMBERS = /^(?=.*\d)[\dF🚩⚑.,;| -]+$/imu;
const ROW_WITH_ANOTHER_SIGN = /^(?!.*\p{L}{2}).*[^#\dF🚩⚑x/.,;|\s-]/imu;

/** Whether a line of hashes is a row of covered cells, and not the frame of a comment. */
const isHashACell = (text: string): boolean =>
  ROW_WITH_HASHES.test(text) || (ROW_OF_NUMBERS.test(text) && !ROW_WITH_ANOTHER_SIGN.test(text));

const isJson = (text: string): boolean => /^\s*\{/.test(text);

const unquoted = (text: string): string => (text.trimStart().startsWith("> ") ? text.replace(QUOTE_MARK, "") : text);

/** The line ends are kept, so that line numbers stay right. */
const emptied = (text: string): string => text.replace(/[^\r\n]+/g, "");

/** A message with a fence holds its puzzle there. */
function insideFences(text: string): string {
  const parts = text.split(FENCE);
  // Backticks in JSON are part of a name. And ~~~ is a row of water, not a fence, if the text has other ~ outside a URL.
  const isFenced = text.includes("```") ? !isJson(text) : !/(?<!\/)~/.test(parts.join(""));
  if (parts.length === 1 || !isFenced) return text;
  const fenced = parts.map((part, index) => (index % 2 === 1 ? part : emptied(part))).join("");
  return fenced.trim() === "" ? parts.join("") : fenced;
}

function outOfBrackets(text: string): string {
  const whole = text.trim();
  const isWrapped = /^<(?!a?:)/.test(whole) && whole.endsWith(">") && !/^.*>\s*[\r\n]/.test(whole);
  return isWrapped ? text.trimEnd().slice(0, -1).replace("<", "") : text;
}

/** A comment needs a word or a date, or a row of cells that begins with # would be dropped silently. */
export const isComment = (text: string): boolean => text.startsWith("#") && (HASH_AND_WORD.test(text) || isProse(text));

/** The text without what a terminal, a chat or a spreadsheet has put around it. Its lines keep their numbers. */
export function unwrapped(text: string): string {
  const inner = insideFences(unquoted(text.replace(COLOUR_CODE, "").replace(INVISIBLE, "")));
  return (isJson(inner) ? inner : withPlainCells(inner)).replace(/\t+/g, " ");
}

/** The lines that make up puzzles, without their wrapping and their comments. */
export function* puzzleLines(pieces: string | Iterable<string>): Generator<Line> {
  let hashIsCell = false;
  function* barePieces() {
    for (const piece of typeof pieces === "string" ? [pieces] : pieces) {
      const bare = outOfBrackets(unwrapped(piece));
      const hasHashes = bare.includes("#");
      const unframed = hasHashes ? bare.replace(FRAMED_COMMENT, emptied) : bare;
      hashIsCell ||= hasHashes && isHashACell(unframed);
      yield unframed;
    }
  }
  for (const { number, text } of linesOf(barePieces())) {
    const links = linksOn(text);
    for (const link of links) yield { number, text: link };
    if (links.length > 0 || isComment(text) || (!hashIsCell && ONLY_HASHES.test(text))) continue;
    yield { number, text: text.replace(BRACKETED, "$1$2").replace(DRESSED_LINK, "$1") };
  }
}
