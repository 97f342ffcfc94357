import { existsSync } from "node:fs";
import { fromPromise } from "xstate";
import { Roster } from "../../events/roster.js";
import { numbered } from "../../games/read.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { STARTERS } from "../../games/ships/starters.js";
import type { AnyTypes, Puzzle } from "../../games/types.js";
import { menuMachine, type Win } from "../../machines/menu.js";
import { selectionMachine } from "../../machines/selection.js";
import type { Kit } from "../kits/kit.js";
import { shipsKit as kit } from "../kits/ships/index.js";
import { readHistory, writeHistory } from "../storage/players-file.js";
import { isInteractive, notice, print, printable } from "../terminal/output.js";
import { tinted } from "../terminal/style.js";
import { converse, promptsByState, showScreen } from "../typed/dialogue.js";
import { openTyped, typedSession } from "../typed/session.js";
import { newGame, Table } from "./shared/current-game.js";
import type * as options from "./shared/options.js";
import { nameOfFile, playable, puzzlesInFile } from "./shared/puzzles.js";
import { didYouMean } from "./shared/suggest.js";
import { withActor } from "./shared/watch.js";

const shipsKit: Kit<AnyTypes> = kit;

const PROMPTS = {
  menu: promptsByState({
    choosing: "> ",
    askingPuzzleFile: "Enter a filename: ",
    askingHistoryFile: "Enter player history filename: ",
  }),
  selection: promptsByState({ choosing: "> " }),
};

function showPage(title: string, items: readonly string[] = []): void {
  const list = items.map((item, index) => `${index + 1}. ${printable(item)}\n`).join("");
  showScreen(`${tinted(`=== ${title} ===`, ["bold"])}\n\n${list && `${list}\n`}`);
}

function readPlayers(path: string | undefined): Roster {
  if (path === undefined) return new Roster();
  if (!existsSync(path)) {
    notice(`The players file ${path} does not exist, so the menu starts with no players.${didYouMean(path)}`);
    return new Roster();
  }
  const roster = attempt(() => readHistory(path));
  if (roster instanceof Roster) return roster;
  const [puzzle] = puzzlesInFile(path);
  throw puzzle instanceof Refusal ? roster : new Refusal(`${roster.message}. It is a puzzle: use "battlesweeper play"`);
}

/** A name dragged into a terminal, or copied from Windows, comes in quotes. */
const unquoted = (filename: string) => {
  const bare = filename.replace(/^(["'])(.*)\1$/, "$2");
  return existsSync(bare) && !existsSync(filename) ? bare : filename;
};

/** All of a file's puzzles, or none of them. */
function loadPuzzles(filename: string): Puzzle[] {
  const path = unquoted(filename);
  const puzzles = attempt(() =>
    Array.from(puzzlesInFile(path), (found, index) => ({
      ...playable(found, shipsKit.game).puzzle,
      name: numbered(nameOfFile(path), index + 1),
    })),
  );
  if (!(puzzles instanceof Refusal)) return puzzles;
  print(`${tinted("Error:", ["red", "bold"])} ${printable(puzzles.message)}\n`);
  return [];
}

export async function menu(argv: options.Arguments<typeof options.menu>): Promise<void> {
  const roster = readPlayers(argv["players-file"]);
  const withWins = (wins: readonly Win[]) => {
    for (const { initials, puzzle } of wins) roster.add(initials, [puzzle]);
    return roster;
  };
  const table = new Table();
  const machine = menuMachine.provide({
    actors: {
      selection: selectionMachine.provide({
        actors: { session: typedSession(shipsKit, table) },
        actions: {
          showPuzzles: (_, { puzzles }) =>
            showPage("BATTLESWEEPER PUZZLES", [...puzzles.map(({ name }) => name), "Go Back"]),
        },
      }),
      readPuzzles: fromPromise(async ({ input }) => loadPuzzles(input.filename) as readonly Puzzle[]),
      writeHistory: fromPromise(({ input }) => writeHistory(unquoted(input.filename), withWins(input.wins))),
    },
    actions: {
      showMenu: () =>
        showPage("BATTLESWEEPER MAIN MENU", ["List player information", "Load a new puzzle", "Play a puzzle", "Quit"]),
      showPlayers: (_, { wins }) => showScreen(withWins(wins).format()),
      showLoadHeading: () => showPage("LOAD A PUZZLE"),
      showQuitHeading: () => showPage("BEFORE YOU GO!"),
    },
  });
  const offersStarters = argv.starters ?? isInteractive();
  if (offersStarters)
    notice(
      'Choose 3 for a starter puzzle. Also try "battlesweeper play" (full screen), "battlesweeper mines" and --help.',
    );
  const input = {
    starters: offersStarters ? STARTERS : [],
    startGame: (puzzle: Puzzle) => openTyped(table, newGame({ game: shipsKit.game, puzzle })),
  };
  await withActor(machine, { input, inspect: argv.inspect }, (actor) => converse(actor, PROMPTS));
}
