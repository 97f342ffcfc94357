import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { AnyLog } from "../events/play/log.js";
import { type Log, newLog } from "../events/play/log.js";
import type { ReadLog } from "../events/play/parse.js";
import type { AnyPlay } from "../events/play/play.js";
import { type Play, walk } from "../events/play/play.js";
import type { GameEvent, UntimedEvent } from "../events/play/schema.js";
import { eventSchema, startedSchema } from "../events/play/schema.js";
import { sizeOfRows } from "../games/common/grid.js";
import { attempt, Refusal } from "../games/common/refusal.js";
import { validate } from "../games/common/schemas.js";
import { UNPRINTABLE } from "../games/common/words.js";
import type { Click } from "../games/contract/coach.js";
import type { Replay } from "../games/mines/formats/replays/index.js";
import { isRigged } from "../games/mines/formats/replays/modes.js";
import type { MouseEvent, Recording } from "../games/mines/formats/replays/recording.js";
import { mines } from "../games/mines/index.js";
import { COVERED, FLAG, isOpen, minesOf } from "../games/mines/rules/puzzle.js";
import type { MinesCommand, MinesTypes } from "../games/mines/rules/types.js";
import { numbered } from "../games/reading/read.js";
import { type MouseOutcome, newMouse } from "./mouse.js";

const { rules } = mines;
/** A question mark is kept as the draft mark for a mine. */
const [QUESTION_MARK] = rules.values;
const LONGEST_NAME = 100;

/** Plays a recording's clicks by our rules, and keeps the events that result. */
class Playback {
  readonly #recording: Recording;
  readonly #play: Play<MinesTypes>;
  readonly #take: (event: GameEvent) => Refusal | undefined;
  readonly #mouse = newMouse();
  #events: GameEvent<MinesTypes>[] = [];
  #questionMarks: boolean;
  /** When the first cell opened, by the recording's clock, and the time played since. */
  #startMs?: number;
  #ms = 0;

