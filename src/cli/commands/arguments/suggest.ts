import { closest, distance } from "fastest-levenshtein";
import { installed } from "../../installed.js";
import { type Listed, nameOf } from "./options.js";

const MOST_TYPOS = 2;

/** The name that a word may be a misspelling of, if any. */
function nearly(word: string, names: readonly string[]): string | undefined {
  const name = closest(word.toLowerCase(), names);
  return word !== name && distance(word.toLowerCase(), name) <= MOST_TYPOS ? name : undefined;
}

/** A question to add to a message, if a word is nearly the name of a command. */
export function didYouMean(word: string, commands: readonly Listed[]): string {
  const command = nearly(word, commands.slice(1).map(nameOf));
  return command ? ` Did you mean "${installed.name} ${command}"?` : "";
}
