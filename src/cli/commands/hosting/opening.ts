import { type Log, newLog } from "../../../events/play/log.js";
import { dailyName } from "../../../events/projections/daily.js";
import { Refusal } from "../../../games/common/refusal.js";
import type { Game } from "../../../games/contract/game.js";
import type { Order } from "../../../games/contract/setter.js";
import type { GameRequest } from "../../../machines/opening.js";
import { kitOf } from "../../kits/index.js";
import { freshSeed } from "../arguments/order.js";
import { branchOf, findLog, UNFINISHED, wholeGames } from "../files/saves.js";
import { thinker } from "./jobs.js";

/** The game on show, and its id if it is saved. */
export interface OnShow {
  readonly log: Log;
  readonly id?: string;
}

/** It is complete from the start, so that everyone gets the same board. If it was begun and left, it goes on from there. */
async function dailyLog(game: Game, order: Order, signal?: AbortSignal): Promise<Log> {
  const [seed, { daily }] = [dailyName(Date.now()), game.setter];
  const made = await thinker.think("generate", { game, order: { ...daily, ...order }, seed, index: 1 }, { signal });
  const { size, level } = game.rules.category(made);
  // At another size or level it is not the puzzle that the home offers, and that keeps up a streak.
  const isUsual = Object.entries(order).every(([key, value]) => !value || value === daily[key as keyof Order]);
  const name = isUsual ? seed : `${seed}-${size}-${level}`;
  const puzzle = await thinker.think("prepare", { game, puzzle: { ...made, name } }, { signal });
  const begun = wholeGames().find(
    ({ summary }) =>
      summary.status === "playing" && summary.name === name && summary.size === size && summary.level === level,
  );
  return begun ? findLog(begun.path, UNFINISHED) : newLog(game, puzzle, new Date());
}

/** The one way to a game's log, for every view. */
export async function logFor(request: GameRequest, onShow?: OnShow, signal?: AbortSignal): Promise<Log> {
  switch (request.type) {
    case "new": {
      const { game, order, seed = freshSeed() } = request;
      return newLog(game, await thinker.think("deal", { game, order, seed }, { signal }), new Date());
    }
    case "puzzle": {
      const { game, puzzle } = request;
      return newLog(game, await thinker.think("prepare", { game, puzzle }, { signal }), new Date());
    }
    case "daily":
      return dailyLog(request.game, request.order, signal);
    case "continue":
      return findLog(request.path, UNFINISHED);
    case "branch":
    case "again": {
      if (!onShow) throw new Refusal("no game is on show");
      if (request.type === "branch") return branchOf(onShow.log, onShow.id, request.step);
      const { game, started } = onShow.log;
      return logFor({ type: "new", game, order: kitOf(game).orderLike(started.puzzle) }, onShow, signal);
    }
  }
}
