import type { Argv } from "yargs";
import { UsageError } from "../../errors.js";

/** The arguments that a command's handler gets. */
export type Arguments<Builder> = Builder extends (yargs: Argv) => Argv<infer Parsed> ? Parsed : never;

/** An option given twice takes its last value. */
const last = (value: string | string[]) => [value].flat().at(-1) as string;

const text = (describe: string) => ({ type: "string", requiresArg: true, describe, coerce: last }) as const;

const oneOf = (describe: string, choices: string[]) =>
  ({ ...text(describe), choices, coerce: (value: string | string[]) => last(value).toLowerCase() }) as const;

const flag = (describe: string) => ({ type: "boolean", describe }) as const;

function number(name: string, describe: string, wanted: string, isValid: (value: number) => boolean) {
  const coerce = (value: string | string[]) => {
    if (last(value).trim() !== "" && isValid(Number(last(value)))) return Number(last(value));
    throw new UsageError(`--${name} takes ${wanted}, not "${last(value)}"`);
  };
  return { ...text(describe), coerce };
}

const whole = (name: string, describe: string, least: number) =>
  number(name, describe, `a whole number from ${least} up`, (value) => Number.isSafeInteger(value) && value >= least);

const inspect = flag("Watch the statecharts live in a browser");
const lines = flag("Use the typed screens, even on a terminal");
const seed = text("Any text; the same seed gives the same puzzles");
const random = flag("Minesweeper: lay the mines at random, so that a guess may be needed");
const json = flag("Print one JSON object a line");
const reporting = { json, format: oneOf("The same as --json, or plain text", ["json", "text"]) };
const log = { type: "string", describe: "A path, or an id from logs; the latest that fits if left out" } as const;

const order = {
  size: text("WIDTHxHEIGHT for ships (10x10); beginner, intermediate, expert or WIDTHxHEIGHT/MINES for mines"),
  fleet: text("Battleships: the ships' lengths, such as 3,2,2,1,1,1"),
  difficulty: oneOf("Battleships: the hardest rule needed (medium)", ["easy", "medium", "hard", "expert"]),
  random,
  seed,
};

const writing = {
  format: text("json or board; for ships list, puzzlink, boats or pdf; for mines grid, tatham, mbf or mine"),
  json,
  out: text("The file to write; a folder, for many puzzles in a format that holds one"),
  paper: oneOf("The paper size of a PDF (a4)", ["a4", "letter"]),
};

export const wantsJson = (argv: { json?: boolean; format?: string }): boolean =>
  argv.json === true || argv.format === "json";

export const menu = (yargs: Argv) =>
  yargs
    .positional("players-file", { type: "string", describe: "A history file written by option 4 of the menu" })
    .options({ starters: flag("Offer the bundled puzzles (the default on a terminal)"), inspect })
    .example("$0 play", "Pick a game, on the full screen")
    .example("$0 players.txt", "The typed menu, with these players")
    .example("$0 mines expert", "Typed Minesweeper, with no guessing")
    .example("$0 solve puzzle.txt --explain", "Explain a puzzle step by step");

export const play = (yargs: Argv) =>
  yargs
    .positional("what", { type: "string", describe: "ships, mines or a puzzle; a picker opens if left out" })
    .options({ ...order, daily: flag("Today's puzzle, the same for everyone"), lines, inspect })
    .example("$0 play ships --size 8x8 --difficulty hard", "")
    .example("$0 play mines --daily", "")
    .example("$0 play puzzle.txt --lines", "");

export const mines = (yargs: Argv) =>
  yargs
    .positional("board", { type: "string", describe: "beginner, intermediate, expert, WIDTHxHEIGHT/MINES or a puzzle" })
    .options({ size: { ...text("The same as a size for the board"), conflicts: "board" }, seed, random, inspect })
    .example("$0 mines 20x10/30 --seed lunch", "")
    .example("$0 mines field.txt", "");

export const resume = (yargs: Argv) =>
  yargs
    .positional("log", log)
    .options({ at: whole("at", "Start a new log from this step of any game", 0), lines, inspect })
    .example("$0 resume", "The latest unfinished game")
    .example("$0 resume --at 12", "The latest game, from step 12");

export const replay = (yargs: Argv) =>
  yargs
    .positional("log", log)
    .options({ to: whole("to", "Stop at this step", 0), ...reporting, lines, inspect })
    .example("$0 replay", "The latest game")
    .example("$0 replay game.jsonl --to 5 --json", "The board after step 5");

export const review = (yargs: Argv) =>
  yargs.positional("log", log).options(reporting).example("$0 review", "The latest finished game");

export const logs = (yargs: Argv) => yargs.options(reporting).example("$0 logs --json", "");

export const stats = (yargs: Argv) =>
  yargs
    .options({ players: flag("List who has solved which Battleships puzzles"), ...reporting })
    .example("$0 stats --players", "");

export const solve = (yargs: Argv) =>
  yargs
    .positional("puzzles", {
      type: "string",
      array: true,
      demandOption: true,
      describe: "Files, IDs, URLs, or - for standard input",
    })
    .options({
      count: flag("Battleships: count all the solutions"),
      explain: flag("Show each step of a Battleships puzzle, or the hint for a Minesweeper position"),
      record: flag("Save the solver's play as a log, for replay"),
      timeout: number(
        "timeout",
        "Seconds allowed for each puzzle (10)",
        "a number of seconds above 0",
        (value) => value > 0,
      ),
      ...reporting,
    })
    .example("$0 solve puzzle.txt --explain", "")
    .example("$0 generate mines --json | $0 solve -", "");

export const generate = (yargs: Argv) =>
  yargs
    .positional("game", { type: "string", demandOption: true, describe: "ships or mines" })
    .options({ ...order, count: whole("count", "How many puzzles (1)", 1), ...writing })
    .example("$0 generate ships --count 30 --difficulty hard --out sheets.pdf", "")
    .example("$0 generate mines --size expert --format tatham", "");

export const convert = (yargs: Argv) =>
  yargs
    .positional("puzzle", {
      type: "string",
      demandOption: true,
      describe: "A file, an ID, a URL, or - for standard input",
    })
    .options(writing)
    .example("$0 convert puzzle.txt --format puzzlink", "");
