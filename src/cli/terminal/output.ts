import { UNPRINTABLE } from "../../games/words.js";

export const printable = (text: string): string => text.replace(UNPRINTABLE, "\ufffd");

export const usesColour = (): boolean =>
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const isInteractive = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

let isWatched = false;

/** A closed pipe ends the run quietly. Everything shown is already in its log. */
function stdout(): NodeJS.WriteStream {
  if (isWatched) return process.stdout;
  isWatched = true;
  return process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
    notice(`Error: standard output cannot be written (${error.code})`);
    process.exit(1);
  });
}

export function print(content: string | Uint8Array): void {
  stdout().write(content);
}

/** Waits for a slow reader, so that a long run never piles its output up in memory. */
export async function drained(): Promise<void> {
  if (stdout().writableNeedDrain || stdout().errored) await new Promise((resolve) => stdout().once("drain", resolve));
}

/** One line on standard error. */
export function notice(text: string): void {
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`${printable(text)}\n`);
}

const BATCH_CHARACTERS = 2 ** 15;
const BATCH_MS = 100;

/** Prints many small pieces in few writes, without holding any back for long. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let [batch, since] = ["", Date.now()];
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_CHARACTERS && Date.now() - since < BATCH_MS) continue;
      print(batch);
      [batch, since] = ["", Date.now()];
      await drained();
    }
  } finally {
    print(batch);
  }
}
