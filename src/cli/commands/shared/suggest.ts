import { closest, distance } from "fastest-levenshtein";

const COMMANDS = [
  "play",
  "mines",
  "resume",
  "replay",
  "review",
  "logs",
  "stats",
  "solve",
  "generate",
  "convert",
  "completion",
];
const MOST_TYPOS = 2;

/** A question to add to a message, if a word is nearly the name of a command. */
export function didYouMean(word: string): string {
  const command = closest(word.toLowerCase(), COMMANDS);
  return word !== command && distance(word.toLowerCase(), command) <= MOST_TYPOS
    ? ` Did you mean "battlesweeper ${command}"?`
    : "";
}
