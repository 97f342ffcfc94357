import type { AnyActorRef } from "xstate";
import { sendParent, setup } from "xstate";
import { viewOf } from "../../../events/play/play.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Gesture } from "../../../games/contract/look.js";
import type { Command, View } from "../../../games/contract/types.js";
import type { LineEvent, ViewMeta } from "../../meta.js";
import type { SessionEvent } from "../../session/context.js";
import { isQuit, sessionWords, wordOf } from "./words.js";

interface Context {
  readonly game: string;
  readonly view: View;
}

const gesturesOf = ({ game, view }: Context) => gameCalled(game).look.gestures(view);

/** A cell, and then one of a gesture's keys or its word. With neither, it is the first gesture. */
function commandIn(context: Context, event: LineEvent): Command | undefined {
  const [place, key] = event.text.trim().split(/\s+/);
  const cell = gameCalled(context.game).look.labels.parse(context.view, place);
  const gesture = gesturesOf(context).find(
    ({ keys, word }) => key === undefined || [...keys, word].includes(key.toLowerCase()),
  );
  return cell === undefined ? undefined : gesture?.command(context.view, cell);
}

function exampleOf(context: Context, { keys }: Gesture): string {
  return `${gameCalled(context.game).look.labels.cell(context.view, 0)} ${keys[0]}`;
}

function wordsOf(context: Context) {
  const { aids, look } = gameCalled(context.game);
  const moves = gesturesOf(context).map((gesture) => `${exampleOf(context, gesture).padEnd(18)} ${gesture.help}`);
  return sessionWords(aids, [look.howToPlay(context.view), ...moves, ...aids].join("\n"));
}

/** The prompts of a game that has none of its own. */
export const gesturePrompts = setup({
  types: { input: {} as Context, context: {} as Context, events: {} as LineEvent, meta: {} as ViewMeta },
  guards: {
    isQuit: ({ event }) => isQuit(event),
    isWord: ({ context, event }) => wordsOf(context).has(wordOf(event)),
    isMove: ({ context, event }) => commandIn(context, event) !== undefined,
  },
  actions: {
    giveUp: sendParent({ type: "giveUp" }),
    passWord: sendParent(({ context, event }) => wordsOf(context).get(wordOf(event)) as SessionEvent),
    // A gesture may depend on what the cell holds now, which the machine that asked for these prompts knows.
    move: sendParent(({ context, event, self }) => {
      const { play, view = viewOf(play) } = (self._parent as AnyActorRef).getSnapshot().context;
      return { type: "command", command: commandIn({ ...context, view }, event) };
    }),
    sayUsage: sendParent(({ context }) => ({
      type: "remark",
      text: `Type a cell and a key (${exampleOf(context, gesturesOf(context)[0])}), or undo, redo, help or q.`,
    })),
  },
}).createMachine({
  id: "gesturePrompts",
  description: "Turns typed lines into the commands of a game's gestures.",
  context: ({ input }) => input,
  initial: "awaitingMove",
  states: {
    awaitingMove: {
      description: "Asks for a cell and a key, or a word.",
      meta: { prompt: "Cell and key, or (q)uit: " },
      on: {
        line: [
          { guard: "isQuit", actions: "giveUp" },
          { guard: "isWord", actions: "passWord" },
          { guard: "isMove", actions: "move" },
          { actions: "sayUsage" },
        ],
      },
    },
  },
});
