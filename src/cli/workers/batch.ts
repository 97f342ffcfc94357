import { now } from "../terminal/clock.js";

/** The first inputs are slow while the code is being compiled, so the pace is not judged before this. */
const WARM_UP_MS = 250;
/**
 * Threads start once the time spent, times the estimated time left, reaches this: after 1.5 s, say, if as much again is
 * left. A new thread is slow to warm up, and an early estimate is too high, so early on more must be left.
 */
const WORTH_THREADS = 1500 ** 2;
/**
 * The work in a chunk for a helper, and in a slice for this thread. Slices are short, as helpers are fed only between
 * them.
 */
const [CHUNK_MS, SLICE_MS] = [150, 4];
/** How far each thread may run ahead of a slow chunk, or of a slow reader. */
const MOST_AHEAD_MS = 2000;

/** A chunk or a slice: consecutive inputs, whose work has been started. */
interface Part<Output> {
  readonly size: number;
  readonly outputs: Promise<Output[]>;
  isReady: boolean;
}

interface Crew<Input, Output> {
  readonly here: (input: Input) => Output;
  readonly elsewhere: (inputs: Input[]) => Promise<Output[]>;
  /** How many threads may work besides this one. */
  readonly helpers: number;
}

/** Works through inputs on this thread, and shares them with helper threads if the batch turns out to be long. */
export class Batch<Input, Output> {
  readonly #source: Iterator<Input>;
  readonly #crew: Crew<Input, Output>;
  readonly #read: Input[] = [];
  /** The parts whose outputs have not been yielded yet, in order, and how many inputs they hold. */
  readonly #parts: Part<Output>[] = [];
  #handedOut = 0;
  #helping = 0;
  /** How many inputs this thread has done, and in how many milliseconds. They give the pace. */
  #done = 0;
  #spent = 0;

  constructor(inputs: Iterable<Input>, crew: Crew<Input, Output>) {
    this.#source = inputs[Symbol.iterator]();
    this.#crew = crew;
  }

  /** The outputs, in the order of the inputs. A failure is thrown only after all the outputs before it. */
  async *outputs(): AsyncGenerator<Output> {
    while (this.#readAhead(1) && !this.#paysToShare()) yield this.#workOn(this.#read.shift() as Input);
    for (this.#keepHelpersBusy(); this.#parts.length > 0; this.#keepHelpersBusy()) {
      const [first] = this.#parts;
      while (!first.isReady && this.#handOut(SLICE_MS, async (inputs) => inputs.map((input) => this.#workOn(input))))
        await new Promise(setImmediate);
      yield* await first.outputs;
      this.#parts.shift();
      this.#handedOut -= first.size;
    }
  }

  #paysToShare(): boolean {
    const isJudged = this.#crew.helpers > 0 && this.#spent > WARM_UP_MS;
    return isJudged && this.#readAhead(1 + this.#inputsIn(WORTH_THREADS / this.#spent));
  }

  #keepHelpersBusy(): void {
    const { helpers, elsewhere } = this.#crew;
    const help = async (inputs: Input[]) => {
      this.#helping++;
      const outputs = await elsewhere(inputs);
      this.#helping--;
      this.#keepHelpersBusy();
      return outputs;
    };
    while (this.#helping < helpers && this.#handOut(CHUNK_MS, help));
  }

  /** Starts `work` on about `ms` worth of inputs. Returns false if none is left, or too many wait to be yielded. */
  #handOut(ms: number, work: (inputs: Input[]) => Promise<Output[]>): boolean {
    if (!this.#readAhead(1) || this.#handedOut > (this.#crew.helpers + 1) * this.#inputsIn(MOST_AHEAD_MS)) return false;
    this.#readAhead(this.#inputsIn(ms));
    const inputs = this.#read.splice(0, this.#inputsIn(ms));
    const part = { size: inputs.length, outputs: work(inputs), isReady: false };
    const markReady = () => {
      part.isReady = true;
    };
    part.outputs.then(markReady, markReady);
    this.#parts.push(part);
    this.#handedOut += part.size;
    return true;
  }

  #workOn(input: Input): Output {
    const started = now();
    const output = this.#crew.here(input);
    this.#done++;
    this.#spent += now() - started;
    return output;
  }

  #inputsIn(ms: number): number {
    return Math.ceil((ms * this.#done) / this.#spent);
  }

  /** Reads inputs until `count` of them wait, and returns whether there were so many. */
  #readAhead(count: number): boolean {
    while (this.#read.length < count) {
      const next = this.#source.next();
      if (next.done) return false;
      this.#read.push(next.value);
    }
    return true;
  }
}
