import { refuse } from "../../../common/lines.js";
import { asciiOf, ByteReader } from "./bytes.js";

const VERSION = 0;
/** The version, the size of a checksum, the first game's file name, and the high byte of that game's size. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern is of bytes.
const BEGINNING = /^\0[\0\x01].[ -\xff]*\0\0...[\0-\x04]/s;

export const isEvfSet = (bytes: Uint8Array): boolean => bytes[0] === VERSION && BEGINNING.test(asciiOf(bytes));

/** An EVFS file is the games of one sitting at Metasweeper. Each is a whole EVF file between its name and a checksum. */
export function* gamesOfSet(bytes: Uint8Array): Generator<Uint8Array> {
  const file = new ByteReader(bytes);
  const version = file.unsigned(1);
  if (version !== VERSION) refuse(`it is of version ${version}, and only ${VERSION} is known`);
  const checksumSize = file.unsigned(2);
  do {
    file.terminated();
    yield file.counted(4);
    file.skip(checksumSize);
  } while (file.rest.length > 0);
}
