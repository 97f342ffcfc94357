import { now } from "./clock.js";

/** Work that is done sooner than this shows no bar. */
const PROGRESS_AFTER_MS = 300;

/** Passes the items on, with a bar on standard error if that is a terminal and they take long. */
export async function* withProgress<T>(items: Iterable<T> | AsyncIterable<T>, total: number, noun: string) {
  if (!process.stderr.isTTY) return yield* items;
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${noun}`,
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
  });
  const started = now();
  let done = 0;
  try {
    for await (const item of items) {
      yield item;
      if (!bar.isActive && now() - started > PROGRESS_AFTER_MS) bar.start(total, done);
      bar.update(++done);
    }
  } finally {
    bar.stop();
  }
}
