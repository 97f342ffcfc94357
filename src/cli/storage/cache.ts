import { readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { writeFile } from "./write.js";

// Most runs never read a cache, and need not load zlib.
const crc32 = (text: string) => process.getBuiltinModule("node:zlib").crc32(text);

/** Changes whenever a file does. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

type Entries<Value> = Record<string, readonly [stamp: string, value: Value] | undefined>;

function read<Value>(path: string): Entries<Value> {
  try {
    const [checksum, json] = readFileSync(path, "utf8").split("\n");
    return Number(checksum) === crc32(json) ? JSON.parse(json) : {};
  } catch {
    return {};
  }
}

/**
 * What has been worked out from the logs of a folder, for as long as each keeps its stamp. It only saves time, so no
 * fault in reading or writing it matters. Its first line is a checksum of the rest, which is far quicker to check than
 * every field. Give it a new name when what it holds changes its meaning.
 */
export class Cache<Value> {
  readonly #path: string;
  readonly #entries: Entries<Value>;
  #isStale = false;

  constructor(folder: string, name: string) {
    this.#path = join(folder, `.${name}.json`);
    this.#entries = read(this.#path);
  }

  get(id: string, stamp: string): Value | undefined {
    const entry = this.#entries[id];
    return entry?.[0] === stamp ? entry[1] : undefined;
  }

  set(id: string, stamp: string, value: Value): void {
    this.#entries[id] = [stamp, value];
    this.#isStale = true;
  }

  /** `logs` are all that there still are. */
  save(logs: readonly { readonly id: string }[]): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const json = JSON.stringify(Object.fromEntries(logs.map(({ id }) => [id, this.#entries[id]])));
    writeFile(this.#path, [`${crc32(json)}\n${json}`]).catch(() => {});
  }
}
