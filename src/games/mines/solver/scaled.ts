/** Counts of layouts outgrow a double, so they are held in proportion, with the log of the scale beside them. */

/** A share this small is kept at this size, so that "possible" never rounds to "impossible". */
export const FLOOR = 1e-120;

/** Keeps a run of counts within the range of a double, and returns the log of what it was divided by. */
export function rescale(counts: Float64Array | number[], from: number, to: number): number {
  let largest = 0;
  for (let at = from; at < to; at++) {
    const count = counts[at];
    if (count > largest) largest = count;
    if (count < FLOOR && count > 0) counts[at] = FLOOR;
  }
  if (largest === 0 || (largest > 1e-10 && largest < 1e10)) return 0;
  for (let at = from; at < to; at++) counts[at] /= largest;
  return Math.log(largest);
}

/** `part / (part + rest)`, but exactly 0 or 1 only if one of them is nothing. */
export function shareOf(part: number, rest: number): number {
  if (part === 0 || rest === 0) return part === 0 ? 0 : 1;
  return Math.min(Math.max(part / (part + rest), Number.MIN_VALUE), 1 - Number.EPSILON);
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n];
}

export const logChoose = (n: number, k: number): number => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** The same buffer if it is long enough, or else a longer copy. */
export function grown<T extends Int32Array | Float64Array>(buffer: T, length: number): T {
  if (length <= buffer.length) return buffer;
  const larger = new (buffer.constructor as new (length: number) => T)(2 * length);
  larger.set(buffer);
  return larger;
}

/** At least one zero. Starting from a fraction makes V8 hold the array as doubles, so that it never has to convert it. */
export function zeros(length: number): number[] {
  const counts = [0.5];
  counts[0] = 0;
  while (counts.length < length) counts.push(0);
  return counts;
}
