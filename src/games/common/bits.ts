export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const highestBit = (mask: number): number => 31 - Math.clz32(mask);

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const withoutLowest = (mask: number): number => mask & (mask - 1);

export const hasBit = (mask: number, bit: number): boolean => (mask & (1 << bit)) !== 0;

/** `length` bits in a row, from bit `start` up. */
export const span = (start: number, length: number): number => (-1 >>> (32 - length)) << start;

/** The bits next to those of the mask. */
export const beside = (mask: number): number => (mask << 1) | (mask >>> 1);

/** The lowest unbroken run of bits. */
export const firstRun = (mask: number): number => mask & ~((mask + (mask & -mask)) | 0);

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest = withoutLowest(rest)) bits.push(lowestBit(rest));
  return bits;
}
