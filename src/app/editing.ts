import { fromPromise } from "xstate";
import type { EditEvent } from "../events/edit/editing.js";
import { haveSameClues, isUnsaved } from "../events/edit/editing.js";
import { EditJournal, type EditLog, newEditLog, parseEditLog } from "../events/edit/log.js";
import type { StoredLog } from "../events/store/store.js";
import { refuse } from "../games/common/lines.js";
import type { Game } from "../games/contract/game.js";
import type { Design } from "../games/contract/workbench.js";
import { formatsOf } from "../games/reading/read.js";
import type { EditorInput, EditorOutput, FileKind, SaveRequest, SaveResult } from "../machines/editor/context.js";
import { editorMachine } from "../machines/editor/index.js";
import { placeAfter } from "../machines/editor/place.js";
import type { Playing } from "./playing.js";
import { readAll } from "./saving/cache.js";
import { jobActor } from "./threads.js";

const RECOVERED = "These edits were never saved, so here they are again. X clears the board.";

/** Where and how to offer to save a design, and what to say as it opens. */
export interface Offer {
  readonly path?: string;
  readonly format?: string;
  readonly message?: string;
}

/** The files in which a shell saves designs. */
export interface DesignFiles {
  readonly formatsOf: (game: Game) => readonly FileKind[];
  readonly save: (request: SaveRequest) => Promise<SaveResult>;
}

type SavedEditLog = EditLog & { readonly stored?: StoredLog };

/** The design being edited, one at a time, and its log. Trouble with the log never stops the work. */
export class EditingDesk {
  readonly #app: Playing;
  readonly #files: DesignFiles | undefined;
  #journal: EditJournal | undefined;

  constructor(app: Playing, files?: DesignFiles) {
    [this.#app, this.#files] = [app, files];
  }

  get machine() {
    const { runner, session, openGame } = this.#app;
    return editorMachine.provide({
      actors: {
        diagnose: jobActor(runner, "diagnose"),
        appraise: jobActor(runner, "appraise"),
        advise: jobActor(runner, "advise"),
        session,
        openGame,
        save: fromPromise<SaveResult, SaveRequest>(
          async ({ input }) => this.#files?.save(input) ?? refuse("there is nowhere to save"),
        ),
      },
      guards: { isLogged: () => this.#journal?.pending.length === 0 },
      actions: { log: (_, { events }) => this.#log(events) },
    });
  }

  /** Goes on with the edits that were left unsaved on the same design, as it was opened or last saved, if there are any. */
  async open(game: Game, design: Design, offer: Offer = {}): Promise<EditorInput> {
    const left = (await this.#unfinished()).find(
      (log) => log.game === game && [log.opened.design, log.editing.kept].some((each) => haveSameClues(each, design)),
    );
    return this.#begin(left ?? newEditLog(game, design, new Date(this.#app.clock.date())), offer);
  }

  /** Goes on with the latest edits that were left unsaved on any design. */
  async resume(offer: Offer = {}): Promise<EditorInput | undefined> {
    const [left] = await this.#unfinished();
    return left && this.#begin(left, offer);
  }

  /** Removes a log that has served its turn. With no output, the editor was interrupted. */
  async close(output: EditorOutput | undefined): Promise<void> {
    const { notices, store } = this.#app;
    await notices.settled();
    const id = this.#journal?.pending.length === 0 ? this.#journal.id : undefined;
    if (!id) return;
    if (output?.isUnfinished !== false) notices.tell("The edits are not saved, but kept. To go on: battlesweeper edit");
    else await store.edits.remove(id).catch(() => {});
  }

  #log(events: readonly EditEvent[]): void {
    const journal = this.#journal as EditJournal;
    this.#app.notices.watch(journal, "Edits are not being logged", journal.append(events), () => this.#log([]));
  }

  /** The latest first. A damaged one is told of, and left alone. */
  async #unfinished(): Promise<SavedEditLog[]> {
    const readings = await readAll(this.#app.store.edits, undefined, (text, stored) => ({
      value: { ...parseEditLog(text), stored },
    }));
    for (const { fault } of readings) if (fault) this.#app.notices.tell(`Warning: ${fault.message}`);
    return readings
      .flatMap(({ value }) => (value && isUnsaved(value.editing) ? [value] : []))
      .sort((a, b) => (a.opened.at < b.opened.at ? 1 : -1));
  }

  #begin(log: SavedEditLog, offer: Offer): EditorInput {
    const { game, editing, stored } = log;
    this.#journal = new EditJournal(this.#app.store.edits, log, stored);
    const formats = this.#files?.formatsOf(game) ?? formatsOf(game);
    return {
      game,
      editing,
      formats,
      path: offer.path ?? editing.path,
      format: formats.find(({ name }) => name === offer.format),
      place: placeAfter(editing.design, log.events),
      message: stored ? RECOVERED : offer.message,
    };
  }
}
