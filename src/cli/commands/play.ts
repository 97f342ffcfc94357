import { Refusal } from "../../games/refusal.js";
import { UsageError } from "../errors.js";
import { GAMES } from "../kits/index.js";
import { newGame } from "./shared/current-game.js";
import { dailyGame } from "./shared/daily.js";
import type * as options from "./shared/options.js";
import { findGame, firstPlayable, freshSeed, gameNames, namesPuzzle, orderOf } from "./shared/puzzles.js";
import { playLog, usesFullScreen } from "./shared/views.js";

export async function play(argv: options.Arguments<typeof options.play>): Promise<void> {
  const { what, daily, seed } = argv;
  const game = what === undefined ? (daily ? GAMES[0] : undefined) : findGame(what);
  const order = orderOf(argv, game);
  if (daily && seed !== undefined)
    throw new UsageError("--daily takes its seed from the date, so it cannot have --seed");
  if (game && daily) return playLog(dailyGame(game, order), argv);
  if (game) return playLog(newGame({ game, puzzle: game.setter.deal(order, seed ?? freshSeed()) }), argv);
  if (daily || seed !== undefined)
    throw new UsageError(`--${daily ? "daily" : "seed"} applies only to a new game of ${gameNames()}`);
  if (what !== undefined && /^\w+$/.test(what) && !namesPuzzle(what))
    throw new Refusal(`${what} is not ${gameNames()}, and no file has that name`);
  if (what !== undefined) return playLog(newGame(firstPlayable(what)), argv);
  if (!usesFullScreen(argv)) throw new UsageError(`the picker needs the full screen; name a puzzle, or ${gameNames()}`);
  await (await import("../screen/index.js")).runFullScreen({}, argv);
}
