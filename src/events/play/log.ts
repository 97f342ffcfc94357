import { gameOf } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { AnyTypes, GameTypes } from "../../games/contract/types.js";
import type { Play } from "./play.js";
import { walk } from "./play.js";
import { type GameEvent, isStep, LOG_VERSION, type Started } from "./schema.js";

export interface Log<T extends GameTypes = GameTypes> {
  readonly started: Started<T>;
  readonly events: readonly GameEvent<T>[];
}

export type AnyLog = Log<AnyTypes>;

export const newLog = <T extends GameTypes>(
  _game: Game<T>,
  puzzle: NoInfer<T>["puzzle"],
  at: Date,
  origin: Pick<Started, "parent" | "player" | "source"> = {},
): Log<T> => ({
  started: { type: "started", version: LOG_VERSION, at: at.toISOString(), puzzle, ...origin },
  events: [],
});

/** The game after a log's events, or after as many of them as can be applied. */
export function playOf<T extends GameTypes>({ started, events }: Log<T>): Play<T> {
  const { play, take } = walk(started);
  for (const event of events) if (take(event)) break;
  return play;
}

/** The events up to a step, and those after it that come before the next. */
export function eventsThrough(events: readonly GameEvent[], step: number): readonly GameEvent[] {
  let steps = 0;
  const end = events.findIndex((event) => isStep(event) && ++steps > step);
  return end < 0 ? events : events.slice(0, end);
}

/** A new log that goes on from a step of another. Any giving up or signing is left out, so that play can go on. */
export function branch(log: Log, parent: { id: string; step: number }, at: Date): Log {
  const events = eventsThrough(log.events, parent.step).filter(({ type }) => type !== "gave-up" && type !== "signed");
  return { ...newLog(gameOf(log), log.started.puzzle, at, { parent }), events };
}
