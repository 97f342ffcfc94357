import { now } from "../terminal/clock.js";

/** The first inputs are slow while the code is being compiled, so the pace is not judged before this. */
const WARM_UP_MS = 250;
/**
 * Threads start once the time spent, times the estimated time left, reaches this: after 1.5 s, say, if as much again is
 * left. A new thread is slow to warm up, and an early estimate is too high, so early on more must be left.
 */
const WORTH_THREADS = 1500 ** 2;
/** The work that a helper is given at a time. */
const CHUNK_MS = 150;
/** How far each thread may run ahead of a slow chunk, or of a slow reader. */
const MOST_AHEAD_MS = 2000;

interface Crew<Input, Output> {
  readonly here: (input: Input) => Output;
  readonly elsewhere: (inputs: Input[]) => Promise<Output[]>;
  /** How many threads may work besides this one. */
  readonly helpers: number;
}

/**
 * Works through inputs on this thread, and shares them with helper threads if the batch turns out to be long. The
 * outputs come in order, and a failure is thrown only after all the outputs before it.
 */
export async function* workThrough<Input, Output>(
  inputs: Iterable<Input>,
  { here, elsewhere, helpers }: Crew<Input, Output>,
): AsyncGenerator<Output> {
  const [source, waiting] = [inputs[Symbol.iterator](), [] as Input[]];
  /** Reads inputs until `count` of them wait, and says whether there were so many. */
  function readAhead(count: number): boolean {
    while (waiting.length < count) {
      const next = source.next();
      if (next.done) return false;
      waiting.push(next.value);
    }
    return true;
  }

  let [done, spent] = [0, 0];
  const inputsIn = (ms: number) => Math.ceil((ms * done) / spent);
  function workHere(input: Input): Output {
    const started = now();
    const output = here(input);
    [done, spent] = [done + 1, spent + now() - started];
    return output;
  }

  const paysToShare = () => helpers > 0 && spent > WARM_UP_MS && readAhead(1 + inputsIn(WORTH_THREADS / spent));
  while (readAhead(1) && !paysToShare()) yield workHere(waiting.shift() as Input);

  /** The work that has been started and not yet yielded, in order, and how many inputs it has. */
  const parts: { readonly outputs: Promise<Output[]>; isReady: boolean }[] = [];
  let [ahead, idle] = [0, helpers];
  const mayStart = () => readAhead(1) && ahead <= (helpers + 1) * inputsIn(MOST_AHEAD_MS);
  function start(count: number, work: (inputs: Input[]) => Promise<Output[]>): void {
    readAhead(count);
    ahead += Math.min(count, waiting.length);
    const part = { outputs: work(waiting.splice(0, count)), isReady: false };
    void Promise.allSettled([part.outputs]).then(() => Object.assign(part, { isReady: true }));
    parts.push(part);
  }

  while (parts.length > 0 || readAhead(1)) {
    for (; idle > 0 && mayStart(); idle--) start(inputsIn(CHUNK_MS), (chunk) => elsewhere(chunk).finally(() => idle++));
    if (mayStart() && !parts[0]?.isReady) {
      start(1, async ([input]) => [workHere(input)]);
      // A helper is heard from only between turns of the event loop.
      await new Promise(setImmediate);
    } else {
      const outputs = (await parts.shift()?.outputs) ?? [];
      ahead -= outputs.length;
      yield* outputs;
    }
  }
}
