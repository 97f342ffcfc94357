import { existsSync } from "node:fs";
import { type AnyActorLogic, fromPromise } from "xstate";
import type { App } from "../../app/index.js";
import { Roster } from "../../events/projections/roster.js";
import { attempt, exampleLinesOf, Refusal } from "../../games/common/refusal.js";
import { printable } from "../../games/common/words.js";
import type { Puzzle } from "../../games/contract/types.js";
import { ships } from "../../games/ships/index.js";
import { STARTERS } from "../../games/ships/rules/starters.js";
import type { GameRequest } from "../../machines/lobby/requests.js";
import type { SessionInput } from "../../machines/session/context.js";
import { menuChart, type Win } from "../../machines/typed/menu.js";
import { selectionChart } from "../../machines/typed/selection.js";
import { messageOf, standIn } from "../../machines/work.js";
import { isInteractive, notice, print } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { converse, showScreen } from "../typed/dialogue.js";
import { defineCommand, flag, inspect, type Listed } from "./arguments/options.js";
import { didYouMean } from "./arguments/suggest.js";
import { withActor } from "./hosting/watch.js";

// The menu appears sooner if these are loaded only when they are wanted.
const puzzleFiles = () => import("./files/puzzles.js");
const playersFile = () => import("../storage/players-file.js");

function showPage(title: string, items: readonly string[] = []): void {
  const list = items.map((item, index) => `${index + 1}. ${printable(item)}\n`).join("");
  showScreen(`${tinted(`=== ${title} ===`, ["bold"])}\n\n${list && `${list}\n`}`);
}

async function readPlayers(path: string | undefined, commands: readonly Listed[]): Promise<Roster> {
  if (path === undefined) return new Roster();
  if (!existsSync(path)) {
    notice(`The players file ${path} does not exist, so the menu starts with no players.${didYouMean(path, commands)}`);
    return new Roster();
  }
  const { readPlayersFile } = await playersFile();
  const roster = attempt(() => readPlayersFile(path));
  if (roster instanceof Roster) return roster;
  const [puzzle] = (await puzzleFiles()).puzzlesNamed(path);
  throw puzzle instanceof Refusal ? roster : new Refusal(`${roster.message}. It is a puzzle: use "battlesweeper play"`);
}

/** A name dragged into a terminal, or copied from Windows, comes in quotes. */
const unquoted = (filename: string) => {
  const bare = filename.replace(/^(["'])(.*)\1$/, "$2");
  return existsSync(bare) && !existsSync(filename) ? bare : filename;
};

/** All of a file's puzzles, or none of them. */
async function loadPuzzles(filename: string, signal: AbortSignal): Promise<readonly Puzzle[]> {
  const { nameOf, playable, puzzlesNamed } = await puzzleFiles();
  const { numbered } = await import("../../games/reading/read.js");
  const path = unquoted(filename);
  const puzzles: Puzzle[] = [];
  for (const found of puzzlesNamed(path)) {
    const { puzzle } = await playable(found, ships, signal);
    puzzles.push({ ...puzzle, name: numbered(nameOf(path), puzzles.length + 1) });
  }
  return puzzles;
}

function showProblem(error: unknown): void {
  print(`${tinted("Error:", ["red", "bold"])} ${printable(messageOf(error))}\n`);
  if (error instanceof Refusal) for (const line of exampleLinesOf(error)) notice(line);
}

/** What plays the games. It is loaded with the first of them, so that the menu does not wait for it. */
let host: { app: App; session: AnyActorLogic } | undefined;

const openGame = fromPromise<SessionInput, GameRequest>(async ({ input, signal }) => {
  const [{ app, printNotices }, typed] = [await import("./hosting/app.js"), await import("./hosting/typed.js")];
  if (!host) printNotices();
  host ??= { app, session: typed.typedActors(ships).session };
  return typed.openTyped(input, signal);
});

function typedMenu(roster: Roster) {
  const withWins = (wins: readonly Win[]) => {
    for (const { initials, puzzle } of wins) roster.add(initials, [puzzle]);
    return roster;
  };
  const selection = selectionChart.provide({
    actors: { openGame, session: standIn(() => host?.session as AnyActorLogic) },
    actions: {
      showPuzzles: (_, { puzzles }) =>
        showPage("BATTLESWEEPER PUZZLES", [...puzzles.map(({ name }) => name), "Go Back"]),
      showProblem: (_, problem) => showProblem(problem),
    },
  });
  return menuChart.provide({
    actors: {
      selection,
      readPuzzles: fromPromise(({ input, signal }) => loadPuzzles(input.filename, signal)),
      writeHistory: fromPromise(async ({ input }) =>
        (await playersFile()).writePlayersFile(unquoted(input.filename), withWins(input.wins)),
      ),
    },
    actions: {
      showMenu: () =>
        showPage("BATTLESWEEPER MAIN MENU", ["List player information", "Load a new puzzle", "Play a puzzle", "Quit"]),
      showPlayers: (_, { wins }) => showScreen(withWins(wins).format()),
      showProblem: (_, { error }) => showProblem(error),
      showLoadHeading: () => showPage("LOAD A PUZZLE"),
      showQuitHeading: () => showPage("BEFORE YOU GO!"),
    },
  });
}

export const command = defineCommand({
  positionals: { "players-file": { type: "string", describe: "A history file written by option 4 of the menu" } },
  options: { starters: flag("Offer the bundled puzzles (the default on a terminal)"), inspect },
  examples: [
    ["$0 learn", "New here? Learn either game by playing"],
    ["$0 play", "Pick a game, on the full screen"],
    ["$0 mines expert", "Typed Minesweeper, with no guessing"],
    ["$0 solve puzzle.txt --explain", "Explain a puzzle step by step"],
  ],
  async run(argv, commands) {
    const machine = typedMenu(await readPlayers(argv["players-file"], commands));
    const offersStarters = argv.starters ?? isInteractive();
    if (offersStarters) notice('Choose 3 for a starter puzzle. Also try "battlesweeper play", learn or --help.');
    const input = { starters: offersStarters ? STARTERS : [] };
    await withActor(machine, { input, inspect: argv.inspect }, (actor) =>
      converse(actor, async () => host?.app.notices.settled()),
    );
  },
});
