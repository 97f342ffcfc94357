import { fingerprintOf } from "../../events/projections/summary.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Puzzle } from "../../games/contract/types.js";
import { hasRealName } from "../../games/reading/link.js";
import type { Option, PickerInput } from "../../machines/lobby/picker.js";
import type { GameRequest } from "../../machines/lobby/requests.js";
import type { WholeListing } from "../saving/saved-games.js";

/** The puzzles of a file, with those that were solved ticked and those that were begun to go on with. */
function optionsFor(puzzles: readonly Puzzle[], listings: readonly WholeListing[]): Option<GameRequest>[] {
  const games = listings.filter(({ summary }) => summary.origin !== "solver");
  const won = new Set(games.flatMap(({ summary }) => (summary.status === "won" ? summary.clues : [])));
  const begun = new Map(
    games.toReversed().flatMap(({ summary, id }) => (summary.status === "playing" ? [[summary.clues, id]] : [])),
  );
  return puzzles.map((puzzle) => {
    const clues = fingerprintOf(puzzle);
    const [isDone, log] = [won.has(clues), begun.get(clues)];
    const level = "difficulty" in puzzle ? puzzle.difficulty : undefined;
    return {
      game: puzzle.game,
      label: puzzle.name,
      note: [gameCalled(puzzle.game).title, level, isDone ? "solved" : log && "begun"].filter(Boolean).join(", "),
      isDone,
      request: log && !isDone ? { type: "continue", log } : { type: "puzzle", puzzle },
    };
  });
}

export function contents(puzzles: readonly Puzzle[], listings: readonly WholeListing[]): PickerInput {
  const options = optionsFor(puzzles, listings);
  const solved = options.filter(({ isDone }) => isDone).length;
  return { question: `Which puzzle? ${solved} of ${options.length} solved.`, options };
}

const namedByNumber = (puzzle: Puzzle, index: number): Puzzle =>
  hasRealName(puzzle) ? puzzle : { ...puzzle, name: `number-${index + 1}` };

/** A site's own puzzles, by the numbers that they have in its booklet. */
export const collectionOf = (puzzles: readonly Puzzle[], listings: readonly WholeListing[]): Option<GameRequest>[] =>
  optionsFor(puzzles.map(namedByNumber), listings).map((option, index) => ({
    ...option,
    section: "Collection",
    isNumbered: true,
    label: `${index + 1}`,
    note: [hasRealName(puzzles[index]) && puzzles[index].name, option.note].filter(Boolean).join(", "),
  }));
