import { createApp } from "../../../app/index.js";
import { gameOf } from "../../../games/contract/define.js";
import type { GameTypes } from "../../../games/contract/types.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { GAMES, installed } from "../../installed.js";
import { folderStore } from "../../storage/folder.js";
import { now } from "../../terminal/clock.js";
import { notice } from "../../terminal/output.js";
import { shellWord } from "../../terminal/shell.js";
import { runJob } from "../../workers/runner.js";
import { referenceTo } from "../files/saves.js";
/** The application, on this machine's files and threads. */
export const app = createApp({
  games: GAMES,
  store: folderStore(),
  runner: runJob,
  clock: { now, date: Date.now },
  designs: {
    write: async (...file) => (await import("../files/design-files.js")).write(...file),
    pdfOf: async (...puzzle) => (await import("../files/design-files.js")).pdfOf(...puzzle),
    get keptNote() {
      return `The edits are not saved, but kept. To go on: ${installed.name} edit`;
    },
  },
});

/** Prints each of the application's notices once, as it comes. */
export function printNotices(): void {
  const told = new Set<string>();
  app.notices.subscribe(() => {
    for (const line of app.notices.lines) if (!told.has(line) && told.add(line)) notice(line);
  });
}

/** What to tell the player on leaving a game, finished or not. */
export function farewell({ play, log = "" }: SessionInput<GameTypes>): string[] {
  const [{ name }, id] = [installed, app.saved.isSaved(log) && app.saved.idOf(log)];
  if (play.status === "playing") return id ? [`Saved. To go on: ${name} resume ${referenceTo(id)}`] : [];
  const { rules, terminal, coach } = gameOf(play);
  const puzzle = rules.puzzleOf(play.board, play.started.puzzle);
  const shared = puzzle && terminal?.share?.(puzzle);
  const next = coach?.judge ? `To see each move judged: ${name} review` : `To watch it again: ${name} replay`;
  return [
    ...(shared ? [`To play this board again, or share it: ${name} play ${shellWord(shared)}`] : []),
    ...(id ? [`Saved. ${next} ${referenceTo(id)}`] : []),
  ];
}
