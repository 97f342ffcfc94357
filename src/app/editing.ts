import type { ActorRefFrom } from "xstate";
import { fromCallback, fromPromise, waitFor } from "xstate";
import { areAlike } from "../events/edit/editing.js";
import type { EditLog } from "../events/edit/log.js";
import { lastEditedAt, newEditLog, workbenchOf } from "../events/edit/log.js";
import { refuse } from "../games/common/lines.js";
import { safeName } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import type { Puzzle } from "../games/contract/types.js";
import type { Design } from "../games/contract/workbench.js";
import { UNTITLED } from "../games/contract/workbench.js";
import { textPieces } from "../games/reading/decode.js";
import { ONLY_THE_FIRST } from "../games/reading/read.js";
import type { EditorInput } from "../machines/editor/context.js";
import { editorMachine } from "../machines/editor/index.js";
import { placeAfter } from "../machines/editor/place.js";
import type { lobbyChart } from "../machines/lobby/chart.js";
import type { Playing } from "./playing.js";
import type { Errand } from "./ports.js";
import type { DesignFiles } from "./saving/designs.js";
import { saveDesign } from "./saving/designs.js";
import { leftLogs, OpenEditLog } from "./saving/edit-logs.js";
import { jobActor } from "./threads.js";

const RECOVERED = "These edits were never saved, so here they are again.";
const IN_USE = "Another window has unsaved edits, which are left to it.";

/** The file to offer to save in, what to say as the editor opens, and a signal that it is no longer wanted. */
export type Opening = Pick<EditorInput, "file" | "message"> & Pick<Errand, "signal">;

/** The editor with its effects, and the ways into it. */
export function editingOf(app: Playing, files?: DesignFiles) {
  const { runner, session, openGame, clock, notices } = app;
  /** By the ticket that an editor's context holds. */
  const logs = new Map<string | undefined, OpenEditLog>();
  let tickets = 0;

  async function close(ticket: string | undefined): Promise<void> {
    const isKept = await logs.get(ticket)?.close();
    logs.delete(ticket);
    if (isKept && files?.keptNote) notices.tell(files.keptNote);
  }

  const machine = editorMachine.provide({
    actors: {
      holdLog: fromCallback(({ input }) => {
        if (files?.keptNote) notices.dismiss(files.keptNote);
        return () => notices.watch(input, "The edits' log was not closed", close(input), () => {});
      }),
      feedback: jobActor(runner, "feedback"),
      appraise: jobActor(runner, "appraise"),
      advise: jobActor(runner, "advise"),
      session,
      openGame,
      save: fromPromise(({ input }) => saveDesign(input, runner, files ?? refuse("there is nowhere to save"))),
    },
    guards: { isLogged: ({ context }) => logs.get(context.log)?.isLogged === true },
    actions: { log: ({ context }, { events }) => logs.get(context.log)?.append(events, context.editing) },
  });

  /** Goes on with the latest unsaved edits that fit and that no other window has, or else begins on `design`. */
  async function begin(game: string, design: Design, opening: Opening, fits: (log: EditLog) => boolean) {
    const all = await leftLogs(app);
    const left = all.find((log) => log.hold && fits(log) && !opening.signal?.aborted);
    for (const log of all) if (log !== left) log.hold?.release();
    opening.signal?.throwIfAborted();
    const earliest = all.length > 0 ? lastEditedAt(all[0]) + 1 : 0;
    const log = left ?? newEditLog(game, design, new Date(clock.date()));
    const [ticket, { opened, events, editing }] = [`edits ${++tickets}`, log];
    logs.set(ticket, new OpenEditLog(app, log, earliest));
    return {
      game: { name: opened.game },
      editing,
      log: ticket,
      file: opening.file?.path ? opening.file : { path: editing.path },
      place: placeAfter(editing.design, events),
      message: left ? RECOVERED : all.some(fits) ? IN_USE : opening.message,
    } satisfies EditorInput;
  }

  /** The first puzzle in a file or a text. As in the terminal, one that holds none may be a drawn answer. */
  async function read(bytes: Uint8Array, source: string): Promise<Puzzle> {
    const { puzzles, faults } = await runner("read", { bytes, source, games: app.names, date: clock.date() });
    if (puzzles.length > 1) notices.tell(ONLY_THE_FIRST);
    // A pasted text has no name to lend.
    if (puzzles.length > 0)
      return puzzles[0].name === safeName(source) ? { ...puzzles[0], name: UNTITLED } : puzzles[0];
    const [text = ""] = textPieces(bytes);
    const drawn = app.names.map((name) => gameCalled(name).workbench?.readAnswer?.(text, UNTITLED)).find(Boolean);
    return drawn ?? refuse(faults[0] ?? `${source} holds no puzzle`);
  }

  /** Puts what is brought on the board of the lobby's editor, after opening its game's editor if that is another. */
  async function load(lobby: ActorRefFrom<typeof lobbyChart>, bytes: Uint8Array, source: string): Promise<void> {
    const puzzle = await read(bytes, source);
    const { request } = lobby.getSnapshot().context;
    if (request.type !== "edit" || request.game !== puzzle.game) lobby.send({ type: "edit", game: puzzle.game });
    const { children } = await waitFor(lobby, (snapshot) => !snapshot.hasTag("busy"));
    children.editor?.send({ type: "cancel" });
    children.editor?.send({ type: "load", puzzle });
  }

  /** Opens a design, with any unsaved edits that began from it or were last saved as it. All of it must be the same. */
  function open(game: string, design: Design, opening: Opening = {}): Promise<EditorInput> {
    const fits = ({ opened, editing }: EditLog) =>
      opened.game === game && (areAlike(opened.design, design) || areAlike(editing.inFile, design));
    return begin(game, design, opening, fits);
  }

  return {
    machine,
    load,
    open,
    openBlank: (game: string, signal: AbortSignal) => open(game, workbenchOf({ game }).begin(), { signal }),
    /** Opens the latest unsaved edits of any design, and this one only if there are none. */
    resume: (game: string, design: Design, opening: Opening = {}): Promise<EditorInput> =>
      begin(game, design, opening, () => true),
  };
}
