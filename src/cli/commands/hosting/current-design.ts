import { lstatSync, rmSync } from "node:fs";
import { fromPromise } from "xstate";
import { EditJournal, type EditLog, newEditLog } from "../../../events/edit-log.js";
import { haveSameClues } from "../../../events/editing.js";
import type { Game } from "../../../games/game.js";
import { Refusal } from "../../../games/refusal.js";
import { type Design, UNTITLED } from "../../../games/workbench.js";
import type { EditorInput, EditorOutput, SaveRequest, SaveResult } from "../../../machines/editor/context.js";
import { editorMachine } from "../../../machines/editor/index.js";
import type { GameRequest } from "../../../machines/opening.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { THINKING_TIME_LIMIT_S } from "../../../machines/work.js";
import { within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { editFolder, type SavedEditLog, unfinishedEdits } from "../../storage/edit-logs.js";
import { folderStore, type LogFile } from "../../storage/log-file.js";
import { destinationOf, fileKindsOf, isFolder } from "../files/destination.js";
import { exportPuzzles } from "../files/export.js";
import { nameOfFile } from "../files/replays.js";
import type { CurrentGame } from "./current-game.js";
import { thinker } from "./jobs.js";
import { logFor } from "./opening.js";
import { forgiving, once, type Tell } from "./trouble.js";

const RECOVERED = "These edits were never saved, so here they are again. X clears the board.";

/** Stopping a thread throws away its compiled code, so work that is no longer wanted gets this long to end. */
const GRACE_MS = 250;

function withGrace(signal: AbortSignal): { signal: AbortSignal } {
  const late = new AbortController();
  signal.addEventListener("abort", () => setTimeout(() => late.abort(), GRACE_MS).unref());
  return late;
}

/** A file that keeps a puzzle's level gets it too, and a design with no name takes the file's. */
async function save({ game, design, path, format, mayReplace }: SaveRequest): Promise<SaveResult> {
  if (within(path, () => isFolder(path))) throw new Refusal(`${path} is a folder; name a file`);
  const to = destinationOf({ format, out: path === "-" ? "./-" : path });
  const bare = game.workbench.puzzleOf(design.name === UNTITLED ? { ...design, name: nameOfFile(path) } : design);
  const appraisal = await thinker.think("appraise", { game, puzzle: bare, seconds: THINKING_TIME_LIMIT_S });
  if (!mayReplace && within(path, () => lstatSync(path, { throwIfNoEntry: false })))
    return { isTaken: true, warnings: [] };
  const puzzle = { ...bare, difficulty: appraisal.difficulty, rating: appraisal.rating };
  const warnings: string[] = [];
  await exportPuzzles(game, [puzzle], 1, { ...to, appraisalOf: () => appraisal, warn: (text) => warnings.push(text) });
  return { isTaken: false, warnings };
}

/** The design being edited, one at a time, and its log. Trouble with the log never stops the work. */
export class CurrentDesign {
  readonly #warn: Tell;
  readonly #keeping: (write: () => void) => void;
  #journal: EditJournal<LogFile> | undefined;

  /** `tell` gets any trouble with the log. */
  constructor(tell: Tell) {
    this.#warn = once(tell);
    this.#keeping = forgiving("Edits are not being logged", editFolder(), tell);
  }

  /** The editor, logging here, thinking on the threads, and playing its puzzle as `game`. */
  editor(game: CurrentGame) {
    return editorMachine.provide({
      actors: {
        diagnose: fromPromise(({ input, signal }) => thinker.think("diagnose", input, withGrace(signal))),
        appraise: fromPromise(({ input, signal }) => thinker.think("appraise", input, withGrace(signal))),
        advise: thinker.actor("advise"),
        session: game.session,
        save: fromPromise<SaveResult, SaveRequest>(({ input }) => save(input)),
        openGame: fromPromise<SessionInput, GameRequest>(async ({ input, signal }) => ({
          ...game.open(await logFor(input, undefined, signal)),
          doesChores: true,
        })),
      },
      actions: { log: (_, event) => this.#keeping(() => this.#journal?.append(event)) },
    });
  }

  /** Goes on with the edits that were left unsaved on the same design, as it was opened or last saved, if there are any. */
  open(game: Game, design: Design, path?: string): EditorInput {
    const left = unfinishedEdits(GAMES, this.#warn).find(
      (log) => log.game === game && [log.opened.design, log.editing.kept].some((each) => haveSameClues(each, design)),
    );
    return this.#begin(left ?? newEditLog(game, design, new Date()), path);
  }

  /** Goes on with the latest edits that were left unsaved on any design. */
  resume(path?: string): EditorInput | undefined {
    const [left] = unfinishedEdits(GAMES, this.#warn);
    return left && this.#begin(left, path);
  }

  /** Removes a log that has served its turn, and gives what to tell the setter. With no output, it was interrupted. */
  close(output: EditorOutput | undefined): string[] {
    const file = this.#journal?.pending.length === 0 ? this.#journal.stored : undefined;
    if (!file) return [];
    file.sync();
    if (output?.isUnfinished !== false) return ["The edits are not saved, but kept. To go on: battlesweeper edit"];
    this.#keeping(() => rmSync(file.path, { force: true }));
    return [];
  }

  #begin(log: EditLog | SavedEditLog, path?: string): EditorInput {
    const { game, editing } = log;
    const file = "file" in log ? log.file : undefined;
    this.#journal = new EditJournal(folderStore(editFolder()), log, file);
    return { game, editing, formats: fileKindsOf(game), path: path ?? editing.path, message: file && RECOVERED };
  }
}
