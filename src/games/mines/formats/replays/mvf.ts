import type { Size } from "../../../common/grid.js";
import { refuse } from "../../../common/lines.js";
import { range } from "../../../common/lists.js";
import { asciiOf, ByteReader, beginsWith, cutShort, nameOf, readListedBoard, several } from "./bytes.js";
import { cellAt, type MouseEvent, type Recording, type ReplayFormat } from "./recording.js";

const PROGRAM = "Minesweeper Clone";
/** The program's name follows its length. Its first letters are enough to tell it by. */
const SIGNATURE = "\x11Mines";
const MODES = ["classic", "classic", "density", "upk", "cheat"];
const BUTTONS = ["left", "right", "middle"] as const;

/** Clone records no clicks, but where the mouse is and which of its buttons are down. */
interface Sample extends Record<(typeof BUTTONS)[number], number> {
  readonly ms: number;
  readonly x: number;
  readonly y: number;
}

const RELEASED = { left: 0, right: 0, middle: 0 };

/** Where buttons change at the same moment, presses come before releases. */
function eventsOf(samples: readonly Sample[], size: Size): MouseEvent[] {
  const events: MouseEvent[] = [];
  let before = RELEASED;
  for (const sample of samples) {
    const place = { ms: sample.ms, cell: cellAt(size, sample.x, sample.y) };
    for (const button of BUTTONS)
      if (sample[button] && !before[button]) events.push({ type: `${button}-down`, ...place });
    for (const button of BUTTONS)
      if (!sample[button] && before[button]) events.push({ type: `${button}-up`, ...place });
    before = sample;
  }
  return events;
}

const readHundredths = (file: ByteReader) => file.unsigned(2) * 1000 + file.unsigned(1) * 10;

/**
 * From 0.97 the bits of each sample are shuffled. The key gives a decimal digit for each bit, and sorting the bits by
 * their digits puts them back in order.
 */
function bitOrder(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) => `${Math.round(Math.abs(value) * 1e8)}`.padStart(8, "0").slice(0, 8))
    .join("");
  return range(8 * sampleBytes).sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** `take` gives the number in the next so many bits. */
type Unpack = (take: (bits: number) => number) => Omit<Sample, (typeof BUTTONS)[number]>;

const SAMPLES: Record<"0.97" | "2006", { bytes: number; unpack: Unpack }> = {
  "0.97": { bytes: 5, unpack: (take) => ({ y: take(9), x: take(9), ms: take(7) * 10 + take(10) * 1000 }) },
  "2006": { bytes: 6, unpack: (take) => ({ y: take(11) - 32, x: take(11) - 32, ms: take(22) }) },
};

function readShuffled(file: ByteReader, version: keyof typeof SAMPLES): Sample[] {
  const { bytes, unpack } = SAMPLES[version];
  const order = bitOrder(file.unsigned(2), bytes);
  return several(file.unsigned(3), () => {
    const sample = file.bytes(bytes);
    let next = 0;
    function take(bits: number): number {
      let value = 0;
      for (let bit = 0; bit < bits; bit++, next++)
        value |= ((sample[order[next] >> 3] >> (order[next] % 8)) & 1) << bit;
      return value;
    }
    return { right: take(1), middle: take(1), left: take(1), ...unpack(take) };
  });
}

const isSigned = (bytes: Uint8Array) => beginsWith(bytes, SIGNATURE);
/** An altered 0.97 writes two zeros and no signature, so it is known by the month and the year that follow. */
const isUnsigned = (bytes: Uint8Array) =>
  bytes[0] === 0 && bytes[1] === 0 && bytes[7] >= 1 && bytes[7] <= 12 && bytes[9] === 2007 >> 8;

/** By the last digit of the years in the signature. The one of 2008 is an altered 0.97 that shows the mines. */
const EDITIONS: Record<string, { version: keyof typeof SAMPLES; start: number; mode?: string }> = {
  5: { version: "0.97", start: 74 },
  6: { version: "2006", start: 71 },
  7: { version: "2006", start: 71 },
  8: { version: "0.97", start: 74, mode: "upk" },
};
const YEAR_AT = 27;
const UNSIGNED_EDITION: (typeof EDITIONS)[string] = { version: "0.97", start: 7 };

