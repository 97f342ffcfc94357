import { writeSync } from "node:fs";
import { printable } from "../../games/common/words.js";

export const usesColour = (): boolean =>
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const isInteractive = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

/** A closed pipe ends the run quietly. Everything shown is already in its log. */
function abandon({ code }: NodeJS.ErrnoException): never {
  if (code === "EPIPE" || code === "ECONNRESET") process.exit();
  notice(`Error: standard output cannot be written (${code})`);
  process.exit(1);
}

let held: (() => void)[] | undefined;

/** Runs `show` now, or in its turn if output is being held. */
export const inTurn = (show: () => void): void => void (held ? held.push(show) : show());

/** Keeps all output back until the function that it gives is called. */
export function holdOutput(): () => void {
  const waiting: (() => void)[] = [];
  held = waiting;
  return () => {
    held = undefined;
    for (const show of waiting) show();
  };
}

export const print = (content: string | Uint8Array): void => inTurn(() => write(content));

/** Node's stream is slow to load, so it is used only once a pipe is full, and for Windows, whose console needs it. */
let stream = process.platform === "win32" ? process.stdout.on("error", abandon) : undefined;

function write(content: string | Uint8Array): void {
  let rest = Buffer.from(content);
  try {
    while (!stream && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") abandon(error as NodeJS.ErrnoException);
    stream = process.stdout.on("error", abandon);
  }
  stream?.write(rest);
}

/** Waits for a slow reader, so that a long run never piles its output up in memory. */
export async function drained(): Promise<void> {
  if (stream?.writableNeedDrain || stream?.errored) await new Promise((resolve) => stream?.once("drain", resolve));
}

/** One line on standard error. */
export function notice(text: string): void {
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  inTurn(() => process.stderr.write(`${printable(text)}\n`));
}

const BATCH_CHARACTERS = 2 ** 15;
const BATCH_MS = 100;

/** Joins many small pieces into few, without holding any back for long. */
export async function* gathered(pieces: Iterable<string> | AsyncIterable<string>): AsyncGenerator<string> {
  let [batch, since] = ["", Date.now()];
  try {
    for await (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_CHARACTERS && Date.now() - since < BATCH_MS) continue;
      const full = batch;
      batch = "";
      yield full;
      // Signals are heard only between turns of the event loop.
      await new Promise(setImmediate);
      since = Date.now();
    }
  } finally {
    if (batch) yield batch;
  }
}

export async function printAll(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const batch of gathered(pieces)) {
    print(batch);
    await drained();
  }
}
