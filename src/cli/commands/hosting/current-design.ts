import { rmSync } from "node:fs";
import { fromPromise } from "xstate";
import { haveSameClues } from "../../../events/edit/editing.js";
import { EditJournal, type EditLog, newEditLog } from "../../../events/edit/log.js";
import type { Game } from "../../../games/contract/game.js";
import type { Design } from "../../../games/contract/workbench.js";
import type { EditorInput, EditorOutput, SaveRequest, SaveResult } from "../../../machines/editor/context.js";
import { editorMachine } from "../../../machines/editor/index.js";
import { placeAfter } from "../../../machines/editor/place.js";
import type { GameRequest } from "../../../machines/opening.js";
import type { SessionInput } from "../../../machines/session/context.js";
import { GAMES } from "../../kits/index.js";
import { editFolder, type SavedEditLog, unfinishedEdits } from "../../storage/edit-logs.js";
import { folderStore, type LogFile } from "../../storage/log-file.js";
import { fileKindsOf } from "../files/destination.js";
import { saveDesign } from "../files/save-design.js";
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

/** Where and how to offer to save a design, and what to say as it opens. */
export interface Offer {
  readonly path?: string;
  readonly format?: string;
  readonly message?: string;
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
        save: fromPromise<SaveResult, SaveRequest>(({ input }) => saveDesign(input)),
        openGame: fromPromise<SessionInput, GameRequest>(async ({ input, signal }) => ({
          ...game.open(await logFor(input, undefined, signal)),
          doesChores: true,
        })),
      },
      guards: { isLogged: () => this.#journal?.pending.length === 0 },
      actions: {
        log: (_, { events }) => {
          for (const event of events) this.#keeping(() => this.#journal?.append(event));
        },
      },
    });
  }

  /** Goes on with the edits that were left unsaved on the same design, as it was opened or last saved, if there are any. */
  open(game: Game, design: Design, offer: Offer = {}): EditorInput {
    const left = unfinishedEdits(GAMES, this.#warn).find(
      (log) => log.game === game && [log.opened.design, log.editing.kept].some((each) => haveSameClues(each, design)),
    );
    return this.#begin(left ?? newEditLog(game, design, new Date()), offer);
  }

  /** Goes on with the latest edits that were left unsaved on any design. */
  resume(offer: Offer = {}): EditorInput | undefined {
    const [left] = unfinishedEdits(GAMES, this.#warn);
    return left && this.#begin(left, offer);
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

  #begin(log: EditLog | SavedEditLog, offer: Offer): EditorInput {
    const { game, editing } = log;
    const file = "file" in log ? log.file : undefined;
    this.#journal = new EditJournal(folderStore(editFolder()), log, file);
    const formats = fileKindsOf(game);
    return {
      game,
      editing,
      formats,
      path: offer.path ?? editing.path,
      format: formats.find(({ name }) => name === offer.format),
      place: placeAfter(editing.design, log.events),
      message: file ? RECOVERED : offer.message,
    };
  }
}
