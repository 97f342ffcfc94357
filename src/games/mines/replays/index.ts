import { refuse } from "../../input.js";
import { attempt, Refusal } from "../../refusal.js";
import { mbf } from "../formats/mbf.js";
import { avf } from "./avf.js";
import { asciiOf } from "./bytes.js";
import { evf } from "./evf.js";
import { rawvf } from "./rawvf.js";
import type { Recording, ReplayFormat } from "./recording.js";
import { rmv } from "./rmv.js";

const LONGEST_USUAL_BOARD = 202;

/** Minesweeper Clone signs its files. Early ones begin as an MBF board of a usual size does, and go on. */
const mvf: ReplayFormat = {
  name: "MVF",
  recognises: (bytes) =>
    asciiOf(bytes.subarray(1, 18)) === "Minesweeper Clone" ||
    (["8,8,0,10", "16,16,0,40", "30,16,0,99"].includes(bytes.subarray(0, 4).join()) &&
      bytes.length > LONGEST_USUAL_BOARD),
  read: () => refuse("that format, Minesweeper Clone's, is not read; convert it to RAWVF with minesweeper-rawvf"),
};

/** Those with a signature come first, since the others are told by a byte or two. */
const FORMATS = [rmv, mvf, evf, avf, rawvf];

export const formatNamedBy = (fileName: string): ReplayFormat | undefined =>
  FORMATS.find(({ name }) => fileName.toUpperCase().endsWith(`.${name}`));

/** The format of a replay, if this is one. The file's name serves where too little is left of its content. */
export const replayFormatOf = (bytes: Uint8Array, fileName = ""): ReplayFormat | undefined =>
  mbf.decode(bytes) ? undefined : (FORMATS.find((format) => format.recognises(bytes)) ?? formatNamedBy(fileName));

export function readRecording(format: ReplayFormat, bytes: Uint8Array): Recording {
  const recording = attempt(() => format.read(bytes));
  if (!(recording instanceof Refusal)) return recording;
  throw new Refusal(`this ${format.name} replay cannot be read: ${recording.message}`, recording.line);
}
