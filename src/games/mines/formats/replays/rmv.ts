import type { Size } from "../../../common/grid.js";
import { refuse } from "../../../common/lines.js";
import { asciiOf, ByteReader, beginsWith, decodeAs, nameOf, readListedBoard, several, unknownKind } from "./bytes.js";
import { modeNumbered } from "./modes.js";
import { BUTTON_CODES, CELL_PIXELS, cellAt, type MouseEvent, type Recording, type ReplayFormat } from "./recording.js";

const SIGNATURE = "*rmv";
const VIENNASWEEPER = 1;
/** Version 1 measures from the corner of the window, and version 2 from that of the board. */
const BOARD_IN_WINDOW = [12, 56];

const [TIMESTAMP, MOVE, SHORT_MOVE] = [0, 1, 28];
const isCellChange = (code: number) => (code >= 9 && code <= 14) || (code >= 18 && code <= 27);
const isEnd = (code: number) => code >= 15 && code <= 17;

/** Reads up to the player's fields, and returns the sizes that the rest cannot be read without. */
function readHeader(file: ByteReader) {
  if (asciiOf(file.bytes(SIGNATURE.length)) !== SIGNATURE) refuse(`it does not begin with ${SIGNATURE}`);
  const version = file.unsigned(2);
  if (version !== 1 && version !== 2) refuse(`it is of version ${version}, and only 1 and 2 are known`);
  const maker = version === 1 ? VIENNASWEEPER : file.bytes(2)[0];
  file.skip(4);
  const textSize = (version === 1 ? file.unsigned(2) : 0) + file.unsigned(2);
  file.skip(4);
  const [hasPreflags, propertyCount] = [file.unsigned(2) > 0, file.unsigned(2)];
  file.skip(version === 1 ? 4 : 6);
  const checksumSize = file.unsigned(2);
  file.skip(textSize);
  return { version, maker, hasPreflags, propertyCount, checksumSize };
}

function readEvents(file: ByteReader, version: number, size: Size, cellPixels: number) {
  const [left, top] = version === 1 ? BOARD_IN_WINDOW : [0, 0];
  const events: MouseEvent[] = [];
  let ms = 0;
  for (let code = file.unsigned(1); !isEnd(code); code = file.unsigned(1)) {
    if (code === SHORT_MOVE && version === 2) {
      ms += file.unsigned(1);
      file.skip(1);
    } else if (code === MOVE || code in BUTTON_CODES) {
      ms = file.unsigned(3);
      file.skip(1);
      const [x, y] = [file.signed(2) - left, file.signed(2) - top];
      if (code !== MOVE) events.push({ type: BUTTON_CODES[code], ms, cell: cellAt(size, x, y, cellPixels) });
    } else if (code === TIMESTAMP && version === 1) file.skip(4);
    else if (isCellChange(code)) file.skip(2);
    else unknownKind(code);
  }
  return { events, ms };
}

function read(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes);
  const { version, maker, hasPreflags, propertyCount, checksumSize } = readHeader(file);
  const playerFields = several(file.unsigned(2), () => file.counted(1));
  const date = `${file.unsigned(4)}`;
  const { size, layout } = readListedBoard(file);
  const preflags = several(hasPreflags ? file.unsigned(2) : 0, () =>
    cellAt(size, file.unsigned(1), file.unsigned(1), 1),
  );

  const properties = file.bytes(propertyCount);
  const [questionMarks, , mode] = properties;
  const isUtf8 = version === 2 || properties[4] === 1;
  const textOf = (text: Uint8Array) =>
    isUtf8 ? (decodeAs("utf-8", text) ?? refuse("a name in it is not UTF-8")) : nameOf(text);
  const [name, nickname] = playerFields.map(textOf);
  const extensions = several(version === 2 ? file.unsigned(2) : 0, () => [file.counted(1), file.counted(1)]);
  const ownName = extensions.find(([key]) => asciiOf(key) === "clone_name")?.[1];

  const cellPixels = version === 1 ? CELL_PIXELS : properties[6] || refuse("it gives no size for its cells");
  const { events, ms } = readEvents(file, version, size, cellPixels);
  file.skip(3 + checksumSize);
  return {
    program: ownName ? textOf(ownName) : maker === VIENNASWEEPER ? "Viennasweeper" : "RMV",
    player: name || nickname,
    date,
    mode: modeNumbered(mode),
    layout,
    questionMarks: questionMarks === 1,
    // The recording starts when the clock does, so the first press of the left button is missing from it.
    events: [
      ...preflags.map((cell) => ({ type: "preflag", ms: 0, cell }) as const),
      { type: "left-down", ms: 0 },
      ...events,
    ],
    ms,
  };
}

export const rmv: ReplayFormat = { name: "RMV", recognises: (bytes) => beginsWith(bytes, SIGNATURE), read };
