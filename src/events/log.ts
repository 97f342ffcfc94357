import type { Game } from "../games/game.js";
import { type Line, linesOf, validate } from "../games/input.js";
import { gameNamed } from "../games/read.js";
import { attempt, Refusal } from "../games/refusal.js";
import type { AnyTypes, GameTypes } from "../games/types.js";
import { begin, type Play, reduce, walk } from "./play.js";
import { eventSchema, type GameEvent, isStep, LOG_VERSION, type Started, startedSchema } from "./schema.js";

export interface Log<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly started: Started<T>;
  readonly events: readonly GameEvent<T>[];
}

export type AnyLog = Log<AnyTypes>;

export interface ReadLog<T extends GameTypes = GameTypes> extends Log<T> {
  /** The game after the events, which stop short of any damage. */
  readonly play: Play<T>;
  readonly damage?: Refusal;
  /** Whether the text ends in part of a line, as a crash can leave it. That part is ignored. */
  readonly torn: boolean;
}

export const newLog = <T extends GameTypes>(
  game: Game<T>,
  puzzle: NoInfer<T>["puzzle"],
  at: Date,
  origin: Pick<Started, "parent" | "player" | "source"> = {},
): Log<T> => ({
  game,
  started: { type: "started", version: LOG_VERSION, at: at.toISOString(), puzzle, ...origin },
  events: [],
});

export const playOf = <T extends GameTypes>({ game, started, events }: Log<T>): Play<T> =>
  reduce(begin(game, started), events).play;

export const formatEvents = (events: readonly (Started | GameEvent)[]): string =>
  events.map((event) => `${JSON.stringify(event)}\n`).join("");

function parseJson({ text }: Line): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseStarted(line: Line | undefined, games: readonly Game[]): Pick<Log, "game" | "started"> {
  const fields = line && (parseJson(line) as Partial<Started> | null | undefined);
  const header = attempt(() => {
    if (Number(fields?.version) > LOG_VERSION) {
      throw new Refusal(
        `the log has format version ${fields?.version}, which is newer than this program reads (${LOG_VERSION}); upgrade it`,
      );
    }
    if (fields?.type !== "started")
      throw new Refusal('this is not a game log, which is UTF-8 and begins with a "started" event');
    const game = gameNamed(games, fields.puzzle?.game);
    return { game, started: validate(startedSchema(game.rules), fields) };
  });
  if (header instanceof Refusal) throw new Refusal(header.message, line?.number ?? 1);
  return header;
}

/** Reads and replays a log. A bad first line throws a Refusal; later damage is returned with the game up to it. */
export function parseLog(text: string, games: readonly Game[]): ReadLog {
  const lines = linesOf(text);
  const { game, started } = parseStarted(lines.next().value, games);
  const schema = eventSchema(game.rules);
  const events: GameEvent[] = [];
  const { play, take } = walk(game, started);
  const log = { game, started, events, play, torn: false };
  for (const line of lines) {
    const damaged = (message: string) => ({ ...log, damage: new Refusal(message, line.number) });
    const fields = parseJson(line);
    if (fields === undefined) {
      const isTorn = !/[\r\n]/.test(text.slice(text.trimEnd().length)) && lines.next().done;
      return isTorn ? { ...log, torn: true } : damaged("the log is damaged: this is not valid JSON");
    }
    const event = attempt(() => validate(schema, fields));
    if (event instanceof Refusal) return damaged(`the log is damaged: ${event.message}`);
    const refusal = take(event);
    if (refusal) return damaged(`the log has an impossible move: ${refusal.message}`);
    events.push(event);
  }
  return log;
}

/** The events up to a step, and those after it that come before the next. */
export function eventsThrough(events: readonly GameEvent[], step: number): readonly GameEvent[] {
  let steps = 0;
  const end = events.findIndex((event) => isStep(event) && ++steps > step);
  return end < 0 ? events : events.slice(0, end);
}

/** A new log that goes on from a step of another, as if that one had not ended there. */
export function branch(log: Log, parent: { id: string; step: number }, at: Date): Log {
  const events = eventsThrough(log.events, parent.step).filter(({ type }) => type !== "gave-up" && type !== "signed");
  return { ...newLog(log.game, log.started.puzzle, at, { parent }), events };
}
