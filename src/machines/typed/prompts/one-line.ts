import type { AnyActorRef } from "xstate";
import { sendParent, setup } from "xstate";
import { viewOf } from "../../../events/play/play.js";
import type { View } from "../../../games/contract/types.js";
import type { LineEvent, ViewMeta } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";
import { isQuit, wordOf } from "./words.js";
/** How a game's moves are asked for and typed. */
export interface Wording {
  readonly prompt: string;
  readonly usage: string;
  readonly words: ReadonlyMap<string, SessionEvent>;
  /** What a line that is meant as a move comes to: a command, or a remark on what is wrong with it. */
  moveIn(event: LineEvent, viewNow: () => View): SessionEvent | undefined;
}

/** What the machine that invoked the prompts, a session or a drill, now shows. */
function viewAbove(prompts: AnyActorRef): View {
  const { play, view = viewOf(play) } = (prompts._parent as AnyActorRef).getSnapshot().context;
  return view;
}

/** The prompts of a game whose every move takes one line, so that there is one state. */
export const oneLinePrompts = <Context extends { readonly view: View }>(
  id: string,
  description: string,
  wordingOf: (context: Context) => Wording,
) =>
  setup({
    types: { input: {} as Context, context: {} as Context, events: {} as LineEvent, meta: {} as ViewMeta<Context> },
    guards: {
      isQuit: ({ event }) => isQuit(event),
      isWord: ({ context, event }) => wordingOf(context).words.has(wordOf(event)),
      isMove: ({ context, event }) => wordingOf(context).moveIn(event, () => context.view) !== undefined,
    },
    actions: {
      giveUp: sendParent({ type: "giveUp" }),
      passWord: sendParent(({ context, event }) => wordingOf(context).words.get(wordOf(event)) as SessionEvent),
      move: sendParent(
        ({ context, event, self }) => wordingOf(context).moveIn(event, () => viewAbove(self)) as SessionEvent,
      ),
      sayUsage: sendParent(({ context }) => ({ type: "remark", text: wordingOf(context).usage })),
    },
  }).createMachine({
    id,
    description,
    context: ({ input }) => input,
    initial: "awaitingMove",
    states: {
      awaitingMove: {
        description: "Asks for a move or a word.",
        meta: { prompt: (context: Context) => wordingOf(context).prompt },
        on: {
          line: [
            { guard: "isQuit", actions: "giveUp" },
            { guard: "isWord", actions: "passWord", description: "undo, redo, an aid, help, bookmark or return" },
            { guard: "isMove", actions: "move" },
            { actions: "sayUsage" },
          ],
        },
      },
    },
  });
