import { refuse } from "../../../common/lines.js";
import { attempt, Refusal } from "../../../common/refusal.js";
import { mbf } from "../mbf.js";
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

const formatNamedBy = (fileName: string) => FORMATS.find(({ name }) => fileName.toUpperCase().endsWith(`.${name}`));

export const isNamedAsReplay = (fileName: string): boolean => formatNamedBy(fileName) !== undefined;

/**
 * The game in a file, if that is a replay. Its content decides, and its name serves where too little of that is left.
 * A replay that cannot be read is refused.
 */
export function readReplay(bytes: Uint8Array, fileName = ""): Recording | undefined {
  if (fileName.toLowerCase().endsWith(`.${mbf.extension}`) || mbf.decode(bytes)) return undefined;
  const format = FORMATS.find(({ recognises }) => recognises(bytes)) ?? formatNamedBy(fileName);
  const recording = format && attempt(() => format.read(bytes));
  if (!(recording instanceof Refusal)) return recording;
  throw new Refusal(`this ${format?.name} replay cannot be read: ${recording.message}`, recording.line);
}
