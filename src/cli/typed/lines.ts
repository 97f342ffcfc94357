import { createInterface } from "node:readline";
import { drained, isInteractive, print } from "../output.js";

const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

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

  constructor() {
    this.#readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#readline.on("SIGINT", () => this.#interrupt("SIGINT"));
    // Readline pauses itself on Ctrl-Z.
    this.#readline.on("SIGCONT", () => this.#readline.prompt());
    for (const signal of Object.keys(SIGNAL_EXIT_CODES)) process.once(signal, this.#interrupt);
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

  close(): void {
    for (const signal of Object.keys(SIGNAL_EXIT_CODES)) process.off(signal, this.#interrupt);
    this.#readline.close();
    process.stdin.destroy();
  }

  readonly #interrupt = (signal: keyof typeof SIGNAL_EXIT_CODES): void => {
    process.exitCode = SIGNAL_EXIT_CODES[signal];
    this.#isInterrupted = true;
    this.#readline.close();
  };
}