function readLate(bytes: Uint8Array): Recording {
  const edition = isSigned(bytes) ? EDITIONS[String.fromCharCode(bytes[YEAR_AT] ?? cutShort())] : UNSIGNED_EDITION;
  const { version, start, mode } = edition ?? refuse("it is of an unknown version");
  const file = new ByteReader(bytes);
  file.skip(start);
  const [month, day, year] = [file.unsigned(1), file.unsigned(1), file.unsigned(2)];
  const [hour, minute, second, , modeNumber] = file.bytes(5);
  const ms = version === "0.97" ? readHundredths(file) : file.unsigned(3);
  // Its 3BV and its counts of clicks, which are worked out afresh.
  if (version === "0.97") file.skip(10);
  const questionMarks = file.unsigned(1) !== 0;
  const { size, layout } = readListedBoard(file, 1);
  return {
    program: PROGRAM,
    player: nameOf(file.counted(1)),
    // The 2007 version sometimes writes the day as 0.
    date: `${day || 1}.${month}.${year}.${hour}:${minute}:${second}`,
    mode: mode ?? MODES[modeNumber] ?? "cheat",
    layout,
    questionMarks,
    events: eventsOf(readShuffled(file, version), size),
    ms,
  };
}

const EARLY_SAMPLE_BYTES = 8;
const EARLY_NAME_BYTES = 100;
const EARLY_TIME_BYTES = 3;
const EARLY_LONGEST_MS = 1_000_000;

/** A file ends in its time, the player's name from 0.76 on, and a checksum: ten digits before 0.8, then 20 bytes between zeros. */
function earlyEnding(bytes: Uint8Array) {
  const last = asciiOf(bytes.subarray(-22));
  const checksumSize = /\d{10}$/.test(last) ? 10 : last[0] === "\0" && last[21] === "\0" ? 22 : cutShort();
  const nameSize = checksumSize === 22 || / {3}.{10}$/s.test(last) ? EARLY_NAME_BYTES : 0;
  return { nameSize, endingSize: EARLY_TIME_BYTES + nameSize + checksumSize };
}

function readEarly(bytes: Uint8Array): Recording {
  const file = new ByteReader(bytes);
  const { size, layout } = readListedBoard(file);
  const [questionMarks] = file.bytes(2);
  const { nameSize, endingSize } = earlyEnding(bytes);
  if (file.rest.length < endingSize + EARLY_SAMPLE_BYTES) cutShort();
  const track = new ByteReader(file.bytes(file.rest.length - endingSize));
  const ms = readHundredths(file);
  // Text was read as the time, so part of the ending is missing.
  if (ms >= EARLY_LONGEST_MS) cutShort();
  const samples: Sample[] = [];
  while (track.rest.length >= EARLY_SAMPLE_BYTES) {
    const [seconds, hundredths, buttons] = track.bytes(3);
    const [x, y, time] = [track.unsigned(2), track.unsigned(2), seconds * 1000 + hundredths * 10];
    track.skip(1);
    // What follows the game is left over from an earlier one.
    if (time > ms || time < (samples.at(-1)?.ms ?? 0)) break;
    samples.push({ ms: time, x, y, left: buttons & 1, middle: buttons & 2, right: buttons & 4 });
  }
  // The release that ends the game is not recorded.
  samples.push({ ...(samples.at(-1) ?? cutShort()), ...RELEASED });
  return {
    program: PROGRAM,
    player: nameOf(file.bytes(nameSize)),
    layout,
    questionMarks: questionMarks !== 0,
    events: eventsOf(samples, size),
    ms,
    // Nothing says how many samples there are, but only a game that was over could be saved.
    signOfCut: "its game does not come to an end",
  };
}

/** Before 0.97 a file begins as an MBF board of a usual size does, and goes on. */
const isEarly = (bytes: Uint8Array) =>
  ["8,8,0,10", "16,16,0,40", "30,16,0,99"].includes(bytes.subarray(0, 4).join()) && bytes.length > 4 + 2 * bytes[3];

export const mvf: ReplayFormat = {
  name: "MVF",
  recognises: (bytes) => isSigned(bytes) || isUnsigned(bytes) || isEarly(bytes),
  read: (bytes) => (isSigned(bytes) || isUnsigned(bytes) ? readLate(bytes) : readEarly(bytes)),
};