  constructor(recording: Recording, { started }: Log<MinesTypes>) {
    const { play, take } = walk(started);
    [this.#recording, this.#play, this.#take] = [recording, play, take];
    this.#questionMarks = recording.questionMarks;
  }

  /** The events of the whole game. One that the recording leaves unfinished is given up. */
  run(): Pick<ReadLog, "events" | "play"> {
    let endingAt = 0;
    for (const event of this.#recording.events) {
      this.#follow(event);
      if (this.#play.status !== "playing") break;
      endingAt = this.#events.length;
    }
    if (this.#startMs === undefined) throw new Refusal("the replay holds no game: no cell is ever uncovered in it");
    if (this.#play.status === "playing") {
      const { signOfCut } = this.#recording;
      if (signOfCut) throw new Refusal(`the replay is cut short: ${signOfCut}`);
      this.#log({ type: "gave-up" });
    }
    // The game ends at the time that its program gives, which is the one that its player knows.
    const { ms = this.#ms } = this.#recording;
    if (ms < 0) throw new Refusal("the replay is damaged: its game ends before it begins");
    const events = this.#events.map((event, index) => (index >= endingAt || event.ms > ms ? { ...event, ms } : event));
    return { events, play: { ...this.#play, ms } as AnyPlay };
  }

  #follow({ type, ms, cell }: MouseEvent): void {
    if (this.#startMs !== undefined) this.#ms = Math.max(this.#ms, ms - this.#startMs);
    if (type === "switch-question-marks") this.#questionMarks = !this.#questionMarks;
    const { board } = this.#play;
    const gesture = this.#mouse({ type, isOnCovered: cell !== undefined && !isOpen(board.cells[cell]) });
    if (!gesture) return;
    this.#perform(gesture, cell);

    if (board.numbers !== "") this.#startMs ??= ms;
    // Players' click counts begin with the first mark that stays, or else with the first uncover.
    else if (!board.census[FLAG] && Object.keys(this.#play.drafts).length === 0) this.#events = [];
    const chore = this.#play.status === "playing" && rules.chore?.(board);
    if (chore) this.#click("right", chore);
  }

  #perform(gesture: MouseOutcome, cell: number | undefined): void {
    if (gesture === "miss") this.#waste("right", cell);
    else if (cell === undefined) {
      // A chord that is let go off the board is called off, but a left click there still counts.
      if (gesture === "uncover") this.#waste("left");
    } else if (gesture === "mark") this.#mark(cell);
    else if (gesture === "uncover") this.#uncover(cell);
    else this.#click("double", { type: "chord", cell });
  }

  #uncover(cell: number): void {
    const { cells, numbers } = this.#play.board;
    const { layout, leftChords } = this.#recording;
    if (numbers === "" && cells[cell] === COVERED) this.#log({ type: "moved", move: { type: "laid", cell, layout } });
    else if (leftChords && isOpen(cells[cell])) this.#click("double", { type: "chord", cell });
    else this.#click("left", { type: "uncover", cell });
  }

  /** The right button goes from covered to a flag, to a question mark if those are on, and back. */
  #mark(cell: number): void {
    const wasFlagged = this.#play.board.cells[cell] === FLAG;
    if (this.#play.drafts[cell]) {
      this.#log({ type: "drafted", cell, value: null });
      this.#waste("right", cell);
      return;
    }
    this.#click("right", { type: "flag", cell });
    if (wasFlagged && this.#questionMarks) this.#log({ type: "drafted", cell, value: QUESTION_MARK });
  }

  #click(click: Click, command: MinesCommand): void {
    const move = rules.decide(this.#play.board, command);
    if (move && !(move instanceof Refusal)) this.#log({ type: "moved", move });
    else this.#waste(click, "cell" in command ? command.cell : undefined);
  }

  #waste(click: Click, cell?: number): void {
    this.#log({ type: "wasted", click, ...(cell !== undefined && { cell }) });
  }

  #log(untimed: UntimedEvent<MinesTypes>): void {
    const event = { ...untimed, ms: this.#ms };
    const refusal = this.#take(event);
    if (refusal) throw refusal;
    this.#events.push(event);
  }
}

/** Arbiter writes the day first and in local time. Others count seconds or microseconds from 1970, or follow ISO. */
function parseDate(text: string): Date | undefined {
  const [day, month, year, ...time] = /^(\d+)\.(\d+)\.(\d+)\.(\d+):(\d+):(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  const count = /^\d+$/.test(text) ? Number(text) * (text.length > 10 ? 0.001 : 1000) : undefined;
  const date = year ? new Date(year, month - 1, day, ...time) : new Date(count ?? (/^\d{4}-/.test(text) ? text : 0));
  return date.getFullYear() > 1990 && date.getFullYear() < 2200 ? date : undefined;
}

const tidiedName = (name = "") => name.slice(0, LONGEST_NAME).replace(UNPRINTABLE, " ").trim();

/** The ordinary log of another program's game. `name` and `at` stand in for what the recording does not say. */
export function logOfRecording(recording: Recording, name: string, at: Date): ReadLog {
  const { layout } = recording;
  const [program, player, mode] = [recording.program, recording.player, recording.mode].map(tidiedName);
  const board = { ...sizeOfRows(layout), mines: minesOf(layout).length };
  const puzzle = { game: "mines", name, ...board, difficulty: "random", seed: "" } as const;
  const source = {
    program,
    ...(player && { player }),
    ...(mode && mode !== "classic" && { mode }),
    ...(isRigged(mode) && { rigged: true as const }),
  };
  const log = newLog(mines, puzzle, parseDate(recording.date ?? "") ?? at, { player: "imported", source });
  const { events, play } = new Playback(recording, log).run();
  // The log must open again. The rules made its moves, so only its first line and its last, greatest time need a check.
  const fault = [
    attempt(() => validate(startedSchema(rules), log.started)),
    attempt(() => validate(eventSchema(rules), events.at(-1))),
  ].find((result) => result instanceof Refusal);
  if (fault) throw new Refusal(`the replay is damaged: ${fault.message}`);
  return { ...(log as AnyLog), events, play };
}

/** The log of each game of a file, or a refusal in its place. */
export function* logsOfReplays(replays: Iterable<Replay>, name: string, at: Date): Generator<ReadLog | Refusal> {
  for (const { recording, number } of replays) {
    const log =
      recording instanceof Refusal
        ? recording
        : attempt(() => logOfRecording(recording, numbered(name, number ?? 1), at));
    yield log instanceof Refusal && number ? new Refusal(`game ${number}: ${log.message}`) : log;
  }
}

export const FINGERPRINT_LENGTH = 10;

/** The fingerprint at the end of an imported game's id. It does not depend on the file's name or date. */
export function importMarkOf({ started, events }: Log): string {
  // Version 2 logged no cell for a wasted click, and a game that was imported then must keep its id.
  const marked = events.map((event) => (event.type === "wasted" ? { ...event, cell: undefined } : event));
  return bytesToHex(sha1(utf8ToBytes(JSON.stringify([started.source?.player, marked])))).slice(0, FINGERPRINT_LENGTH);
}
