import type { AnyActorRef } from "xstate";
import { isWorthSaving } from "../../events/play/journal.js";
import { type Play, viewOf } from "../../events/play/play.js";
import { type GameEvent, isStep } from "../../events/play/schema.js";
import { gameOf } from "../../games/contract/define.js";
import { type LogLine, type Moment, microstepsIn } from "./moment.js";
import { publicLine } from "./secrets.js";

/** What the inspector reads of a context to place the lines of a log. Only a game's has a `play`. */
export interface LogKeeper {
  readonly log?: unknown;
  readonly play?: Play;
}

export const logOf = (actor: AnyActorRef, { log }: LogKeeper = {}): string =>
  typeof log === "string" ? log : actor.sessionId;

const STEP_WORDS: Record<string, string> = { undone: "undo", redone: "redo" };

/** The lines for the events that have just led to `context`, when the actor was sent an event of the type `cause`. */
export function linesOf(
  actor: AnyActorRef,
  events: readonly GameEvent[],
  cause: string,
  context?: LogKeeper,
): LogLine[] {
  const [log, play] = [logOf(actor, context), context?.play];
  const isUntouched = play?.steps === 0 && play.aidsUsed === 0 && !events.some(isWorthSaving);
  const fate = cause === "replay" ? "read" : isUntouched ? "waiting" : "logged";
  let number = (play?.steps ?? 0) - events.filter(isStep).length;
  return events.map((event) => {
    const line = { log, fate, event: publicLine(event) } as const;
    if (!play || !isStep(event)) return line;
    const words =
      event.type === "moved" ? gameOf(play).rules.describe(viewOf(play), event.move) : STEP_WORDS[event.type];
    return { ...line, step: { number: ++number, words } };
  });
}

/** The end of the logs that the last of these moments has open. */
export function linesUpTo(past: readonly Moment[], most: number): LogLine[] {
  const logs = past.at(-1)?.actors.map(({ log }) => log) ?? [];
  const found: LogLine[] = [];
  for (const moment of past.toReversed()) {
    const lines = microstepsIn(moment).flatMap((step) => step.lines);
    found.unshift(...lines.filter(({ log }) => logs.includes(log)).slice(-most));
    if (found.length >= most) break;
  }
  return found.slice(0, found.findLastIndex(({ fate }) => fate !== "waiting") + 1).slice(-most);
}
