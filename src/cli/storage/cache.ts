import { readFileSync, type Stats } from "node:fs";
import { writeFile } from "./write.js";

// Most runs never read a cache, and need not load zlib.
const crc32 = (text: string) => process.getBuiltinModule("node:zlib").crc32(text);

/** Changes whenever a file does. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

/**
 * A cache only saves time, so no fault in reading or writing it matters. Its first line is a checksum of the rest,
 * which is far quicker to check than every field. Give it a new name when what it holds changes its meaning.
 */
export function readCache<Entry>(path: string): Record<string, Entry | undefined> {
  try {
    const [checksum, json] = readFileSync(path, "utf8").split("\n");
    return Number(checksum) === crc32(json) ? JSON.parse(json) : {};
  } catch {
    return {};
  }
}

export function writeCache<Entry>(path: string, entries: Record<string, Entry>): void {
  const json = JSON.stringify(entries);
  writeFile(path, [`${crc32(json)}\n${json}`]).catch(() => {});
}
