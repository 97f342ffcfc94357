import { type Line, linesOf } from "../../games/common/lines.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { validate } from "../../games/common/schemas.js";
import type { Game } from "../../games/contract/game.js";
import type { Rules } from "../../games/contract/rules.js";
import type { GameTypes } from "../../games/contract/types.js";
import { gameNamed } from "../../games/reading/read.js";
import { endsMidLine, jsonIn, NOT_JSON, refuseNewer } from "../store/lines.js";
import type { Log } from "./log.js";
import { type Play, walk } from "./play.js";
import { eventSchema, type GameEvent, LOG_VERSION, type Started, startedSchema } from "./schema.js";

export interface ReadLog<T extends GameTypes = GameTypes> extends Log<T> {
  /** The game after the events, which stop short of any damage. */
  readonly play: Play<T>;
  readonly damage?: Refusal;
  /** Whether the text ends in part of a line, as a crash can leave it. That part is ignored. */
  readonly torn: boolean;
}

function parseStarted(line: Line | undefined, games: readonly Game[]): Pick<Log, "game" | "started"> {
  const fields = line && (jsonIn(line) as Partial<Started> | null | undefined);
  const header = attempt(() => {
    const newer = refuseNewer(fields, LOG_VERSION);
    if (newer) throw newer;
    if (fields?.type !== "started")
      throw new Refusal('this is not a game log, which is UTF-8 and begins with a "started" event');
    const game = gameNamed(games, fields.puzzle?.game);
    return { game, started: validate(readersOf(game).started, fields) };
  });
  if (header instanceof Refusal) throw new Refusal(header.message, line?.number ?? 1);
  return header;
}

/** How a line begins when this program wrote it. */
const TIMED = /^\{"type":"([a-z-]+)","ms":(0|[1-9]\d{0,14})(?=[,}])/;
const MOST_REMEMBERED = 20_000;

/** An event, as one that is the same but for its time, and that time. */
interface Reading {
  readonly like: GameEvent;
  readonly ms: number;
}

/**
 * Gives a function that reads a line as an event, as a Refusal if it is none, or as nothing if it is not JSON. A board
 * has only so many moves, so a long log repeats them at other times. Each is parsed and checked once, and then shared.
 */
function eventReader(rules: Rules): (line: Line) => Reading | Refusal | undefined {
  const schema = eventSchema(rules);
  const known = new Map<string, GameEvent>();
  return (line) => {
    const timed = TIMED.exec(line.text);
    const key = timed && timed[1] + line.text.slice(timed[0].length);
    const like = key && known.get(key);
    if (like) return { like, ms: Number(timed[2]) };
    const fields = jsonIn(line);
    const event = fields === undefined ? undefined : attempt(() => validate(schema, fields));
    if (!event || event instanceof Refusal) return event;
    if (known.size === MOST_REMEMBERED) known.clear();
    if (key && !key.includes('"ms"')) known.set(key, event);
    return { like: event, ms: event.ms };
  };
}

const newReaders = (rules: Rules) => ({ started: startedSchema(rules), read: eventReader(rules) });

/** The logs of a game have moves in common too, and there may be thousands to list. */
const READERS = new WeakMap<Rules, ReturnType<typeof newReaders>>();

function readersOf({ rules }: Game) {
  const readers = READERS.get(rules) ?? newReaders(rules);
  READERS.set(rules, readers);
  return readers;
}

/**
 * Reads and replays a log, whole or in pieces of whole lines that can be read twice. A bad first line throws a
 * Refusal; later damage is returned with the game up to it.
 */
export function parseLog(text: string | Iterable<string>, games: readonly Game[]): ReadLog {
  let lastPiece = "";
  function* pieces() {
    for (lastPiece of typeof text === "string" ? [text] : text) yield lastPiece;
  }
  const lines = linesOf(pieces());
  const { game, started } = parseStarted(lines.next().value, games);
  const { read } = readersOf(game);
  const { play, take } = walk(game, started);
  let count = 0;
  let events: GameEvent[] | undefined;
  function readAgain(): GameEvent[] {
    const again = linesOf(text);
    again.next();
    return Array.from({ length: count }, () => {
      const { like, ms } = read(again.next().value) as Reading;
      return like.ms === ms ? like : { ...like, ms };
    });
  }
  const log = (ending: Pick<ReadLog, "damage" | "torn">): ReadLog => ({
    game,
    started,
    play,
    ...ending,
    // Whoever wants only the last board never pays for these.
    get events() {
      events ??= readAgain();
      return events;
    },
  });
  const damaged = ({ number }: Line, message: string) => log({ torn: false, damage: new Refusal(message, number) });
  for (const line of lines) {
    const found = read(line);
    if (!found) {
      const isTorn = lines.next().done && endsMidLine(lastPiece);
      return isTorn ? log({ torn: true }) : damaged(line, `the log is damaged: ${NOT_JSON}`);
    }
    if (found instanceof Refusal) return damaged(line, `the log is damaged: ${found.message}`);
    const refusal = take(found.like, found.ms);
    if (refusal) return damaged(line, `the log has an impossible move: ${refusal.message}`);
    count++;
  }
  return log({ torn: false });
}
