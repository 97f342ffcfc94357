import type { Game } from "../../games/contract/game.js";
import type { Listed } from "./arguments/options.js";

/** Each command is loaded only when it is run, which keeps start-up short. */
const COMMANDS: readonly (Listed & { readonly needs?: (game: Game) => unknown })[] = [
  {
    usage: "$0 [players-file]",
    describe: "The typed Battleships menu",
    load: () => import("./menu.js"),
    needs: ({ name }) => name === "ships",
  },
  { usage: "$0", describe: "The same as play", load: () => import("./play.js") },
  { usage: "play [what]", describe: "Play a game on the full screen", load: () => import("./play.js") },
  { usage: "web [puzzles..]", describe: "Play in a browser, or write a site", load: () => import("./web.js") },
  {
    usage: "mines [board]",
    describe: "Play one typed game of Minesweeper",
    load: () => import("./mines.js"),
    needs: ({ name }) => name === "mines",
  },
  { usage: "resume [log]", describe: "Go on with an unfinished game", load: () => import("./resume.js") },
  { usage: "replay [log]", describe: "Watch a game again", load: () => import("./replay.js") },
  {
    usage: "review [log]",
    describe: "Judge each move of a finished game",
    load: () => import("./review.js"),
    needs: ({ coach }) => coach?.judge,
  },
  {
    usage: "import <files..>",
    describe: "Keep replays, logs or a backup among the saved games",
    load: () => import("./import.js"),
  },
  {
    usage: "learn [technique]",
    describe: "Take a lesson, or practise",
    load: () => import("./learn.js"),
    needs: ({ tutor }) => tutor,
  },
  { usage: "logs", describe: "List the saved games, newest first", load: () => import("./logs.js") },
  { usage: "stats", describe: "Show the records drawn from the saved games", load: () => import("./stats.js") },
  {
    usage: "solve <puzzles..>",
    describe: "Solve, count or explain puzzles",
    load: () => import("./solve.js"),
    needs: ({ solve }) => solve,
  },
  {
    usage: "generate <game>",
    describe: "Make puzzles that never need a guess",
    load: () => import("./generate.js"),
    needs: ({ setter }) => setter,
  },
  { usage: "convert <puzzles..>", describe: "Write puzzles in another format", load: () => import("./convert.js") },
  {
    usage: "edit [puzzle]",
    describe: "Type in or design a puzzle",
    load: () => import("./edit.js"),
    needs: ({ workbench }) => workbench,
  },
  { usage: "completion", describe: "Print a completion script for bash or zsh", load: () => import("./completion.js") },
];

/** The commands that some game has a use for. The first is the one that runs when none is named. */
export function commandsFor(games: readonly Game[]): Listed[] {
  const offered = COMMANDS.filter(({ needs }) => !needs || games.some(needs));
  return offered.filter(({ usage }, index) => index === 0 || !usage.startsWith("$0"));
}
