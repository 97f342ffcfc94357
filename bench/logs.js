import { formatEvents, mines, newLog, ships } from "../dist/lib/index.js";
import { range } from "./measure.js";

const MOVES = {
  ships(puzzle) {
    const open = range(100)
      .filter((cell) => puzzle.givens.join("")[cell] === "?")
      .slice(1);
    return (step) => ({
      type: "marked",
      cells: [open[(step * 7) % open.length]],
      mark: step % 3 === 0 ? "ship" : "water",
    });
  },
  // Each run of five steps flags a cell, unflags it, flags it, unflags it and undoes that.
  mines: () => (step) => {
    const [round, turn] = [Math.floor(step / 5), step % 5];
    const cell = round % 400;
    const isFlagged = Math.floor(round / 400) % 2 !== turn % 2;
    return isFlagged ? { type: "unflagged", cell } : { type: "flagged", cells: [cell] };
  },
};

/** The text of an unfinished game in which every fifth step is an undo. */
export function longLog(name, steps, size = name === "ships" ? "10x10" : "expert") {
  const game = { ships, mines }[name];
  const { start, ...puzzle } = game.setter.generate({ size }, "bench", 1);
  const moveAt = MOVES[name](puzzle);
  const events = range(steps).map((step) =>
    step % 5 === 4 ? { type: "undone", ms: step * 900 } : { type: "moved", ms: step * 900, move: moveAt(step) },
  );
  return formatEvents([newLog(game, puzzle, new Date()).started, ...events]);
}
