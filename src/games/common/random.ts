import { sha1 } from "@noble/hashes/legacy.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Draws a whole number from 0 up to, but not including, the bound. */
export type Random = (bound: number) => number;

/** The seed is hashed because nearby states give nearby draws. */
export function seeded(...seed: (string | number)[]): Random {
  const digest = new DataView(sha1(utf8ToBytes(JSON.stringify(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  // Scaling uses the generator's high bits, which are its best, and needs no division.
  return (bound) => ((generator.next() >>> 0) * 2 ** -32 * bound) | 0;
}

export const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)];

/** Shuffles in place. With a count, only that many items at the front are drawn. */
export function shuffle<T>(items: T[], random: Random, count = items.length): T[] {
  for (let index = 0; index < count; index++) {
    const other = index + random(items.length - index);
    const item = items[other];
    items[other] = items[index];
    items[index] = item;
  }
  return items;
}
