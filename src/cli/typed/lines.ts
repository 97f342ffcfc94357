import { createInterface } from "node:readline";
import { drained, isInteractive, print } from "../terminal/output.js";
import { exitAfter, STOP_SIGNALS, suspendJob } from "../terminal/signals.js";

/** Asks questions on standard input. Lines that arrive before they are asked for wait their turn. */
export class LineReader {
  readonly #readline = createInterface({
    input: process.stdin,
    output: isInteractive() ? process.stdout : undefined,
    crlfDelay: Infinity,
  });
  readonly #lines = this.#readline[Symbol.asyncIterator]();
  #isClosed = false;
  #isInterrupted = false;
  #onInterrupt = () => {};

  /** `whileAway` wraps the time for which Ctrl-Z stops the program. */
  constructor(whileAway: (wait: () => void) => void) {
    this.#readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#readline.on("SIGINT", () => this.#interrupt("SIGINT"));
    this.#readline.on("SIGTSTP", () => {
      process.stdin.setRawMode(false);
      whileAway(suspendJob);
      process.stdin.setRawMode(true);
      this.#readline.prompt(true);
    });
    for (const signal of STOP_SIGNALS) process.once(signal, this.#interrupt);
  }

  /** Gives nothing at the end of input, or after Ctrl-C. */
  async ask(prompt: string): Promise<string | undefined> {
    if (isInteractive() && !this.#isClosed) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    } else print(prompt);
    await drained();
    const { value, done } = await this.#lines.next();
    if (!done && !this.#isInterrupted) return value;
    if (isInteractive()) print("\n");
    return undefined;
  }

  /** Waits for something else than a line. Says false if Ctrl-C came first. */
  async outlast(waiting: Promise<void>): Promise<boolean> {
    const interrupted = new Promise<void>((resolve) => {
      this.#onInterrupt = resolve;
    });
    if (!this.#isInterrupted) await Promise.race([waiting, interrupted]);
    return !this.#isInterrupted;
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
    this.#readline.close();
    process.stdin.destroy();
  }

  readonly #interrupt = (signal: NodeJS.Signals): void => {
    exitAfter(signal);
    this.#isInterrupted = true;
    this.#onInterrupt();
    this.#readline.close();
  };
}
