import type { Size } from "../../../common/grid.js";
import { refuse } from "../../../common/lines.js";
import { boardSize, listedLayout } from "../common.js";
import { asciiOf, ByteReader, cutShort, nameIn, unknownKind } from "./bytes.js";
import {
  CELL_PIXELS,
  cellAt,
  type MouseAction,
  type MouseEvent,
  type Recording,
  type ReplayFormat,
  toMs,
} from "./recording.js";

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS: Record<number, [width: number, height: number, mines: number]> = {
  3: [8, 8, 10],
  4: [16, 16, 40],
  5: [30, 16, 99],
};

/** A byte that says whether question marks are on, a length, then `[level|start|end|B3bvTseconds]`. */
const SUMMARY = /(.).\[[0-3]\|(?:W\w+\|)?([^|]*)\|[^\]]*?B\d+T(\d+(?:[.,]\d+)?)\]/s;
const QUESTION_MARKS_ON = "\x11";
/** Arbiter's clock starts at 1. */
const CLOCK_START = 1000;

const EVENT_BYTES = 8;
const MOVE = 1;
const ACTIONS: Record<number, MouseAction> = {
  3: "left-down",
  5: "left-up",
  9: "right-down",
  11: "shift-down",
  17: "right-up",
  21: "left-up",
  33: "middle-down",
  65: "middle-up",
  145: "right-up",
  193: "middle-up",
};

/** An event's bytes are interleaved: its code, then x, the seconds, x, the hundredths, y, the seconds and y. */
const secondsAt = (bytes: Uint8Array, at: number) => bytes[at + 6] * 256 + bytes[at + 2];
const xAt = (bytes: Uint8Array, at: number) => bytes[at + 1] * 256 + bytes[at + 3];
const yAt = (bytes: Uint8Array, at: number) => bytes[at + 5] * 256 + bytes[at + 7];

/** Bytes of no stated length come before the events, so the first is known by its look: it is in the first second. */
const isFirstEvent = (bytes: Uint8Array, at: number, { width }: Size) =>
  (bytes[at] === MOVE || bytes[at] in ACTIONS) &&
  secondsAt(bytes, at) === 1 &&
  bytes[at + 4] < 100 &&
  xAt(bytes, at) <= width * CELL_PIXELS;

function readEvents(bytes: Uint8Array, size: Size) {
  const events: MouseEvent[] = [];
  let [at, ms] = [0, 0];
  while (at < bytes.length && !isFirstEvent(bytes, at, size)) at++;
  for (; secondsAt(bytes, at) !== 0; at += EVENT_BYTES) {
    if (at + EVENT_BYTES > bytes.length) cutShort();
    ms = secondsAt(bytes, at) * 1000 + bytes[at + 4] * 10 - CLOCK_START;
    if (bytes[at] === MOVE) continue;
    const type = ACTIONS[bytes[at]] ?? unknownKind(bytes[at]);
    events.push({ type, ms, cell: cellAt(size, xAt(bytes, at), yAt(bytes, at)) });
  }
  return { events, lastMs: ms, ending: bytes.subarray(at) };
}

/** The file ends in lines of text. Since Arbiter 0.47 the player's name follows the skin's. */
const playerIn = (ending: Uint8Array) =>
  nameIn(ending, /Skin:[^\r]*\r([^\r]*)\r/d) ?? (asciiOf(ending).includes("Arbiter") ? undefined : cutShort());

function read(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes);
  file.skip(LEVEL_AT);
  const level = file.unsigned(1);
  if (level !== CUSTOM && !LEVELS[level]) refuse("it names no level");
  const [width, height, mines] = LEVELS[level] ?? [file.unsigned(1) + 1, file.unsigned(1) + 1, file.unsigned(2)];
  const size = boardSize(width, height);
  // Each mine is a row and then a column, counted from 1.
  const places = Array.from(file.bytes(2 * mines), (place) => place - 1).reverse();
  const layout = listedLayout(size, places);

  const summary = SUMMARY.exec(asciiOf(file.rest)) ?? refuse("it is cut short, or has lost its summary");
  file.skip(summary.index + summary[0].length);
  const [, marks, started, seconds] = summary;
  const { events, lastMs, ending } = readEvents(file.rest, size);
  const statedMs = toMs(seconds) - CLOCK_START;
  return {
    program: "Minesweeper Arbiter",
    player: playerIn(ending),
    date: started,
    layout,
    questionMarks: marks === QUESTION_MARKS_ON,
    events,
    // Some summaries state less time than their events take, and then the events are right.
    ms: statedMs >= lastMs ? statedMs : lastMs - (events.find(({ type }) => type === "left-up")?.ms ?? 0),
  };
}

export const avf: ReplayFormat = {
  name: "AVF",
  recognises: (bytes) => bytes[LEVEL_AT] === CUSTOM || bytes[LEVEL_AT] in LEVELS,
  read,
};
