import { onLine } from "../common/lines.js";
import { CERTAIN, type TextReader } from "../contract/format.js";
import type { Game } from "../contract/game.js";
import { LINK, readLink } from "./link.js";

/** A link in a comment or in JSON only says where another puzzle came from, and so is not read. */
const COMMENT_OR_JSON = /^(#[^/]|\{|"\w+" *:)/;

const isLink = (line: string) => line.startsWith("#/p/");

/** The fragment of each of our links on a line. Markdown may have one link twice, as its text and as its target. */
export const linksOn = (line: string): string[] =>
  line.includes("#/p/") && !COMMENT_OR_JSON.test(line) ? [...new Set(line.match(LINK))] : [];

/** Reads our links, which `linksOn` has given a line each. It passes over prose, but not the puzzles of `others`. */
export const linkReader = (games: readonly Game[], others: readonly TextReader[]): TextReader => ({
  recognises: isLink,
  likeness: (lines) => (lines.some(({ text }) => isLink(text)) ? CERTAIN : 0),
  splitsAt: (line, before) =>
    (isLink(line) || others.some((other) => other.recognises?.(line))) && before.some(({ text }) => isLink(text)),
  read(lines) {
    const line = lines.find(({ text }) => isLink(text)) ?? lines[0];
    return onLine(line, () => readLink(line.text, games, "")?.puzzle);
  },
});
