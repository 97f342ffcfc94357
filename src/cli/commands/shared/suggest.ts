import { closest, distance } from "fastest-levenshtein";

const MOST_TYPOS = 2;

/** The name that a word is a slip for, if any. */
export function nearly(word: string, names: readonly string[]): string | undefined {
  const name = closest(word.toLowerCase(), names);
  return word !== name && distance(word.toLowerCase(), name) <= MOST_TYPOS ? name : undefined;
}
