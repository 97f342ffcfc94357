import { availableParallelism } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { type AnyEventObject, fromPromise } from "xstate";
import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import { deadlineIn, type Job, type Listening, type Workplace } from "../../machines/work.js";
import { now } from "../terminal/time.js";
import { Batch } from "./batch.js";
import { type Answer, type Errand, MOST_THREADS, onThread } from "./pool.js";

/** Each job is loaded when it is first wanted, and is known to the threads by its name. */
export type JobTable = Record<string, () => Promise<Job<never, unknown>>>;

type InputOf<Load> = Load extends () => Promise<Job<infer Input, unknown>> ? Input : never;
type OutputOf<Load> = Load extends () => Promise<Job<never, infer Output>> ? Output : never;

interface Task {
  readonly name: string;
  readonly inputs: readonly object[];
  readonly port?: MessagePort;
}

/** Work that ends within a frame is done on the spot, and so never pays for a thread. */
const QUICK_MS = 14;

const TOO_SLOW = Symbol("too slow for this thread");

/** Runs jobs where they cost least: here if they are quick, and on the pool's threads if not. */
export class Thinker<Jobs extends JobTable> {
  readonly #jobs: Jobs;
  readonly #games: readonly Game[];

  constructor(jobs: Jobs, games: readonly Game[]) {
    this.#jobs = jobs;
    this.#games = games;
  }

  async think<Name extends keyof Jobs & string>(name: Name, input: InputOf<Jobs[Name]>, errand: Errand = {}) {
    const job = await this.#jobs[name]();
    const end = now() + QUICK_MS;
    const interrupting: Workplace["deadlineIn"] = () => () => {
      if (now() > end) throw TOO_SLOW;
      return false;
    };
    try {
      return job(input as never, { deadlineIn: interrupting, report: () => {} }) as OutputOf<Jobs[Name]>;
    } catch (error) {
      if (error !== TOO_SLOW) throw error;
      return (await this.#send(name, [input], errand))[0];
    }
  }

  /** The job as an actor, which leaving its state cancels. */
  actor<Name extends keyof Jobs & string>(name: Name) {
    return fromPromise<OutputOf<Jobs[Name]>, InputOf<Jobs[Name]> & Listening>(({ input: all, signal }) => {
      const { listener, ...input } = all;
      const report = listener && ((event: AnyEventObject) => listener.send(event));
      return this.think(name, input as InputOf<Jobs[Name]>, { signal, report });
    });
  }

  /** The job's result for each input, in order. A long batch is shared between threads. */
  async *batch<Name extends keyof Jobs & string>(
    name: Name,
    inputs: Iterable<InputOf<Jobs[Name]>>,
    threads = availableParallelism(),
  ): AsyncGenerator<OutputOf<Jobs[Name]>> {
    const job = await this.#jobs[name]();
    yield* new Batch(inputs, {
      here: (input) => job(input as never, { deadlineIn, report: () => {} }) as OutputOf<Jobs[Name]>,
      elsewhere: (chunk) => this.#send(name, chunk),
      helpers: Math.min(threads, MOST_THREADS) - 1,
    }).outputs();
  }

  /** What a thread does with a task. */
  readonly work = async ({ name, inputs, port }: Task): Promise<Answer> => {
    const job = await this.#jobs[name]();
    const workplace: Workplace = { deadlineIn, report: (event) => port?.postMessage(event) };
    const withGame = (input: object) =>
      "game" in input ? { ...input, game: this.#games.find((game) => game.name === input.game) } : input;
    const result = attempt(() => inputs.map((input) => job(withGame(input) as never, workplace)));
    return result instanceof Refusal ? { refusal: { ...result, message: result.message } } : { result };
  };

  /** A game is code, so only its name crosses. */
  #send<Name extends keyof Jobs & string>(name: Name, inputs: readonly unknown[], errand?: Errand) {
    const plain = (inputs as { game?: Game }[]).map((input) =>
      input.game ? { ...input, game: input.game.name } : input,
    );
    return onThread({ name, inputs: plain }, errand) as Promise<OutputOf<Jobs[Name]>[]>;
  }
}
