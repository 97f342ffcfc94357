import type { InferredOptionTypes, Options } from "yargs";
import { UsageError } from "../../errors.js";

/** `suggest` gives the shell what may be typed for it, from the words typed so far. */
export type Option = Options & { readonly suggest?: (words: readonly string[]) => readonly string[] };

type OptionTable = Record<string, Option>;

export interface CommandSpec<Positionals extends OptionTable = OptionTable, Named extends OptionTable = OptionTable> {
  readonly positionals?: Positionals;
  readonly options: Named;
  readonly examples: readonly [command: string, note?: string][];
  run(argv: InferredOptionTypes<Positionals & Named>, commands: readonly Listed[]): void | Promise<void>;
}

export interface Listed {
  readonly usage: string;
  readonly describe: string;
  readonly load: () => Promise<{ command: CommandSpec }>;
}

export const nameOf = ({ usage }: Listed): string => usage.split(" ")[0];

/** Types `run` by the options, and returns the plain type that all commands share. */
export const defineCommand = <
  const Named extends OptionTable,
  const Positionals extends OptionTable = Record<never, Option>,
>(
  spec: CommandSpec<Positionals, Named>,
): CommandSpec => spec as CommandSpec;

/** An option given twice takes its last value. */
const last = (value: string | string[]) => [value].flat().at(-1) as string;

export const text = (describe: string) => ({ type: "string", requiresArg: true, describe, coerce: last }) as const;

export const oneOf = (describe: string, choices: readonly string[]) =>
  ({ ...text(describe), choices, coerce: (value: string | string[]) => last(value).toLowerCase() }) as const;

export const flag = (describe: string) => ({ type: "boolean", describe }) as const;

export function number(name: string, describe: string, wanted: string, isValid: (value: number) => boolean) {
  const coerce = (value: string | string[]) => {
    if (last(value).trim() !== "" && isValid(Number(last(value)))) return Number(last(value));
    throw new UsageError(`--${name} takes ${wanted}, not "${last(value)}"`);
  };
  return { ...text(describe), coerce };
}

export const whole = (name: string, describe: string, least: number) =>
  number(name, describe, `a whole number from ${least} up`, (value) => Number.isSafeInteger(value) && value >= least);

export const inspect = flag("Watch the statecharts live in a browser");
export const seed = text("Any text; the same seed gives the same puzzles");
export const json = flag("Print one JSON object a line");
export const jobs = whole("jobs", "Threads for a batch (as many as pay off)", 1);
export const reporting = { json, format: oneOf("The same as --json, or plain text", ["json", "text"]) };

/** For a command that may take the full screen. */
export const viewing = {
  lines: flag("Use the typed screens, even on a terminal"),
  ascii: flag("Draw the full screen in plain ASCII"),
  inspect,
};

export const wantsJson = (argv: { json?: boolean; format?: string }): boolean =>
  argv.json === true || argv.format === "json";
