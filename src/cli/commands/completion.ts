import { GAMES } from "../kits/index.js";
import { FORMAT_NAMES } from "./shared/export.js";
import { findGame } from "./shared/puzzles.js";
import { savedGames } from "./shared/saves.js";

const sizesOf = (words: readonly string[]) =>
  words.flatMap((word) => findGame(word)?.setter.sizes.flatMap(({ order }) => order.size ?? []) ?? []);

/**
 * What may come next, where yargs cannot know: it is nothing if yargs should say. `words` follow the program's name,
 * and the last is being typed. With no match, the shell offers files.
 */
export function completionsFor(words: readonly string[]): string[] | undefined {
  const [command] = words;
  const [before, current] = [words.at(-2), words.at(-1) ?? ""];
  if (words.length < 2 || current.startsWith("-")) return undefined;
  if (before === "--format" && ["generate", "convert"].includes(command)) return FORMAT_NAMES;
  if (before === "--size" || (before === command && command === "mines")) return sizesOf(words);
  if (["--format", "--difficulty", "--paper"].includes(before ?? "")) return undefined;
  if (before !== command) return [];
  if (["play", "generate"].includes(command)) return GAMES.map(({ name }) => name);
  return ["resume", "replay", "review"].includes(command) ? savedGames().map(({ id }) => id) : [];
}
