import { closest, distance } from "fastest-levenshtein";
import { installed } from "../../installed.js";
import { type Listed, nameOf } from "./options.js";

const MOST_TYPOS = 2;

/** A question to add to a message, if a word is nearly the name of a command. */
export function didYouMean(word: string, commands: readonly Listed[]): string {
  const name = closest(word.toLowerCase(), commands.slice(1).map(nameOf));
  const isNear = word !== name && distance(word.toLowerCase(), name) <= MOST_TYPOS;
  return isNear ? ` Did you mean "${installed.name} ${name}"?` : "";
}
