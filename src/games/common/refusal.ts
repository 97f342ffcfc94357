/**
 * Why something cannot be done, in one line that the user can read. Where that is an ordinary answer, as to a move, it
 * is returned. Elsewhere it is thrown, and `attempt` turns it back into a returned value.
 */
export class Refusal extends Error {
  /** A few lines of input that would have been taken. */
  example: readonly string[] = [];
  /** What code branches on, so that the message is free to change. */
  code?: "not-installed" | "nothing-proved";

  constructor(
    message: string,
    readonly line?: number,
    /** The JSON field at fault, if there is one. */
    readonly field?: string,
  ) {
    super(message);
  }

  coded(code: Refusal["code"]): this {
    this.code = code;
    return this;
  }

  showing(example: readonly string[]): this {
    this.example = example;
    return this;
  }
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Says which file, and which line of it, a fault is in. */
export const locatedIn = (source: string, { line, message, example, code }: Refusal): Refusal =>
  new Refusal(`${source}${line ? `, line ${line}` : ""}: ${message}`).showing(example).coded(code);

/** The lines that go under a refusal's message. */
export const exampleLinesOf = ({ example }: Refusal): string[] =>
  example.length > 0 ? ["Text like this can be read:", ...example.map((line) => `  ${line}`)] : [];
