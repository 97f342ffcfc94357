import type { Size } from "../../../common/grid.js";
import { refuse } from "../../../common/lines.js";
import { minesOf } from "../../rules/puzzle.js";
import { boardSize, unpackLayout } from "../common.js";
import { asciiOf, ByteReader, nameOf, several, unknownKind } from "./bytes.js";
import { isRigged, modeNumbered } from "./modes.js";
import {
  BUTTON_CODES,
  cellAt,
  type MouseAction,
  type MouseEvent,
  type Recording,
  type ReplayFormat,
} from "./recording.js";

const LATEST_VERSION = 4;
const [TRANSCODED, QUESTION_MARKS] = [0x08, 0x80];

const [END, MOVE, NUMBER_METRIC, TEXT_METRIC] = [0, 1, 200, 201];
/** Before version 4, this code ends a file that has no checksum. */
const PAUSE = 255;
const OLD_CHECKSUM_BYTES = 32;
const ACTIONS: Record<number, MouseAction> = { ...BUTTON_CODES, 8: "preflag", 9: "both-down" };
/** These say only that a button went the other way. */
const TOGGLED: Record<number, "left" | "right" | "middle"> = { 10: "left", 11: "right", 12: "middle" };
const isMouse = (code: number) => code >= MOVE && code <= 12;
const isGameState = (code: number) => code >= 81 && code <= 99;
const isCellChange = (code: number) => code >= 100 && code <= 121;

type Note = (code: number, ms: number, x: number, y: number) => void;

function readOldEvents(file: ByteReader, note: Note): void {
  for (let code = file.unsigned(1); code !== PAUSE; code = file.unsigned(1)) {
    if (code === END) return void file.skip(OLD_CHECKSUM_BYTES);
    if (!isMouse(code)) unknownKind(code);
    note(code, file.unsigned(3), file.unsigned(2), file.unsigned(2));
  }
}

/** From version 4, each event gives its time and place as a step from the one before. */
function readEvents(file: ByteReader, note: Note): void {
  for (let metrics = file.unsigned(2); metrics > 0; metrics--) file.terminated();
  let [ms, x, y] = [0, 0, 0];
  for (let code = file.unsigned(1); code !== END; code = file.unsigned(1)) {
    ms += file.unsigned(code === PAUSE ? 2 : 1);
    if (isMouse(code)) {
      x += file.signed(2);
      y += file.signed(2);
      note(code, ms, x, y);
    } else if (code === NUMBER_METRIC || code === TEXT_METRIC) {
      file.skip(code === NUMBER_METRIC ? 10 : 2);
      if (code === TEXT_METRIC) file.terminated();
    } else if (isCellChange(code)) file.skip(2);
    else if (code !== PAUSE && !isGameState(code)) unknownKind(code);
  }
  file.counted(2);
}

function readMouse(file: ByteReader, version: number, size: Size, cellPixels: number): MouseEvent[] {
  const events: MouseEvent[] = [];
  const isDown: Record<string, boolean> = {};
  (version < 4 ? readOldEvents : readEvents)(file, (code, ms, x, y) => {
    if (code === MOVE) return;
    const type: MouseAction = ACTIONS[code] ?? `${TOGGLED[code]}-${isDown[TOGGLED[code]] ? "up" : "down"}`;
    const [button, way] = type.split("-");
    for (const each of button === "both" ? ["left", "right"] : [button]) isDown[each] = way === "down";
    events.push({ type, ms, cell: cellAt(size, x, y, cellPixels) });
  });
  return events;
}

/** Who played, with what and when. The other names are for contests and for telling players apart. */
function readOrigin(file: ByteReader, version: number, isTranscoded: boolean) {
  const texts = (count: number) => several(count, () => file.terminated());
  if (version < 4) {
    const [program, player, , , started] = texts(version < 2 ? 7 : 8);
    return { program: nameOf(program), player: nameOf(player), date: asciiOf(started) };
  }
  file.skip(2);
  const started = file.unsigned(8);
  file.skip(8);
  const [program] = texts(isTranscoded ? 3 : 1);
  const [player] = texts(3);
  file.counted(2);
  return { program: nameOf(program), player: nameOf(player), date: `${started}` };
}

function read(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes);
  const [version, summary] = file.bytes(2);
  if (version > LATEST_VERSION) refuse(`it is of version ${version}, and only 0 to ${LATEST_VERSION} are known`);
  const settings = version < 3 ? 0 : file.unsigned(1);
  const [height, width] = file.bytes(2);
  const size = boardSize(width, height);
  const mines = file.unsigned(2);
  const cellPixels = file.unsigned(1) || refuse("it gives no size for its cells");
  const mode = modeNumbered(file.unsigned(2));
  file.skip(2);
  const ms = file.unsigned(version < 4 ? 3 : 4);
  const origin = readOrigin(file, version, (summary & TRANSCODED) !== 0);
  const layout = unpackLayout(size, file.bytes(Math.ceil((width * height) / 8)));
  // Metasweeper punishes a guess by putting one more mine under it.
  if (minesOf(layout).length !== mines && !isRigged(mode)) refuse("its board does not have as many mines as it says");
  // The specification calls this bit "off", but Metasweeper, which has no question marks, leaves it clear.
  const questionMarks = (settings & QUESTION_MARKS) !== 0;
  return { ...origin, mode, layout, questionMarks, events: readMouse(file, version, size, cellPixels), ms };
}

export const evf: ReplayFormat = {
  name: "EVF",
  recognises: ([version, summary]) => version <= LATEST_VERSION && summary % TRANSCODED === 0,
  read,
};
