import { cluesOf } from "../../../events/projections/summary.js";
import type { Option, PickerInput } from "../../../machines/picker.js";
import type { Found } from "../files/puzzles.js";
import { wholeGames } from "../files/saves.js";

/** The puzzles of a file, with those that were solved ticked and those that were begun to go on with. */
export function contents(puzzles: readonly Found[]): PickerInput {
  const games = wholeGames().filter(({ summary }) => summary.origin !== "solver");
  const won = new Set(games.flatMap(({ summary }) => (summary.status === "won" ? summary.clues : [])));
  const begun = new Map(
    games.toReversed().flatMap(({ summary, path }) => (summary.status === "playing" ? [[summary.clues, path]] : [])),
  );
  const options = puzzles.map(({ game, puzzle }): Option => {
    const clues = cluesOf(puzzle);
    const [isDone, path] = [won.has(clues), begun.get(clues)];
    const level = "difficulty" in puzzle ? puzzle.difficulty : undefined;
    return {
      label: puzzle.name,
      note: [game.title, level, isDone ? "solved" : path && "begun"].filter(Boolean).join(", "),
      isDone,
      request: path && !isDone ? { type: "continue", path } : { type: "puzzle", game, puzzle },
    };
  });
  const solved = options.filter(({ isDone }) => isDone).length;
  return { question: `Which puzzle? ${solved} of ${options.length} solved.`, options };
}
