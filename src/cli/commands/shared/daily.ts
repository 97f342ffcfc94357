import type { Log } from "../../../events/log.js";
import type { Game } from "../../../games/game.js";
import type { Order } from "../../../games/setter.js";
import { deadlineIn } from "../../terminal/time.js";
import { newGame } from "./current-game.js";
import { findLog, savedGames, UNFINISHED } from "./saves.js";

/**
 * Today's puzzle is seeded by the UTC date and complete from the start, so that everyone gets the same board.
 * If it was begun and left, it goes on from there.
 */
export function dailyGame(game: Game, order: Order): Log {
  const name = `daily-${new Date().toISOString().slice(0, 10)}`;
  const puzzle = game.prepare(
    { ...game.setter.generate({ ...game.setter.daily, ...order }, name, 1), name },
    deadlineIn(),
  );
  const { size, level } = game.rules.category(puzzle);
  const begun = savedGames().find(
    ({ summary, error }) =>
      !error &&
      summary?.status === "playing" &&
      summary.name === name &&
      summary.size === size &&
      summary.level === level,
  );
  return begun ? findLog(begun.path, UNFINISHED) : newGame({ game, puzzle });
}
