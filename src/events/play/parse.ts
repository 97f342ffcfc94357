import { refuse } from "../../games/common/lines.js";
import { memoized } from "../../games/common/lists.js";
import type { Refusal } from "../../games/common/refusal.js";
import { validate } from "../../games/common/schemas.js";
import { gameCalled, gameOf, notInstalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { GameTypes } from "../../games/contract/types.js";
import type { LogFormat } from "../store/reader.js";
import { readerOf, readLog } from "../store/reader.js";
import type { LogText } from "../store/store.js";
import type { Log } from "./log.js";
import type { Play } from "./play.js";
import { walk } from "./play.js";
import { remembering } from "./remembering.js";
import type { GameEvent, Started } from "./schema.js";
import { eventSchema, LOG_VERSION, startedSchema } from "./schema.js";
export interface ReadLog<T extends GameTypes = GameTypes> extends Log<T> {
  /** The game after the events, which stop short of any damage. */
  readonly play: Play<T>;
  readonly damage?: Refusal;
}

/** Making a schema costs more than reading a short log, and there may be thousands of those to list. */
const readersOf = memoized(({ rules }: Game) => ({
  started: startedSchema(rules),
  events: remembering(readerOf(eventSchema(rules))),
}));

const gameLog = (names?: readonly string[]): LogFormat<Started, GameEvent> => ({
  version: LOG_VERSION,
  header(fields) {
    const { type, puzzle } = (fields ?? {}) as Partial<Started>;
    if (type !== "started" || typeof puzzle?.game !== "string")
      refuse('this is not a game log, which is UTF-8 and begins with a "started" event');
    if (names && !names.includes(puzzle.game)) throw notInstalled(puzzle.game);
    return validate(readersOf(gameCalled(puzzle.game)).started, fields);
  },
  events: (started) => readersOf(gameOf({ started })).events,
});

/**
 * Reads and replays a log of one of the games named, or of any that is defined. A bad first line throws a Refusal;
 * later damage is returned with the game up to it.
 */
export function parseLog(text: LogText, names?: readonly string[]): ReadLog {
  const { header: started, replay } = readLog(text, gameLog(names));
  const { play, take } = walk(started);
  let count = 0;
  const damage = replay((event) => take(event) ?? void count++);
  let events: GameEvent[] | undefined;
  return {
    started,
    play,
    damage,
    // Read from the text again on demand, so that a caller who wants only the last board never holds them all.
    get events() {
      if (events) return events;
      const all: GameEvent[] = [];
      readLog(text, gameLog(names)).replay((event) => void all.push(event));
      events = all.slice(0, count);
      return events;
    },
  };
}
