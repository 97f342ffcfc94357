import { refuse } from "../../../common/lines.js";
import { attempt, Refusal } from "../../../common/refusal.js";
import { eitherOf } from "../../../common/words.js";
import { mbf } from "../mbf.js";
import { avf } from "./avf.js";
import { evf } from "./evf.js";
import { gamesOfSet, isEvfSet } from "./evfs.js";
import { mvf } from "./mvf.js";
import { rawvf } from "./rawvf.js";
import type { Recording, ReplayFormat } from "./recording.js";
import { rmv } from "./rmv.js";

/** Enough for an hour of fast play, even in a text format. */
const MOST_MEBIBYTES = 32;

const EVFS = { name: "EVFS", recognises: isEvfSet };
/** Those with a signature come first, since the others are told by a byte or two. */
const FORMATS = [rmv, mvf, EVFS, evf, avf, rawvf];

/** The formats, to be named in a sentence. */
export const REPLAY_FORMATS = eitherOf(FORMATS.map(({ name }) => name).sort());

const formatNamedBy = (fileName: string) => FORMATS.find(({ name }) => fileName.toUpperCase().endsWith(`.${name}`));

export const isNamedAsReplay = (fileName: string): boolean => formatNamedBy(fileName) !== undefined;

/** A file's content decides, and its name serves where too little of that is left. */
function formatOf(bytes: Uint8Array, fileName: string) {
  if (fileName.toLowerCase().endsWith(`.${mbf.extension}`) || mbf.decode(bytes)) return undefined;
  return FORMATS.find(({ recognises }) => recognises(bytes)) ?? formatNamedBy(fileName);
}

const unreadable = (what: string, { message, line }: Refusal) =>
  new Refusal(`${what} cannot be read: ${message}`, line);

function readAs(format: ReplayFormat, bytes: Uint8Array): Recording | Refusal {
  const recording = attempt(() =>
    bytes.length > MOST_MEBIBYTES * 2 ** 20 ? refuse(`the limit is ${MOST_MEBIBYTES} MiB`) : format.read(bytes),
  );
  return recording instanceof Refusal ? unreadable(`this ${format.name} replay`, recording) : recording;
}

/** One game of a file, or why it cannot be read. */
export interface Replay {
  readonly recording: Recording | Refusal;
  /** Its number from 1, if the file is a set of games. */
  readonly number?: number;
}

/** Every game in a file, and none if the file is no replay. A set that is cut short gives the games before the cut. */
export function* readReplays(bytes: Uint8Array, fileName = ""): Generator<Replay> {
  const format = formatOf(bytes, fileName);
  if (!format) return;
  if ("read" in format) return yield { recording: readAs(format, bytes) };
  const games = gamesOfSet(bytes);
  for (let number = 1; ; number++) {
    const game = attempt(() => games.next().value as Uint8Array | undefined);
    if (!game) return;
    if (game instanceof Refusal) return yield { recording: unreadable("this EVFS set", game), number };
    yield { recording: readAs(evf, game), number };
  }
}

/** The one game in a file, if that is a replay. A replay that cannot be read is refused, and so are several. */
export function readReplay(bytes: Uint8Array, fileName = ""): Recording | undefined {
  const [first, second] = readReplays(bytes, fileName);
  if (second) refuse("this EVFS set holds several games; the import command saves each under an id of its own");
  if (first?.recording instanceof Refusal) throw first.recording;
  return first?.recording;
}
