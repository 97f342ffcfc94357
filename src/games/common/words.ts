import { clamp } from "./lists.js";
export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

/** "a", "a and b", "a, b and c"; a long list is cut short. */
export function listOf(items: readonly string[], { joiner = "and", most = 8 } = {}): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${joiner} ${shown.at(-1)}`;
}

export const eitherOf = (items: readonly string[]): string => listOf(items, { joiner: "or", most: Infinity });

export const isOrAre = (count: number): string => (count === 1 ? "is" : "are");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A chance that is neither 0 nor 1 never reads as 0% or 100%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  const shown = chance === 0 || chance === 1 ? chance * 100 : clamp(chance * 100, least, 100 - least);
  return `${Number(shown.toFixed(decimals))}%`;
}

/** Users' text inside a message, cut to a length that keeps the message readable. */
export const quoted = (text: string): string =>
  `"${(text.length > 40 ? `${text.slice(0, 37)}...` : text).replace(/\s/g, " ")}"`;

/** a to z, then aa, ab and so on. */
export const letters = (index: number): string =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** Control codes, and the marks that reorder text, could make a terminal do what a file or a name tells it to. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]/gu;

/** Names must survive a history file, where white space separates them, and be safe to print. */
export const safeName = (name: string): string => name.normalize().replace(UNPRINTABLE, "_").replace(/\s/g, "_");

/** "3 rows where 1 is expected" */
export const miscounted = (found: number, expected: number, one: string, many?: string): string =>
  `${plural(found, one, many)} where ${expected} ${isOrAre(expected)} expected`;

export const printable = (text: string): string => text.replace(UNPRINTABLE, "\ufffd");
