import { now } from "../terminal/clock.js";

/** A batch's pace is not judged while the code is still cold. */
const WARM_UP_MS = 250;
/**
 * A thread must start and warm up, so it pays only with much work ahead, and an early pace overstates that. So threads
 * start once the time spent, times the time that seems to be left, comes to this.
 */
const WORTH_THREADS = 1500 ** 2;
/** A thread waits for its next chunk until this one ends a slice, so slices are far shorter. */
const [CHUNK_MS, SLICE_MS] = [150, 4];
/** How far each thread may run ahead of a slow chunk, or of a slow reader. */
const MOST_AHEAD_MS = 2000;

/** Some inputs in a row. */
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

/** Works through inputs on this thread, which is warm, and on others too if there are enough. */
export class Batch<Input, Output> {
  readonly #source: Iterator<Input>;
  readonly #crew: Crew<Input, Output>;
  readonly #read: Input[] = [];
  /** Those handed out and not yet given, in order, and how many inputs they hold. */
  readonly #parts: Part<Output>[] = [];
  #handedOut = 0;
  #helping = 0;
  /** On this thread. */
  #done = 0;
  #spent = 0;

  constructor(inputs: Iterable<Input>, crew: Crew<Input, Output>) {
    this.#source = inputs[Symbol.iterator]();
    this.#crew = crew;
  }

  /** The outputs, in order. A failure is met in its turn. */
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

  /** Starts some work on the next inputs, and says whether there were any to be started yet. */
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

  /** Says whether there are so many inputs left. */
  #readAhead(count: number): boolean {
    while (this.#read.length < count) {
      const next = this.#source.next();
      if (next.done) return false;
      this.#read.push(next.value);
    }
    return true;
  }
}
