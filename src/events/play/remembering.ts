import { Refusal } from "../../games/common/refusal.js";
import type { LineReader } from "../store/reader.js";
import type { GameEvent } from "./schema.js";

/** How a line begins when this program wrote it. */
const TIMED = /^\{"type":"([a-z-]+)","ms":(0|[1-9]\d{0,14})(?=[,}])/;
const MOST_REMEMBERED = 20_000;

/**
 * A long log makes the same few moves again and again, at different times. This parses and checks each only once, which
 * saves a third of the time that such a log takes to read.
 */
export function remembering(read: LineReader<GameEvent>): LineReader<GameEvent> {
  const known = new Map<string, GameEvent>();
  return (line) => {
    const timed = TIMED.exec(line.text);
    const untimed = timed && timed[1] + line.text.slice(timed[0].length);
    const like = untimed && known.get(untimed);
    if (like) return { ...like, ms: Number(timed[2]) };
    const event = read(line);
    if (known.size === MOST_REMEMBERED) known.clear();
    if (event && !(event instanceof Refusal) && untimed && !untimed.includes('"ms"')) known.set(untimed, event);
    return event;
  };
}
