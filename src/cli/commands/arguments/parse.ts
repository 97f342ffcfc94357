import yargs from "yargs/yargs";
import { UsageError } from "../../errors.js";
import { installed } from "../../installed.js";
import { type Listed, nameOf } from "./options.js";
import { didYouMean } from "./suggest.js";

const MISSING = { one: "an argument is missing (%s of %s given)", other: "an argument is missing (%s of %s given)" };

/** Yargs drops a lone dash from the positionals, so it travels under a name that no argument can have. */
const DASH = "\0dash";

function restoreDashes(argv: Record<string, unknown>): void {
  const restored = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(restored) : value === DASH ? "-" : value;
  for (const [key, value] of Object.entries(argv)) argv[key] = restored(value);
}

/** Once a command's handler returns, yargs lays out its help, in case it is wanted later. Throwing this saves that time. */
class Parsed {
  constructor(readonly run: () => unknown) {}
}

/** Runs the command that the arguments name. */
export async function parse(args: string[], commands: readonly Listed[]): Promise<void> {
  const parser = yargs(args.map((argument) => (argument === "-" ? DASH : argument)))
    .scriptName(installed.name)
    .locale("en")
    .version(installed.version)
    .parserConfiguration({
      "duplicate-arguments-array": true,
      "parse-positional-numbers": false,
      "dot-notation": false,
    })
    .middleware(restoreDashes, true)
    .alias("help", "h")
    .strict()
    .updateStrings({ "Not enough non-option arguments: got %s, need at least %s": MISSING as never })
    .fail((message, error) => {
      throw error ?? new UsageError(`${message.replace(/\s*\n\s*/g, " ")}.${didYouMean(args[0] ?? "", commands)}`);
    });
  // Yargs cannot wait for a command to load when it prints help, so those that the arguments may name are loaded first.
  const named = commands.filter((listed) => nameOf(listed) === args[0] && listed !== commands[0]);
  for (const listed of named.length > 0 ? named : commands) {
    const command = listed === commands[0] || args.includes(nameOf(listed)) ? (await listed.load()).command : undefined;
    parser.command(
      listed.usage,
      listed.describe,
      (builder) => {
        const { positionals = {}, options = {}, examples = [] } = command ?? {};
        for (const [name, positional] of Object.entries(positionals)) builder.positional(name, positional as never);
        return builder.options(options).example(examples);
      },
      (argv) => {
        throw new Parsed(() => command?.run(argv as never, commands));
      },
    );
  }
  try {
    parser.parseSync();
  } catch (error) {
    if (error instanceof Parsed) return void (await error.run());
    // Yargs wraps what an option's own check throws.
    throw error instanceof Error && error.name === "YError" ? new UsageError(`${error.message}.`) : error;
  }
}
