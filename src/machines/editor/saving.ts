import { outputOf, problemOf } from "../work.js";
import type { EditorContext, SaveResult } from "./context.js";
import { editor } from "./setup.js";

type Written = { context: EditorContext; event: { output: SaveResult } };

const logSaved = {
  type: "apply",
  params: ({ context, event }: Written) => ({
    event: { type: "saved", path: context.target.path, inFile: event.output.inFile } as const,
  }),
} as const;

const sayWritten = { type: "say", params: ({ event }: Written) => event.output.message } as const;

/** The states of saving. Where they lead depends on whether the setter is leaving. */
export const saving = editor.createStateConfig({
  description: "Saves in any format, and never over a file without asking.",
  entry: "unsay",
  initial: "choosing",
  states: {
    choosing: {
      description: "Asks for a file and a format.",
      on: {
        write: { actions: { type: "keepTarget", params: ({ event }) => event.target }, target: "writing" },
        cancel: { actions: "unsay", target: "over" },
      },
    },
    writing: {
      description: "Writes the file. One that is in the way is replaced only if the setter has said so.",
      tags: "busy",
      invoke: {
        id: "save",
        src: "save",
        input: ({ context: { game, editing, target }, event }) => ({
          game,
          editing,
          ...target,
          mayReplace: event.type === "replace",
        }),
        onDone: [
          { guard: { type: "isTaken", params: outputOf }, target: "confirming" },
          {
            guard: { type: "isWhole", params: outputOf },
            actions: ["ownTarget", logSaved, sayWritten],
            target: "over",
          },
          { actions: sayWritten, target: "over" },
        ],
        onError: { actions: { type: "say", params: problemOf }, target: "choosing" },
      },
    },
    confirming: { description: "Asks whether to replace the file.", on: { replace: "writing", cancel: "choosing" } },
    over: { type: "final", description: "The file is written, or the setter thought better of it." },
  },
});
