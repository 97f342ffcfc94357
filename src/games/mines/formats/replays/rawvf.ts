import { type Size, sizeOfRows } from "../../../common/grid.js";
import { endsMidLine, type Line, refuse } from "../../../common/lines.js";
import { quoted } from "../../../common/words.js";
import { decodeText } from "../../../reading/decode.js";
import { puzzleLines } from "../../../reading/unwrap.js";
import { isRawvf, rawvfSections } from "../rawvf.js";
import { nameIn } from "./bytes.js";
import { cellAt, type MouseAction, type MouseEvent, type Recording, type ReplayFormat, toMs } from "./recording.js";

const ACTIONS = new Map<string, MouseAction>([
  ["lc", "left-down"],
  ["lr", "left-up"],
  ["rc", "right-down"],
  ["rr", "right-up"],
  ["mc", "middle-down"],
  ["mr", "middle-up"],
  ["sc", "shift-down"],
  ["mt", "switch-question-marks"],
]);

/** Seconds, a kind, perhaps a column and a row, and the place in pixels. */
const MOUSE_EVENT = /^(-?\d+(?:[.,]\d+)?) +([a-z]{2}) +(?:-?\d+ +-?\d+ +)?\( *(-?\d+) +(-?\d+) *\)/i;
/** What became of a cell or of the game, and scrolling. All of it follows from the clicks, or does not matter. */
const OTHER_EVENT = /^[^\d-]|^\S+ +([a-z]{3}|s[xy] )/i;
/** Nearly all of a file is these, so they are dropped in one pass before it is cut into lines. */
const MOVES = /^[\d.,-]+ mv [-\d ]*\([-\d ]+\).*$/gm;
/** Options by which a program plays for its player, or lets a game go on after a mine. */
const OTHER_RULES = ["autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];
const HEADER_BYTES = 4096;
const ENDINGS = /^(won|win|lost|loss|lose|blast)/i;
const EVENT_TIMES = /^\d+(?:[.,]\d+)?(?= )/gm;
/** Some programs state a time that is a hundredth of a second past their last event. */
const TIME_TOLERANCE_MS = 10;

function readEvents(lines: readonly Line[], size: Size, cellPixels?: number): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (const line of lines) {
    const [, seconds, kind = "", x, y] = MOUSE_EVENT.exec(line.text) ?? [];
    if (kind.toLowerCase() === "mv" || OTHER_EVENT.test(line.text)) continue;
    const type = ACTIONS.get(kind.toLowerCase()) ?? refuse(`${quoted(line.text)} is not an event`, line);
    const ms = toMs(seconds);
    if (ms < (events.at(-1)?.ms ?? ms)) refuse("this event is earlier than the one before it", line);
    events.push({ type, ms, cell: cellAt(size, Number(x), Number(y), cellPixels) });
  }
  return events;
}

/** Nothing marks the end of the events, but the header may say how the game ended, or when. */
function signOfCut(text: string, options: ReadonlyMap<string, string>): string | undefined {
  if (endsMidLine(text)) return "it stops in the middle of a line";
  const [status, time] = [options.get("status"), options.get("time") ?? ""];
  if (status) return ENDINGS.test(status) ? `its header says ${quoted(status)}, but its game does not end` : undefined;
  const last = text.slice(-HEADER_BYTES).match(EVENT_TIMES)?.at(-1) ?? "0";
  const isShort = toMs(time) > toMs(last) + TIME_TOLERANCE_MS;
  return isShort ? `its header says ${time} seconds, but it stops at ${last}` : undefined;
}

/** A converter copies a name byte for byte, so it is decoded as in the format that it came from. */
const nameAfter = (option: string, bytes: Uint8Array) =>
  nameIn(bytes, new RegExp(`^ *${option} *:(.*)`, "dim"))?.trim();

const recognises = (bytes: Uint8Array) => isRawvf([...puzzleLines(decodeText(bytes.subarray(0, HEADER_BYTES)))]);

function read(bytes: Uint8Array): Recording {
  if (!recognises(bytes)) refuse("it has no RAWVF header");
  const text = decodeText(bytes);
  const { options, layout, events } = rawvfSections([...puzzleLines(text.replace(MOVES, ""))]);
  const isOn = (option: string) => options.get(option)?.toLowerCase() === "on";
  const [program, player] = ["program", "player"].map((option) => nameAfter(option, bytes) ?? options.get(option));
  const variant = options.get("level")?.toLowerCase() === "marathon" ? "marathon" : OTHER_RULES.find(isOn);
  if (variant) refuse(`it was played with ${variant}, whose rules are not those played here`);
  return {
    program: program || "RAWVF",
    player,
    date: options.get("timestamp"),
    mode: options.get("mode")?.toLowerCase(),
    layout,
    questionMarks: isOn("marks") || isOn("questionmarks"),
    leftChords: isOn("superclick"),
    events: readEvents(events, sizeOfRows(layout), Number(options.get("squaresize")) || undefined),
    signOfCut: signOfCut(text, options),
  };
}

export const rawvf: ReplayFormat = { name: "RAWVF", recognises, read };
